import * as v from 'valibot';
import { defineCommand, done, restore } from '#core/commands/command';
import { whenFull } from '#core/commands/drawings';
import { choice } from '#core/commands/parameters';
import { SHAPE_NAMES } from '#core/portal/drawing';
import { fill, text } from '#core/text/text';

// A rectangle is typed rather than traced: see `add_rectangle`.
const { rectangle, ...TRACED } = SHAPE_NAMES;

export default defineCommand({
  id: 'start_drawing',
  title: text('Draw on the map', 'Dessiner sur la carte', 'Dibujar en el mapa'),
  description: 'Start the tool with which the person draws a point, line, polygon or text on the map.',
  parameters: v.object({ shape: choice(text('Shape', 'Forme', 'Forma'), TRACED) }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'tools',
  keywords: text('sketch', 'croquis', 'boceto croquis'),
  cues: [
    'draw drawing sketch mark annotate',
    'pin dot marker spot flag => shape=point',
    'line path route arrow trail => shape=line',
    'outline shape box rectangle circle footprint region => shape=polygon',
    'write type note label caption words => shape=text',
  ],
  phrases: {
    en: [
      '(draw|sketch|(start|begin) drawing) [some] {shape}',
      '(add|drop|place|put|write|mark) [some] {shape}',
      '[open|use] {shape} drawing tool',
      '(draw|sketch) [my] (addition|extension|building|shed|garage|deck) => shape=polygon',
      'after draw: [switch to] {shape}',
    ],
    fr: ['(dessine|dessinez|dessiner|trace|tracer|place|placer|ajoute|ajouter) {shape}'],
    es: ['(dibuja|dibujar|traza|trazar|coloca|añade|añadir) {shape}'],
  },
  unavailable: whenFull,
  preview: ({ shape }) =>
    fill(text('Draw: {shape}', 'Dessiner : {shape}', 'Dibujar: {shape}'), { shape: TRACED[shape] }),
  run: ({ shape }) => done(shape, (state) => ({ ...state, tool: { type: 'draw', shape } })),
  summarize: (shape) => `The ${shape} drawing tool is on. The person now clicks on the map.`,
  report: (shape) =>
    fill(text('Ready to draw: {shape}', 'Dessin activé : {shape}', 'Dibujo activado: {shape}'), {
      shape: TRACED[shape],
    }),
  undo: restore('tool'),
});

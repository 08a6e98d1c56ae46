import * as v from 'valibot';
import { defineCommand, done, restore } from '#core/commands/command';
import { choice } from '#core/commands/parameters';
import { text } from '#core/text/text';

const KINDS = { distance: text('Distance', 'Distance', 'Distancia'), area: text('Area', 'Surface', 'Área') };
const PREVIEWS = {
  distance: text('Measure a distance', 'Mesurer une distance', 'Medir una distancia'),
  area: text('Measure an area', 'Mesurer une surface', 'Medir un área'),
};
const REPORTS = {
  distance: text('Ready to measure a distance', 'Mesure de distance activée', 'Medición de distancia activada'),
  area: text('Ready to measure an area', 'Mesure de surface activée', 'Medición de área activada'),
};

export default defineCommand({
  id: 'start_measuring',
  title: text('Measure on the map', 'Mesurer sur la carte', 'Medir en el mapa'),
  description: 'Start the tool with which the person measures a distance or an area by clicking on the map.',
  parameters: v.object({ kind: choice(text('Measure', 'Mesure', 'Medida'), KINDS) }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'tools',
  shortcuts: [{ keys: 'Alt+M', args: { kind: 'distance' } }],
  cues: [
    'measure measuring ruler tape click trace myself',
    'long length wide width far perimeter route => kind=distance',
    'area big size square acreage footage yard => kind=area',
  ],
  phrases: {
    en: [
      '(measure|(start|begin) measuring|calculate|work out|figure out) [some] {kind} [of something|by hand|myself]',
      '[start|open|use|give me] {kind} (measurement|measuring|tool) [tool]',
      '(measure [something]|start measuring|[open|use|give me|i need] (ruler|tape measure|(measure|measuring) tool)) => kind=distance',
      '(trace|outline) [my|this] [{:remark}] (and|to) (get|measure|see) [its] {kind}',
      '(measure|check|see) how (long|wide) {:remark} => kind=distance',
      'after measure: [switch to] {kind}',
    ],
    fr: ['(mesure|mesurez|mesurer) {kind}'],
    es: ['(mide|medir) {kind}'],
  },
  preview: ({ kind }) => PREVIEWS[kind],
  run: ({ kind }) => done(kind, (state) => ({ ...state, tool: { type: 'measure', kind } })),
  summarize: (kind) => `The ${kind} tool is on. The person now clicks points on the map.`,
  report: (kind) => REPORTS[kind],
  undo: restore('tool'),
});

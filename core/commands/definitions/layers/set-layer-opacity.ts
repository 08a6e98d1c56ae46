import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { layerTitle } from '#core/commands/layer-title';
import { layer, number } from '#core/commands/parameters';
import { withOpacity, withoutLayers } from '#core/portal/layers';
import { withLayer } from '#core/portal/state';
import { fill, text } from '#core/text/text';

const OPACITY = text(
  '{title} at {percent}% opacity',
  '{title} : opacité de {percent} %',
  '{title}: opacidad del {percent} %',
);

export default defineCommand({
  id: 'set_layer_opacity',
  title: text("Set a layer's opacity", "Régler l'opacité d'une couche", 'Ajustar la opacidad de una capa'),
  description: "Set a layer's opacity: 100 is opaque, 0 is invisible.",
  parameters: v.object({ layer: layer(), percent: number(text('Opacity (%)', 'Opacité (%)', 'Opacidad (%)'), 0, 100) }),
  effect: 'toggle',
  offered: 'chat',
  menu: 'layers',
  cues: [
    'opacity opaque transparent transparency translucent through fade faded faint fainter dim lighter paler softer subtle stronger darker solid strength intensity percent % half tone',
  ],
  phrases: {
    en: [
      '[set|change|make|put|turn|fade|dim|tone|drop|lower|raise|reduce|increase|bring] {layer:shown} [opacity] [down|up|back] ((to|at) [about] {percent} [<percent>|strength]|[about] {percent} (<percent>|opacity|opaque)) [opacity|opaque|visible]',
      '[set|change|lower|raise|reduce|increase] opacity [(of|for|on) {layer:shown}] [to|at] {percent} [<percent>]',
      '[set|make|turn] {layer:shown} [to] {percent:rest} [<percent>] (transparent|transparency|see through)',
      '[set|change] ({layer:shown} transparency|transparency (of|for|on) {layer:shown}) [to] {percent:rest} [<percent>]',
      '(make {layer:shown} (semi (transparent|opaque)|semitransparent|translucent|see through)|(fade|dim) {layer:shown} (halfway|by half)) => percent=50',
      '(make|set|put|bring) {layer:shown} [back] ([fully|completely] (opaque|solid)|(to|at) full [opacity|strength]) => percent=100',
      'after set_layer_opacity: {percent} <percent>',
      'after show_layer: (at|with) {percent} [<percent>] (opacity|<percent>)',
      'after show_layer: [at|with] {percent:rest} [<percent>] (transparent|transparency)',
    ],
    fr: ['[mets|mettez|mettre|règle|régler] [opacité] {layer:shown} {percent} <percent> [opacité]'],
    es: ['[pon|poner|ajusta|cambia] [opacidad] {layer:shown} {percent} <percent> [opacidad]'],
  },
  preview: ({ layer: id, percent }, scene) => fill(OPACITY, { title: layerTitle(scene, id), percent }),
  run: ({ layer: id, percent }, context) =>
    done({ id, percent, title: layerTitle(context, id) }, (state) => withOpacity(withLayer(state, id), id, percent)),
  summarize: ({ id, percent }) => `Layer ${id} is shown at ${percent}% opacity.`,
  report: ({ title, percent }) => fill(OPACITY, { title, percent }),
  undo(state, before, { id }) {
    const earlier = before.layers.find((shown) => shown.id === id);
    return earlier ? withOpacity(state, id, earlier.opacity) : withoutLayers(state, [id]);
  },
});

import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { layerTitle } from '#core/commands/layer-title';
import { layer } from '#core/commands/parameters';
import { withoutLayers } from '#core/portal/layers';
import { withLayer } from '#core/portal/state';
import { fill, text } from '#core/text/text';

export default defineCommand({
  id: 'show_layer',
  title: text('Show a layer', 'Afficher une couche', 'Mostrar una capa'),
  description: 'Turn a map layer on.',
  parameters: v.object({ layer: layer() }),
  effect: 'toggle',
  offered: 'chat',
  menu: 'layers',
  cues: [
    'show display see where map mark marked highlight overlay color shade areas parts which add on curious interested',
  ],
  phrases: {
    en: [
      '{layer:each}',
      '(<show>|enable|activate|add|overlay|load|highlight|reveal|throw on|layer on|unhide|map|plot|(turn|switch|put|toggle) on) {layer:each}',
      '(turn|switch|put|toggle|bring|throw|get|pull) {layer:each} (back|[back] (on|up))',
      '(put {layer:each} on map|make {layer:each} visible|bring back {layer:each}|{layer:each} on)',
      '(where (are|is)|are there [any]|do you have [any]|where can i (find|see)|map of) {layer:each} [located]',
      '[<show>] where {layer:each} (are|is) [located]',
      '[<show>] (which|what) (areas|parts|streets|places) [of <town>] (are [in|on|at risk of|prone to]|have|could|might) {layer:each}',
      '(i (want|need)|<show> map of) {layer:each}',
      '((show|display) {layer:it}|(turn|switch|put|bring) {layer:it} (back|[back] on))',
      'after show_layer: [with] {layer:each}',
      'after hide_layer: (with|for) {layer:each}',
    ],
    fr: ['(<show>|active|activez|activer|ajoute|ajoutez|ajouter|où (sont|se trouvent)|y a-t-il) {layer:each}'],
    es: ['(<show>|activa|activar|enciende|añade|agrega|pon|dónde (están|hay)|hay) {layer:each}'],
  },
  preview: (args, scene) =>
    fill(text('Show {title}', 'Afficher {title}', 'Mostrar {title}'), { title: layerTitle(scene, args.layer) }),
  run: ({ layer: id }, context) => done({ id, title: layerTitle(context, id) }, (state) => withLayer(state, id)),
  summarize: ({ id }) => `Layer ${id} is shown.`,
  report: ({ title }) => fill(text('Showing {title}', 'Couche affichée : {title}', 'Capa visible: {title}'), { title }),
  undo: (state, _before, { id }) => withoutLayers(state, [id]),
});

import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { layerTitle } from '#core/commands/layer-title';
import { layer } from '#core/commands/parameters';
import { withLayersBack, withoutLayers } from '#core/portal/layers';
import { fill, text } from '#core/text/text';

export default defineCommand({
  id: 'hide_layer',
  title: text('Hide a layer', 'Masquer une couche', 'Ocultar una capa'),
  description: 'Turn a map layer off.',
  parameters: v.object({ layer: layer() }),
  effect: 'toggle',
  offered: 'chat',
  menu: 'layers',
  cues: [
    'hide off remove rid lose drop ditch kill away without enough done finished anymore longer distracting blocking covering cluttering gone swap replace instead',
  ],
  phrases: {
    en: [
      '(hide|disable|deactivate|remove|drop|lose|close|clear|uncheck|kill|ditch|replace|swap|(turn|switch|take|toggle) off|take away) {layer:shown}',
      '(turn|switch|take|get|toggle) {layer:shown} [back] (off [of] [map|[my] screen]|away)',
      '(get rid of|stop showing|no more|i (m|am) (done|finished) with|i no longer need|[i ve (seen|had)] enough (of|with)) {layer:shown}',
      '(i (don t|dont|do not) (need|want) [to see] {layer:shown} [anymore|any more]|{layer:shown} off|make {layer:shown} go away)',
      'after hide_layer: {layer:shown}',
      '{layer:shown} (is|are) (in [my] way|distracting|cluttering map)',
      'after show_layer: (instead of|rather than) {layer:shown}',
    ],
    fr: [
      '(masque|masquez|masquer|cache|cachez|cacher|enlève|enlevez|enlever|retire|retirer|désactive|désactiver) {layer:shown}',
    ],
    es: ['(oculta|ocultar|oculte|esconde|quita|quitar|quite|desactiva|desactivar|apaga) {layer:shown}'],
  },
  preview: (args, scene) =>
    fill(text('Hide {title}', 'Masquer {title}', 'Ocultar {title}'), { title: layerTitle(scene, args.layer) }),
  run: ({ layer: id }, context) => done({ id, title: layerTitle(context, id) }, (state) => withoutLayers(state, [id])),
  summarize: ({ id }) => `Layer ${id} is hidden.`,
  report: ({ title }) => fill(text('Hid {title}', 'Couche masquée : {title}', 'Capa oculta: {title}'), { title }),
  undo: (state, before, { id }) => withLayersBack(state, before, [id]),
});

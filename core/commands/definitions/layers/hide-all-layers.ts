import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { withLayersBack, withoutLayers } from '#core/portal/layers';
import { text } from '#core/text/text';

export default defineCommand({
  id: 'hide_all_layers',
  title: text('Hide all layers', 'Masquer toutes les couches', 'Ocultar todas las capas'),
  description: 'Turn every map layer off.',
  parameters: v.object({}),
  effect: 'toggle',
  offered: 'chat',
  menu: 'layers',
  cues: [
    'all everything layers overlays clutter cluttered busy crowded messy mess clean tidy blank bare plain slate strip basemap nothing much',
  ],
  phrases: {
    en: [
      '(hide|remove|clear|wipe|reset|disable|(turn|switch|take) off|get rid of) [all [of]|every] [these|those|my|map|other] (layers|overlays) [i have on|off [map]]',
      '((hide|turn off|switch off) (everything|all)|(turn|switch|take|clear|get) (everything [else]|all [layers|of (that|this|it|them)]|(it|them) all|every layer) off [map])',
      '((clear|clean up|declutter) map|[<show>|i [just] want|[go|strip it] back to] [just|only] (clean|blank|plain|base) map|all layers off|no layers)',
    ],
    fr: ['(masque|masquez|masquer|cache|cacher|enlève|retire|désactive) (tout|[toutes] couches)'],
    es: ['(oculta|ocultar|quita|quitar|desactiva|apaga) (todo|[todas] capas)'],
  },
  run(_args, { state }) {
    const ids = state.layers.map(({ id }) => id);
    return done(ids, (now) => withoutLayers(now, ids));
  },
  summarize: () => 'All layers are hidden.',
  report: () => text('Hid all layers', 'Toutes les couches sont masquées', 'Todas las capas están ocultas'),
  undo: (state, before, ids) => withLayersBack(state, before, ids),
});

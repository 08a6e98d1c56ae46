import * as v from 'valibot';
import { defineCommand, done, restore } from '#core/commands/command';
import { followLink } from '#core/commands/follow-link';
import { findView, noSuchView, NO_VIEWS, viewName } from '#core/commands/saved-views';
import { fill, text } from '#core/text/text';

export default defineCommand({
  id: 'open_view',
  title: text('Open a saved view', 'Ouvrir une vue enregistrée', 'Abrir una vista guardada'),
  description: 'Open a view that the person saved, by its name.',
  parameters: v.object({ name: viewName() }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'share',
  cues: ['saved stored bookmark bookmarked named called restore reopen load back view'],
  phrases: {
    en: [
      '(open|load|restore|go [back] to|return to|take me [back] to|(pull|bring) up|show) [my] ([saved] view|bookmark) [called|named|i (saved as|called)] {name}',
      '(open|load|restore|go [back] to|return to|take me [back] to|(pull|bring) up) my [saved] {name} ([saved] view|bookmark)',
    ],
    fr: ['(ouvre|ouvrez|ouvrir|charge) [ma] vue [enregistrée] {name}'],
    es: ['(abre|abrir|carga) [mi] vista [guardada] {name}'],
  },
  unavailable: ({ state }) => (state.savedViews.length === 0 ? NO_VIEWS : undefined),
  preview: ({ name }) =>
    fill(text('Open the view “{name}”', 'Ouvrir la vue « {name} »', 'Abrir la vista «{name}»'), { name }),
  async run({ name }, context) {
    const view = findView(context.state, name);
    if (!view) return noSuchView(name);
    const { change, added } = await followLink(context, view.link);
    return done({ name: view.name, added }, change);
  },
  summarize: () => 'The saved view is open.',
  report: ({ name }) =>
    fill(text('Opened the view “{name}”', 'Vue « {name} » ouverte', 'Vista «{name}» abierta'), { name }),
  undo: (state, before, { added }) => ({
    ...restore('view', 'position', 'layers', 'baseMap', 'parcel', 'place', 'result', 'marks')(state, before),
    drawings: state.drawings.filter(({ id }) => !added.includes(id)),
  }),
});

import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { fail } from '#core/commands/failure';
import { findView, viewName } from '#core/commands/saved-views';
import { writeLink } from '#core/portal/link';
import { fill, text } from '#core/text/text';

const MAX_VIEWS = 100;
const FULL = text(
  'You have {count} saved views. Delete one first.',
  "Vous avez {count} vues enregistrées. Supprimez-en une d'abord.",
  'Tiene {count} vistas guardadas. Elimine una primero.',
);

export default defineCommand({
  id: 'save_view',
  title: text('Save this view', 'Enregistrer cette vue', 'Guardar esta vista'),
  description: 'Save the current map on this device under a name.',
  parameters: v.object({ name: viewName() }),
  effect: 'toggle',
  offered: 'chat',
  menu: 'share',
  cues: ['save bookmark remember store keep name call label later come return view spot favorite'],
  phrases: {
    en: [
      '(save|bookmark|remember) [this|my|current|it] [map] [view|spot|location|place] (as|called|named|under [name]|with name|[and] (call|name) it) {name}',
      '(call|name) this view {name}',
    ],
    fr: ['(enregistre|enregistrez|enregistrer|sauvegarde) [cette] vue (sous [nom]|comme) {name}'],
    es: ['(guarda|guardar) [esta] vista (como|con nombre) {name}'],
  },
  preview: ({ name }) =>
    fill(
      text('Save this view as “{name}”', 'Enregistrer cette vue sous « {name} »', 'Guardar esta vista como «{name}»'),
      { name },
    ),
  run({ name }, { state }) {
    // A name in use gets a number: saving never costs the visitor an earlier view.
    let unique = name;
    for (let n = 2; findView(state, unique); n++) unique = `${name} ${n}`;
    if (state.savedViews.length >= MAX_VIEWS) return fail('unavailable', fill(FULL, { count: MAX_VIEWS }));
    const view = { name: unique, link: writeLink(state) };
    return done(unique, (now) => ({ ...now, savedViews: [...now.savedViews, view] }));
  },
  summarize: (name) => `The view is saved as ${JSON.stringify(name)}.`,
  report: (name) =>
    fill(text('Saved the view “{name}”', 'Vue « {name} » enregistrée', 'Vista «{name}» guardada'), { name }),
  undo: (state, _before, name) => ({ ...state, savedViews: state.savedViews.filter((view) => view.name !== name) }),
});

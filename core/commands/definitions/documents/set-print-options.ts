import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { describePage } from '#core/documents/print-wording';
import { MAX_TITLE_LENGTH, printSettings } from '#core/portal/print';
import { text } from '#core/text/text';

export default defineCommand({
  id: 'set_print_options',
  title: text(
    'Set the title and legend of a print',
    "Régler le titre et la légende de l'impression",
    'Ajustar el título y la leyenda de la impresión',
  ),
  description: "Set the printed map's title, and whether it has a legend.",
  // One value, because an empty title is a choice, and an empty parameter counts as not given.
  parameters: v.object({
    options: v.partial(v.object({ title: v.pipe(v.string(), v.maxLength(MAX_TITLE_LENGTH)), legend: v.boolean() })),
  }),
  effect: 'toggle',
  offered: 'people',
  quiet: true,
  run({ options }, context) {
    const print = { ...printSettings(context, context.mapSize()), ...options };
    return done(print, (state) => ({ ...state, print: { ...(state.print ?? print), ...options } }));
  },
  summarize: () => 'The print options are set.',
  report: describePage,
});

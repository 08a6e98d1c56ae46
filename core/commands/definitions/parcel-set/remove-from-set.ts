import * as v from 'valibot';
import { defineCommand } from '#core/commands/command';
import { isFailure } from '#core/commands/failure';
import { parcel } from '#core/commands/parameters';
import { lotName, parcelWords, resolveOutline } from '#core/commands/parcels/answer';
import { changeSet, reportSetChange, summarizeSet, undoSetChange } from '#core/commands/parcels/parcel-set';
import { fill, text } from '#core/text/text';

export default defineCommand({
  id: 'remove_from_set',
  title: text(
    'Remove a parcel from the set',
    'Retirer une parcelle de la sélection',
    'Quitar una parcela de la selección',
  ),
  description: "Take one parcel out of the person's parcel set.",
  parameters: v.object({ parcel: v.optional(parcel()) }),
  effect: 'toggle',
  offered: 'chat',
  menu: 'parcels',
  cues: [
    'remove drop delete take out off exclude omit unselect deselect scratch mistake accident belong wrong set list selection',
  ],
  phrases: {
    en: [
      '(remove|drop|delete|take) [<lot> [at]] {parcel} (from|out of|off [of]) (<set>|[my] list)',
      '((remove|drop) [parcel|lot] {parcel:address}|take {parcel:address} [back] (off|out)|remove (from <set>|(this|that) (one|<lot>)))',
      'i (don t|dont|do not) want {parcel} (in|on) (<set>|[my] list)',
      'after add_to_set: (remove|drop) {parcel}|take {parcel} [back] out',
      'after parcel_set: (remove|drop) {parcel}',
    ],
    fr: ['(retire|retirez|retirer|enlève|enlever) [parcelle] [{parcel}] <set>'],
    es: ['(quita|quitar|saca|sacar|elimina) [parcela] [{parcel}] <set>'],
  },
  preview: (args) =>
    fill(text('Remove {parcel} from the set', 'Retirer {parcel} de la sélection', 'Quitar {parcel} de la selección'), {
      parcel: parcelWords(args.parcel),
    }),
  async run({ parcel: words }, context) {
    // A parcel that the town has since merged or split can no longer be looked up, and must still be removable.
    const lot =
      words !== undefined && context.state.parcelSet.includes(words)
        ? { id: words, address: '' }
        : await resolveOutline(context, words);
    return isFailure(lot) ? lot : changeSet(context, { remove: [lot.id] }, { name: lotName(lot) });
  },
  summarize: (change) =>
    `The parcel was ${change.removed.length > 0 ? 'removed' : 'not in the set'}. ${summarizeSet(change)}`,
  report: (change) => reportSetChange(change, change.name),
  undo: (state, _before, change) => undoSetChange(state, change),
});

import * as v from 'valibot';
import { defineCommand } from '#core/commands/command';
import { isFailure } from '#core/commands/failure';
import { parcel } from '#core/commands/parameters';
import { isPrivate, lotName, parcelWords, resolveOutline } from '#core/commands/parcels/answer';
import { changeSet, reportSetChange, summarizeSet, undoSetChange } from '#core/commands/parcels/parcel-set';
import { fill, text } from '#core/text/text';

export default defineCommand({
  id: 'add_to_set',
  title: text('Add a parcel to the set', 'Ajouter une parcelle à la sélection', 'Añadir una parcela a la selección'),
  description: "Add one parcel to the person's parcel set.",
  parameters: v.object({ parcel: v.optional(parcel()) }),
  effect: 'toggle',
  offered: 'chat',
  menu: 'parcels',
  cues: ['add keep include collect put stick throw hang hold keeper set list selection collection shortlist others'],
  phrases: {
    en: [
      '(add|put|include|save|keep) [<lot> [at]] {parcel} (to|in|into|on) (<set>|[my] list)',
      '(add [<lot> [at]] {parcel:address}|start (list|<set>) with {parcel}|throw {parcel} in|add to <set>|(add|keep) {parcel:it})',
      'after add_to_set: {parcel:named} [to <set>]',
    ],
    fr: ['(ajoute|ajoutez|ajouter) [parcelle] [{parcel}] [dans] <set>'],
    es: ['(añade|añadir|agrega|agregar) [parcela] [{parcel}] <set>'],
  },
  preview: (args) =>
    fill(text('Add {parcel} to the set', 'Ajouter {parcel} à la sélection', 'Añadir {parcel} a la selección'), {
      parcel: parcelWords(args.parcel),
    }),
  async run(args, context) {
    const lot = await resolveOutline(context, args.parcel);
    return isFailure(lot)
      ? lot
      : changeSet(context, { add: [lot.id] }, { lot, isPrivate: isPrivate(context, args.parcel) });
  },
  summarize: (change) =>
    `${change.isPrivate ? 'The parcel' : `Parcel ${change.lot.id}`} is in the set. ${summarizeSet(change)}`,
  report: (change) => reportSetChange(change, lotName(change.lot)),
  undo: (state, _before, change) => undoSetChange(state, change),
});

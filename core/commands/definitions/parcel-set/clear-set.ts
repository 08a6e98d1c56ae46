import * as v from 'valibot';
import { defineCommand } from '#core/commands/command';
import { changeSet, undoSetChange, whenSetIsEmpty } from '#core/commands/parcels/parcel-set';
import { countParcels } from '#core/documents/wording';
import { fill, text } from '#core/text/text';

const CLEARED_WITHOUT_ASKING = 5;

export default defineCommand({
  id: 'clear_set',
  title: text('Clear the parcel set', 'Vider la sélection', 'Vaciar la selección'),
  description: "Remove every parcel from the person's parcel set.",
  parameters: v.object({}),
  effect: 'sideEffect',
  offered: 'chat',
  menu: 'parcels',
  cues: ['clear empty wipe dump reset discard forget scratch over fresh all set list selection picked'],
  phrases: {
    en: [
      '<clear> [(everything|all [<lots>]) (from|in)] [whole|entire] <set>',
      'after add_to_set: <clear> [my] list',
      'start (over with (empty|new)|new) <set>',
      '(<clear>|forget) [all [of]] (my [selected] <lots>|selected <lots>|<lots> i (picked|selected|collected|added))',
      'after export_set: <clear> (it|them)',
      'after parcel_set: <clear> (it|them|everything|list)',
      'after clear_drawings: <set>',
    ],
    fr: ['<clear> <set>'],
    es: ['<clear> <set>'],
  },
  unavailable: whenSetIsEmpty,
  confirmsByHand: (_args, { state }) => state.parcelSet.length > CLEARED_WITHOUT_ASKING,
  confirmation: (_args, { state }) => ({
    question: text('Clear the parcel set?', 'Vider la sélection ?', '¿Vaciar la selección?'),
    consequences: [
      fill(
        text(
          'This removes {count} from the set kept on this device.',
          'Cela retire {count} de la sélection gardée sur cet appareil.',
          'Esto quita {count} de la selección guardada en este dispositivo.',
        ),
        { count: countParcels(state.parcelSet.length) },
      ),
    ],
  }),
  run: (_args, context) => changeSet(context, { remove: context.state.parcelSet }, {}),
  summarize: () => 'The parcel set is empty.',
  report: () => text('Parcel set cleared', 'Sélection vidée', 'Selección vaciada'),
  undo: (state, _before, change) => undoSetChange(state, change),
});

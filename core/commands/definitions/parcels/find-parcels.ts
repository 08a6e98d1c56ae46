import * as v from 'valibot';
import parcelList from '#core/assistant/cards/parcel-list';
import { widen } from '#core/atlas/geometry/bounds';
import { defineCommand, done } from '#core/commands/command';
import { isFailure } from '#core/commands/failure';
import { CARD_SHOWN, firstIds, isPrivate, undoAnswer, viewOf, withAnswerView } from '#core/commands/parcels/answer';
import { viewOfParcels } from '#core/commands/parcels/many-parcels';
import { FILTER_PARAMETERS, readFilter } from '#core/commands/parcels/parcel-filter';
import { countParcels } from '#core/documents/wording';
import { fill, text } from '#core/text/text';

export default defineCommand({
  id: 'find_parcels',
  title: text('Find parcels', 'Trouver des parcelles', 'Buscar parcelas'),
  description:
    'List the parcels that match filters: near a place, in a layer, by use, zoning code, lot area or year built. Give only the filters asked for.',
  parameters: v.object(FILTER_PARAMETERS),
  effect: 'navigate',
  offered: 'chat',
  menu: 'parcels',
  cues: [
    'parcels lots properties houses homes buildings land which many search filter hunting vacant undeveloped larger bigger smaller under over older newer built before after since zoned inside',
  ],
  phrases: {
    en: [
      '[<show>|search for|which|what|how many|[are there] any|i (need|want|m (looking|hunting) for)] [all|every] (<lots>|{use:use} [<lots>]|anything) <parcelFilter> <parcelFilter>*',
      '(find [me]|list|search for|how many|<show> all) [all|every] {use:use} [<lots>] [are there]',
      '(<show>|which [are]|where are) {use:use} <lots>',
      '[<show>] {zoning:code} zoned <lots> <parcelFilter>*',
      'after find_parcels: [only|just|which [of]|narrow (it|that) [down] to] [those|these|them|ones] [only] (<parcelFilter> <parcelFilter>*|{use:use}|{near:named})',
    ],
    fr: [
      '[<show>|quelles [sont]|quels [sont]|combien] [toutes|tous] (<lots>|{use:use}) <parcelFilter> <parcelFilter>*',
    ],
    es: ['[<show>|qué|cuáles [son]|cuántas] [todas|todos] (<lots>|{use:use}) <parcelFilter> <parcelFilter>*'],
  },
  async run(args, context) {
    const filter = await readFilter(args, context);
    if (isFailure(filter)) return filter;
    const ids = await context.atlas.findParcels(filter);
    const { near } = filter;
    const view =
      near && !near.extent
        ? viewOf(context, [widen([...near.center, ...near.center], near.distanceM)])
        : await viewOfParcels(context, ids);
    return done({ filter, ids, isPrivate: near !== undefined && isPrivate(context, args.near) }, (state) => ({
      ...withAnswerView(state, view ?? state.view, args.near),
      place: near && args.near ? { label: near.label, center: near.center } : state.place,
      marks: { parcels: ids, shapes: [] },
    }));
  },
  summarize: ({ ids, isPrivate }) =>
    `${isPrivate ? 'The matching parcels are listed.' : `Matching parcels: ${ids.length}.${firstIds(ids)}`} ${CARD_SHOWN}`,
  report: ({ ids }) =>
    fill(text('Found {count}', 'Résultat : {count}', 'Resultado: {count}'), { count: countParcels(ids.length) }),
  card: ({ filter }) => parcelList.block(filter),
  undo: undoAnswer,
});

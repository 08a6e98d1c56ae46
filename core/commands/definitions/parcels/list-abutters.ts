import * as v from 'valibot';
import abuttersCard from '#core/assistant/cards/abutters';
import { clampTo, enclose, widen } from '#core/atlas/geometry/bounds';
import { abutterDistance, abutterParameters } from '#core/commands/abutter-distance';
import { defineCommand, done } from '#core/commands/command';
import { isFailure } from '#core/commands/failure';
import {
  CARD_SHOWN,
  firstIds,
  isPrivate,
  lotName,
  parcelWords,
  resolveOutline,
  undoAnswer,
  viewOf,
  withAnswerView,
} from '#core/commands/parcels/answer';
import { countParcels } from '#core/documents/wording';
import { fill, text } from '#core/text/text';

/** How much of an abutter has to be in view. All of a riverbank or a campus would shrink the lot to a dot. */
const FRAMED_DEPTH_M = 60;

export default defineCommand({
  id: 'list_abutters',
  title: text('List abutters', 'Lister les riverains', 'Listar colindantes'),
  description: "List a parcel's abutters: the neighbors within a distance of its boundary, as for a permit notice.",
  parameters: v.object(abutterParameters),
  effect: 'navigate',
  offered: 'chat',
  menu: 'parcels',
  cues: [
    'abutters abut neighbors notify notice notified told hearing variance adjacent adjoining border touch share fence next door beside surrounding around buffer radius who whose everyone',
  ],
  phrases: {
    en: [
      '[<show>|(who|what) are|i (need|want)] [list of] [all] [{parcel:it}] [{distance} {unit}] <abutters> [list|i (have|need) to notify] <aroundParcel>*',
      '[<show>] {parcel:address} <abutters> [<within>]',
      '(who|what|(which|what|whose) <lot>) (abuts|borders|adjoins|touches|surrounds|neighbors|[is|are|lives] [right] (next [door]|adjacent) to) {parcel} [<within>]',
      'who [is|lives] next door',
      '(who|which (<lot>|owners)) (do i|would i|must i|should i|will i) [(have|need) to] notify <aroundParcel>*',
      'who (((needs|has) to be|gets|must be) notified|to notify|(needs|gets|should get) [hearing|abutter] notice) <aroundParcel>*',
      '(who [is|lives]|[<show>] (everyone|everybody)) <within> of {parcel}',
      'after list_abutters: ([(widen|expand|extend|increase|narrow|reduce|shrink|change|set|go) [it|that|radius|distance] [out|down]] [within|at|to|just|only] {distance} {unit}|[for] {parcel:named})',
    ],
    fr: ['[<show>|(qui|quels|quelles) sont] [liste] [{parcel:it}] <abutters> <aroundParcel>*'],
    es: ['[<show>|(quiénes|cuáles) son] [{parcel:it}] <abutters> <aroundParcel>*'],
  },
  preview: (args) =>
    fill(
      text('List the abutters of {parcel}', 'Lister les riverains : {parcel}', 'Listar los colindantes de {parcel}'),
      { parcel: parcelWords(args.parcel) },
    ),
  async run(args, context) {
    const reach = abutterDistance(args, context.catalogue);
    if (isFailure(reach)) return reach;
    const lot = await resolveOutline(context, args.parcel);
    if (isFailure(lot)) return lot;
    const abutters = await context.atlas.abutters(lot.id, reach.metres);
    const ids = abutters.map(({ id }) => id);
    const limit = widen(lot.bounds, reach.metres + FRAMED_DEPTH_M);
    const [west, south, east, north] = enclose([lot, ...abutters].map(({ bounds }) => bounds));
    const view = viewOf(context, [[...clampTo(limit, [west, south]), ...clampTo(limit, [east, north])]]);
    return done({ lot, ids, ...reach, isPrivate: isPrivate(context, args.parcel) }, (state) => ({
      ...withAnswerView(state, view, args.parcel),
      parcel: lot.id,
      marks: { parcels: ids, shapes: [] },
    }));
  },
  summarize: ({ lot, ids, distance, unit, isPrivate }) =>
    isPrivate
      ? `The abutters are listed. ${CARD_SHOWN}`
      : `Parcel ${lot.id} is selected. Abutters within ${distance} ${unit}: ${ids.length}.${firstIds(ids)} ${CARD_SHOWN}`,
  report: ({ lot, ids, label }) =>
    fill(
      text(
        '{count} within {reach} of {name}',
        '{name} : {count} à {reach} ou moins',
        '{count} a {reach} o menos de {name}',
      ),
      {
        count: countParcels(ids.length),
        reach: label,
        name: lotName(lot),
      },
    ),
  card: ({ lot, distance, unit }) => abuttersCard.block({ parcel: lot.id, asked: lot.asked, distance, unit }),
  undo: undoAnswer,
});

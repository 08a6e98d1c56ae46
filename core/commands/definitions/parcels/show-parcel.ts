import * as v from 'valibot';
import parcelCard from '#core/assistant/cards/parcel';
import { defineCommand, done } from '#core/commands/command';
import { isFailure } from '#core/commands/failure';
import { parcel } from '#core/commands/parameters';
import {
  CARD_SHOWN,
  isPrivate,
  lotName,
  parcelWords,
  resolveOutline,
  undoAnswer,
  viewOf,
  withAnswerView,
} from '#core/commands/parcels/answer';
import { NO_MARKS } from '#core/portal/state';
import { fill, text } from '#core/text/text';

export default defineCommand({
  id: 'show_parcel',
  title: text('Show a parcel', 'Afficher une parcelle', 'Mostrar una parcela'),
  description:
    'Select a parcel and show its record and what applies there: zoning, flood zone, heritage, ward, polling place, area, value.',
  parameters: v.object({ parcel: v.optional(parcel()) }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'parcels',
  cues: [
    'about know details information record zoned zoning flood insurance historic historical ward precinct worth value assessed taxes owner owns sold big size old built build allowed rules restrictions apply buy buying story deal',
  ],
  phrases: {
    en: [
      '(<show>|select) [me] <lot> (at|for|number|id|info (for|on)) {parcel}',
      '[<show>|select] (parcel|lot|property) {parcel:address}',
      '(select|look up|pull up|tell me [everything|more|all] about|what (do you know|can you tell me) about|what do you have [on file] (on|for)|what (is at|applies (to|at|here))) {parcel}',
      '[<show>|i (need|want)] [<lot>] (details|info|information|record|card|facts|report|rundown|summary) (for|on|about|of) {parcel}',
      '[<show>] {parcel:it} (details|info|information|record)',
      '<ask> <link>* <fact> (<link>|<fact>)* {parcel} (<link>|<fact>)*',
      '<ask> <link>* {parcel} <link>* <fact> (<link>|<fact>)*',
      '(zoning|(lot|parcel) size|assessed value|year built) (of|for|at) {parcel}',
      'after show_parcel: {parcel:named}',
      '(what|how) about {parcel:it}',
    ],
    fr: [
      '[<show>|sélectionne] (fiche|parcelle|(infos|informations) sur|parle moi) [parcelle] {parcel}',
      '(<ask>|<show>) <link>* <fact> (<link>|<fact>)* {parcel} <link>*',
      '[<ask>] {parcel} <link> <link>* <fact> <fact>*',
      '(zonage|surface|superficie) {parcel}',
    ],
    es: [
      '[<show>|selecciona] (ficha|parcela|información [sobre]|datos|háblame) [parcela] {parcel}',
      '(<ask>|<show>) <link>* <fact> (<link>|<fact>)* {parcel} <link>*',
      '[<ask>] {parcel} <link> <link>* <fact> <fact>*',
      '(zonificación|superficie) {parcel}',
    ],
  },
  preview: (args) =>
    fill(text('Show the record of {parcel}', 'Afficher la fiche : {parcel}', 'Mostrar la ficha de {parcel}'), {
      parcel: parcelWords(args.parcel),
    }),
  async run(args, context) {
    const lot = await resolveOutline(context, args.parcel);
    if (isFailure(lot)) return lot;
    const { id, shortId, address, asked, center } = lot;
    const view = viewOf(context, [lot.bounds]);
    return done({ id, shortId, address, asked, isPrivate: isPrivate(context, args.parcel) }, (state) => ({
      ...withAnswerView(state, view, args.parcel),
      parcel: id,
      place:
        args.parcel === undefined ? state.place : { label: asked ?? (address || (shortId ?? id)), center, parcel: id },
      marks: NO_MARKS,
    }));
  },
  summarize: ({ id, address, isPrivate }) =>
    `${isPrivate ? 'The parcel' : `Parcel ${id}${address && ` (${address})`}`} is selected. ${CARD_SHOWN}`,
  report: (lot) => fill(text('Showing {name}', 'Fiche affichée : {name}', 'Ficha de {name}'), { name: lotName(lot) }),
  card: ({ id, asked }) => parcelCard.block({ parcel: id, asked }),
  undo: undoAnswer,
});

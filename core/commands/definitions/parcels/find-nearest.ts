import * as v from 'valibot';
import { cardPlace } from '#core/assistant/card-place';
import nearestCard from '#core/assistant/cards/nearest';
import { findLayer } from '#core/atlas/catalogue';
import { defineCommand, done } from '#core/commands/command';
import { fail, isFailure } from '#core/commands/failure';
import { layerTitle } from '#core/commands/layer-title';
import { layer, place, words } from '#core/commands/parameters';
import { CARD_SHOWN, isPrivate, undoAnswer, viewOf, withAnswerView } from '#core/commands/parcels/answer';
import { NO_SHAPES } from '#core/commands/parcels/parcel-filter';
import { resolvePlace } from '#core/commands/resolve';
import { isVisible, withLayer } from '#core/portal/state';
import { fill, text } from '#core/text/text';
import { formatDistance } from '#core/text/units';

const FRAMED = 3;

export default defineCommand({
  id: 'find_nearest',
  title: text('Find the nearest', 'Trouver le plus proche', 'Buscar lo más cercano'),
  description:
    "List a layer's features nearest to a place, with distances. `matching` narrows them by a word, such as tennis.",
  parameters: v.object({
    layer: layer(),
    place: v.optional(place()),
    matching: v.optional(words(text('Containing the word', 'Contenant le mot', 'Que contenga la palabra'))),
  }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'parcels',
  cues: [
    'nearest closest near nearby close closeby walk walking walkable shortest quickest handy handiest convenient around reach local',
  ],
  phrases: {
    en: [
      '[<show>|(where|what|which) [is|are]|how (far [away]|close) is|i need|locate|take me to] [my] <nearest> {layer} [(to|from|for|<near>) {place}]',
      '(which|what) {layer} (is|are) (<nearest> [to {place}]|<near> {place})',
      '[<show>|(is|are) there [any]|any|(where|what) [is|are]|i need] {layer} (<near> {place}|nearby|close by|<nearest> to {place})',
      '(find|is there|are there|any) nearby {layer}',
      'where can i (play|find) {layer} (<near> {place}|nearby)',
      'after find_nearest: ([<nearest>] {layer} [to {place}]|[to|from|<near>] {place:named})',
      '(which|what) [one] is <nearest> [(to|from) {place}]',
      '(which|what) {layer} (is nearby|can i walk to [from {place}])',
      'how (far|close) is {place} (from|to) [<nearest>] {layer}',
    ],
    fr: ['[<show>|où (est|sont|se trouve)|(quel|quelle) est] {layer} (<nearest> [{place}]|<near> [{place}])'],
    es: ['[<show>|dónde (está|están|queda)|cuál es|hay] {layer} (<nearest> [{place}]|<near> [{place}])'],
  },
  preview: (args, scene) =>
    fill(text('Find the nearest: {title}', 'Trouver le plus proche : {title}', 'Buscar lo más cercano: {title}'), {
      title: layerTitle(scene, args.layer),
    }),
  async run(args, context) {
    const { layer: id, matching } = args;
    if (findLayer(context.catalogue, id)?.content.type !== 'vector')
      return fail('invalid-parameter', NO_SHAPES, { parameter: 'layer' });
    const from = await resolvePlace(context, args.place);
    if (isFailure(from)) return from;
    const found = await context.atlas.nearest(id, from.center, { limit: FRAMED, matching });
    const view = viewOf(
      context,
      [from, ...found].map(({ center }) => [...center, ...center]),
      18,
    );
    const shapes = found.map(({ geometry }, index) => ({ geometry, label: String(index + 1) }));
    const result = { id, from, matching, found, title: layerTitle(context, id), units: context.state.settings.units };
    return done({ ...result, isPrivate: isPrivate(context, args.place) }, (state) => ({
      ...withLayer(withAnswerView(state, view, args.place), id),
      place: args.place === undefined ? state.place : { label: from.label, center: from.center },
      marks: { parcels: [], shapes },
    }));
  },
  summarize({ id, found, isPrivate }) {
    if (found.length === 0) return `Nothing in layer ${id} matches.`;
    const names = isPrivate ? [] : found.map(({ name }) => name).filter(Boolean);
    return `Layer ${id} is shown.${names.length > 0 ? ` Nearest first: ${names.join('; ')}.` : ''} ${CARD_SHOWN}`;
  },
  report({ found: [first], title, units }) {
    if (!first)
      return fill(text('{title}: nothing matches', '{title} : aucun résultat', '{title}: ningún resultado'), { title });
    return fill(
      text(
        'Nearest: {name}, {distance} away',
        'Le plus proche : {name}, à {distance}',
        'Lo más cercano: {name}, a {distance}',
      ),
      {
        name: first.name || title,
        distance: formatDistance(first.distanceM, units),
      },
    );
  },
  card: ({ id, from, matching }) => nearestCard.block({ layer: id, from: cardPlace(from), matching }),
  undo: (state, before, { id }) => ({
    ...undoAnswer(state, before),
    layers: state.layers.filter((shown) => shown.id !== id || isVisible(before, id)),
  }),
});

import * as v from 'valibot';
import { cardPlace } from '#core/assistant/card-place';
import measurementCard from '#core/assistant/cards/measurement';
import { defineCommand, done } from '#core/commands/command';
import { isFailure } from '#core/commands/failure';
import { place } from '#core/commands/parameters';
import { CARD_SHOWN, undoAnswer, viewOf } from '#core/commands/parcels/answer';
import { resolvePlace } from '#core/commands/resolve';
import { withView, type Marks } from '#core/portal/state';
import { fill, text } from '#core/text/text';
import { formatDistance } from '#core/text/units';

export default defineCommand({
  id: 'measure_between',
  title: text('Measure between two places', 'Mesurer entre deux lieux', 'Medir entre dos lugares'),
  description: 'Show the straight-line distance between two places.',
  parameters: v.object({ from: place(text('From', 'De', 'Desde')), to: place(text('To', 'À', 'Hasta')) }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'tools',
  cues: ['far distance between apart long way walk crow separates gap'],
  phrases: {
    en: [
      '[what [is]|measure|calculate|<show>] [straight line] distance ([from] {from} to {to}|to {to} from {from}|between {from} and {to})',
      '(measure|how (far|long walk|many (feet|meters|miles)) [is it|apart]) (from {from} to {to}|between {from} and {to})',
      'how (far [away]|close|many (feet|meters|miles)) is {from} [away] (from|to) {to}',
      '(how far apart are {from} and {to}|{from:named} to {to:named} how far)',
      'how far [away] [is [it]] [to] {to:named} from {from}',
      'how far [away] (is [it to]|to) {to:named}',
    ],
    fr: ['[quelle [est]|mesure|mesurer|calcule] distance [y a-t-il] entre {from} et {to}'],
    es: [
      '[cuál es|qué|mide|medir|calcula] distancia [hay] (entre {from} y {to}|desde {from} hasta {to}|(está|queda) {from:named} {to:named})',
    ],
  },
  preview: (args) =>
    fill(text('Measure from {from} to {to}', 'Mesurer de {from} à {to}', 'Medir de {from} a {to}'), args),
  async run(args, context) {
    const [from, to] = await Promise.all([
      resolvePlace(context, args.from, 'from'),
      resolvePlace(context, args.to, 'to'),
    ]);
    if (isFailure(from)) return from;
    if (isFailure(to)) return to;
    const { units, language } = context.state.settings;
    const distance = formatDistance(await context.atlas.distance(from.center, to.center), units);
    const ends = [from, to];
    const view = viewOf(
      context,
      ends.map(({ center }) => [...center, ...center]),
    );
    const shapes: Marks['shapes'] = [
      {
        geometry: { type: 'LineString', coordinates: ends.map(({ center }) => [...center]) },
        label: distance[language],
      },
      ...ends.map(({ center, label }) => ({ geometry: { type: 'Point' as const, coordinates: [...center] }, label })),
    ];
    return done({ from, to, distance }, (state) => ({ ...withView(state, view), marks: { parcels: [], shapes } }));
  },
  summarize: ({ from, to }) => `Measured from ${from.label} to ${to.label}. ${CARD_SHOWN}`,
  report: ({ from, to, distance }) =>
    fill(text('{distance} from {from} to {to}', '{distance} de {from} à {to}', '{distance} de {from} a {to}'), {
      distance,
      from: from.label,
      to: to.label,
    }),
  card: ({ from, to }) => measurementCard.block({ from: cardPlace(from), to: cardPlace(to) }),
  undo: undoAnswer,
});

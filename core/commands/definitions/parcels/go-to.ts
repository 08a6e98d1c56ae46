import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { isFailure } from '#core/commands/failure';
import { place } from '#core/commands/parameters';
import { otherName, undoSelection, viewOf, withSelection } from '#core/commands/parcels/answer';
import { resolvePlace } from '#core/commands/resolve';
import { withView } from '#core/portal/state';
import { fill, text } from '#core/text/text';

export default defineCommand({
  id: 'go_to',
  title: text('Go to a place', 'Aller à un lieu', 'Ir a un lugar'),
  description: 'Move the map to an address, intersection, named place, street, neighborhood, parcel id or coordinates.',
  parameters: v.object({ place: place() }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'navigate',
  endsTurn: true,
  cues: [
    'go fly jump head take bring move center focus visit where whereabouts located corner intersection look over drop headed heading meeting recenter zero',
  ],
  phrases: {
    en: [
      '{place:address}',
      '(go|fly|zoom|jump|hop|navigate|move|pan|head|(take|bring|get) (me|us)) [map] [in|over|back] (to|on|into) {place}',
      '(go|(take|bring) me) [back] {place:it}',
      '(goto|(center|centre|recenter|focus) [map] (on|at|over|around)|where [is]|locate|search [for]|i (m|am) looking for) {place:named}',
      '(show [me|us]|find|see|[have|take] look at|get to) [me] [where] {place:named} [is]',
      'after go_to: {place:named}',
      '(<show>|zoom in) ((area|neighborhood|block) (around|near)|(corner|intersection) of) {place:named}',
      '(put {place:named} in (middle|center) [of map]|where is {place:it})',
      'after show_layer: (in|at|around|for) {place:named}',
      '{place:proper}',
    ],
    fr: [
      '(va|allez|aller|allons|(emmène|emmenez|amène) moi|(zoome|zoomer|centre|centrer) [carte] sur|où (est|se trouve)|<show>) {place:named}',
    ],
    es: [
      '(ve|vete|ir|vaya|vamos|llévame|lléveme|llevarme|(centra|centrar) [mapa] en|dónde (está|queda)|<show>) {place:named}',
    ],
  },
  preview: (args) => fill(text('Go to {place}', 'Aller à {place}', 'Ir a {place}'), args),
  async run(args, context) {
    const found = await resolvePlace(context, args.place);
    if (isFailure(found)) return found;
    const { label, center, parcel = null } = found;
    const [lot] = parcel === null ? [] : await context.atlas.outlines([parcel]);
    const view = viewOf(context, [found.bounds ?? lot?.bounds ?? [...center, ...center]], lot ? 19 : 18);
    // A place off any parcel drops the selection, so that "here" now means this place.
    return done({ label, parcel }, (state) => ({
      ...withSelection(withView(state, view), parcel, lot && otherName(lot, label)),
      place: { label, center, parcel: found.parcel },
    }));
  },
  summarize: ({ label, parcel }) => `The map is at ${label}.${parcel === null ? '' : ` Parcel ${parcel} is selected.`}`,
  report: ({ label }) =>
    fill(text('Went to {label}', 'Carte centrée sur {label}', 'Mapa centrado en {label}'), { label }),
  undo: undoSelection,
});

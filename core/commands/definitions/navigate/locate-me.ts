import * as v from 'valibot';
import { contains } from '#core/atlas/mercator';
import { defineCommand, done } from '#core/commands/command';
import { fail } from '#core/commands/failure';
import { undoSelection, withSelection } from '#core/commands/parcels/answer';
import { fill, text } from '#core/text/text';

const NO_POSITION = text(
  'Your browser did not give your location. Allow it for this site and try again.',
  "Votre navigateur n'a pas donné votre position. Autorisez-la pour ce site et réessayez.",
  'El navegador no facilitó su ubicación. Permítala para este sitio e inténtelo de nuevo.',
);
const ELSEWHERE = text(
  'You are outside {town}, so the map has stayed where it was.',
  "Vous êtes hors de {town} : la carte n'a pas bougé.",
  'Está fuera de {town}, así que el mapa no se ha movido.',
);

export default defineCommand({
  id: 'locate_me',
  title: text('Show my location', 'Afficher ma position', 'Mostrar mi ubicación'),
  description: "Move the map to the person's own location.",
  parameters: v.object({}),
  effect: 'sideEffect',
  offered: 'chat',
  menu: 'navigate',
  cues: ['gps location position standing am myself current locate'],
  phrases: {
    en: [
      '(where am i [right now] [on this map]|(locate|find) me|[<show>] where i (am|m) [standing]|put me on map|use [my] (gps|location))',
      '[<show>|(go|zoom|jump|take me) to|(center|centre) [map] on|use|what [is]] my [current] (location|position)',
      '((center|centre|zoom in) [map] on me|(go|zoom|take me) to where i am)',
    ],
    fr: ['(où suis-je|(localise|localisez) moi|localiser|[<show>] ma position)'],
    es: ['(dónde estoy|localízame|ubícame|[<show>] mi (ubicación|posición))'],
  },
  confirmation: () => ({
    question: text(
      'Show your location on the map?',
      'Afficher votre position sur la carte ?',
      '¿Mostrar su ubicación en el mapa?',
    ),
    consequences: [
      text(
        'Your browser may ask you too.',
        'Votre navigateur peut aussi vous le demander.',
        'El navegador también puede preguntárselo.',
      ),
      text(
        'The assistant is not told where you are.',
        "L'assistant ne saura pas où vous êtes.",
        'El asistente no sabrá dónde está usted.',
      ),
    ],
  }),
  async run(_args, { locate, catalogue, signal }) {
    const position = await locate();
    // The browser's own prompt can stay open long after a Stop.
    signal.throwIfAborted();
    if (!position) return fail('blocked', NO_POSITION);
    if (!contains(catalogue.bounds, position)) return done(fill(ELSEWHERE, { town: catalogue.name }));
    return done(text('Showing your location', 'Votre position est affichée', 'Se muestra su ubicación'), (state) => ({
      // Otherwise "the nearest library" would still be measured from a parcel selected earlier.
      ...withSelection(state, null),
      position,
      view: { center: position, zoom: Math.max(state.view.zoom, 17) },
    }));
  },
  // The same in town or out of it: even that is the visitor's own business.
  summarize: () => 'The location was looked up, and is private.',
  report: (message) => message,
  undo: undoSelection,
});

import * as v from 'valibot';
import { defineCommand, done } from '#core/commands/command';
import { whenEmpty, withDrawing } from '#core/commands/drawings';
import { MAX_DRAWINGS } from '#core/portal/drawing';
import { counted, text } from '#core/text/text';

export default defineCommand({
  id: 'clear_drawings',
  title: text('Delete all drawings', 'Supprimer tous les dessins', 'Eliminar todos los dibujos'),
  description: 'Delete everything that the person has drawn on the map.',
  parameters: v.object({}),
  effect: 'sideEffect',
  offered: 'chat',
  menu: 'tools',
  cues: [
    'clear erase wipe delete rub scrap rid drawings drew drawn sketches scribbles doodles marks markup annotations shapes',
  ],
  phrases: {
    en: [
      '(<clear>|scrap) [all [of]] [my|these|those|that] (drawings|sketches|annotations|markup|scribbles|doodles|shapes|marks) [i (made|did)] [off [map]]',
      '(<clear>|scrap) (everything|what|whatever|all|[all [of]] [those|these|that] (shapes|lines|points|polygon|stuff|things)) [that] i [ve|have|just] (drew|drawn|sketched|scribbled)',
      'after clear_set: [my] drawings',
    ],
    fr: ['<clear> [tous] [mes] dessins'],
    es: ['<clear> [todos] [mis] dibujos'],
  },
  unavailable: whenEmpty,
  confirmsByHand: (_args, { state }) => state.drawings.length > 1,
  confirmation: (_args, { state }) => ({
    question: text('Delete all drawings?', 'Supprimer tous les dessins ?', '¿Eliminar todos los dibujos?'),
    consequences: [
      counted(
        state.drawings.length,
        text(
          '{count} drawing leaves the map.',
          '{count} dessin sera retiré de la carte.',
          'Se quitará {count} dibujo del mapa.',
        ),
        text(
          '{count} drawings leave the map.',
          '{count} dessins seront retirés de la carte.',
          'Se quitarán {count} dibujos del mapa.',
        ),
      ),
    ],
  }),
  run: (_args, { state }) =>
    done(state.drawings.length, (now) => ({ ...now, drawings: [], tool: now.tool?.type === 'edit' ? null : now.tool })),
  summarize: (count) => `Drawings deleted: ${count}.`,
  report: () => text('Deleted all drawings', 'Dessins supprimés', 'Dibujos eliminados'),
  // What was drawn since stays, and the oldest give way if there is no room for both.
  undo: (state, before) => ({
    ...state,
    drawings: state.drawings.reduce(withDrawing, before).drawings.slice(-MAX_DRAWINGS),
  }),
});

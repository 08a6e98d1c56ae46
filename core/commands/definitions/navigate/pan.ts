import * as v from 'valibot';
import { fromPixel, toPixel } from '#core/atlas/mercator';
import { defineCommand, done, restore } from '#core/commands/command';
import { choice } from '#core/commands/parameters';
import { text } from '#core/text/text';

const DIRECTIONS = {
  north: text('Move north', 'Aller au nord', 'Mover al norte'),
  south: text('Move south', 'Aller au sud', 'Mover al sur'),
  east: text('Move east', "Aller à l'est", 'Mover al este'),
  west: text('Move west', "Aller à l'ouest", 'Mover al oeste'),
};
const REPORTS = {
  north: text('Moved north', 'Carte déplacée vers le nord', 'Mapa movido al norte'),
  south: text('Moved south', 'Carte déplacée vers le sud', 'Mapa movido al sur'),
  east: text('Moved east', "Carte déplacée vers l'est", 'Mapa movido al este'),
  west: text('Moved west', "Carte déplacée vers l'ouest", 'Mapa movido al oeste'),
};
/** In widths and heights of the map, so that half of what was in view still is. */
const STEPS = { north: [0, -0.5], south: [0, 0.5], east: [0.5, 0], west: [-0.5, 0] } as const;

export default defineCommand({
  id: 'pan',
  title: text('Move the map', 'Déplacer la carte', 'Mover el mapa'),
  description: 'Move the map north, south, east or west.',
  parameters: v.object({ direction: choice(text('Direction', 'Direction', 'Dirección'), DIRECTIONS) }),
  effect: 'navigate',
  offered: 'chat',
  menu: 'navigate',
  cues: [
    'pan move scroll shift slide nudge scoot drag edge side toward',
    'top above higher => direction=north',
    'bottom below lower => direction=south',
  ],
  phrases: {
    en: [
      '(pan|move|scroll|shift|slide|nudge|go|head|look) [map|view|things] [over] [<little>] [to|toward] {direction} [<little>]',
      '([what [is]|<show>] (further|farther)|what [is] [just]|(<show>|what [is]) [what [is]] to|<little> [to]) {direction} [of here]',
      'after pan: (<little>|again|keep going|{direction})',
    ],
    fr: ['(déplace|déplacez|déplacer|décale|va|aller) [carte|toi] [<little>] [vers] {direction}'],
    es: ['(mueve|mover|muévete|desplaza|desplazar|ve) [mapa] [<little>] [hacia] {direction}'],
  },
  preview: ({ direction }) => DIRECTIONS[direction],
  run: ({ direction }, { mapSize }) =>
    done(direction, (state) => {
      const { center, zoom } = state.view;
      const [x, y] = toPixel(center, zoom);
      const [across, down] = STEPS[direction];
      const { width, height } = mapSize();
      return { ...state, view: { zoom, center: fromPixel([x + across * width, y + down * height], zoom) } };
    }),
  summarize: (direction) => `Moved ${direction}.`,
  report: (direction) => REPORTS[direction],
  undo: restore('view', 'position'),
});

import * as v from 'valibot';
import { defineCommand, done, restore } from '#core/commands/command';
import { NO_MARKS } from '#core/portal/state';
import { text } from '#core/text/text';

export default defineCommand({
  id: 'clear_marks',
  title: text('Take the list off the map', 'Retirer la liste de la carte', 'Quitar la lista del mapa'),
  description: "Take the last answer's marks off the map, and keep the selected parcel.",
  parameters: v.object({}),
  effect: 'toggle',
  offered: 'people',
  run: () => done(null, (state) => ({ ...state, marks: NO_MARKS })),
  summarize: () => 'Nothing is marked.',
  report: () => text('Took the list off the map', 'Liste retirée de la carte', 'Lista quitada del mapa'),
  undo: restore('marks'),
});

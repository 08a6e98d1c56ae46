import * as v from 'valibot';
import type { Parcel } from '#core/atlas/atlas';
import { boundsOfPoints, fitView } from '#core/atlas/mercator';
import { defineCommand, done } from '#core/commands/command';
import { reportAdded, undoDrawing, whenFull, withDrawing } from '#core/commands/drawings';
import { distanceUnit, number } from '#core/commands/parameters';
import type { Drawing } from '#core/portal/drawing';
import { NO_MARKS } from '#core/portal/state';
import { bearing, cornersOf } from '#core/sketch/rectangle';
import { text } from '#core/text/text';
import { DISTANCE_UNIT_OF, METRES_IN } from '#core/text/units';

const [MIN_SIDE, MAX_SIDE] = [0.1, 1000];

/** A building usually runs with the lot's longest line. */
function angleOf(parcel: Parcel | undefined): number {
  const { path = [] } = parcel?.sides.toSorted((a, b) => b.lengthM - a.lengthM)[0] ?? {};
  const [start, end] = [path[0], path.at(-1)];
  return start && end ? bearing(start, end) : 0;
}

export default defineCommand({
  id: 'add_rectangle',
  title: text(
    'Place a rectangle for a plot plan',
    'Placer un rectangle pour un plan de masse',
    'Colocar un rectángulo para un plano',
  ),
  description: 'Place a rectangle of a given size on the selected parcel, with its distance to each lot line.',
  parameters: v.object({
    width: number(text('Width', 'Largeur', 'Ancho'), MIN_SIDE, MAX_SIDE),
    depth: number(text('Depth', 'Profondeur', 'Fondo'), MIN_SIDE, MAX_SIDE),
    unit: v.optional(distanceUnit()),
  }),
  effect: 'toggle',
  offered: 'palette',
  menu: 'tools',
  keywords: text(
    'sketch building addition setback',
    'croquis bâtiment extension recul',
    'boceto edificio ampliación retranqueo',
  ),
  unavailable: whenFull,
  async run({ width, depth, unit }, { atlas, state, mapSize }) {
    const metres = METRES_IN[unit ?? DISTANCE_UNIT_OF[state.settings.units]];
    const id = state.parcel ?? (await atlas.parcelAt(state.view.center))?.id;
    const parcel = id === undefined ? undefined : await atlas.parcel(id);
    const center = state.parcel !== null && parcel ? parcel.center : state.view.center;
    const points = cornersOf({ center, widthM: width * metres, depthM: depth * metres, angle: angleOf(parcel) });
    const drawing: Drawing = { id: crypto.randomUUID(), shape: 'rectangle', points };
    const view = fitView(
      boundsOfPoints([...points, ...(parcel?.sides.flatMap(({ path }) => path) ?? [])]),
      mapSize(),
      21,
    );
    const tool = { type: 'edit', drawing: drawing.id } as const;
    // A plan is about one lot: a list's shading would only hide it.
    return done(drawing, (now) => ({ ...withDrawing(now, drawing), view, tool, panel: 'draw', marks: NO_MARKS }));
  },
  summarize: () => 'The rectangle is on the map, with its distance to each lot line.',
  report: reportAdded,
  undo: (state, before, drawing) => ({
    ...undoDrawing(state, before, drawing),
    tool: before.tool,
    marks: before.marks,
  }),
});

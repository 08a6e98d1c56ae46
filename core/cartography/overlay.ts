// What is drawn over the layers: the visitor's selection, the last answer, and drawings.
import type { Geometry } from 'geojson';
import type { Atlas } from '../atlas/atlas';
import { pointAt } from '../atlas/geometry/parts';
import type { Marks, PortalState } from '../portal/state';
import { mix, type MapTheme } from './palette';
import { pinnedPlace } from './pin';
import type { MapSymbol } from './symbol';

const LOOKS = {
  selected: { colour: '#d9480f', fillOpacity: 0.14, width: 3, dashed: false },
  listed: { colour: '#c98a00', fillOpacity: 0.26, width: 1.5, dashed: false },
  set: { colour: '#6741d9', fillOpacity: 0.22, width: 2, dashed: false },
  mark: { colour: '#d9480f', fillOpacity: 0.05, width: 2, dashed: true },
  highlight: { colour: '#0b7fd1', fillOpacity: 0.25, width: 3.5, dashed: false },
  pin: { colour: '#d9480f', fillOpacity: 1, width: 2, dashed: false },
  position: { colour: '#1668e3', fillOpacity: 1, width: 3, dashed: false },
  drawing: { colour: '#b8236b', fillOpacity: 0.14, width: 2.5, dashed: false },
  /** Words alone, with no dot. */
  note: { colour: '#b8236b', fillOpacity: 0, width: 0, dashed: false },
  sketch: { colour: '#1658c4', fillOpacity: 0.12, width: 2.5, dashed: false },
  dimension: { colour: '#1658c4', fillOpacity: 0, width: 1.5, dashed: true },
  handle: { colour: '#1658c4', fillOpacity: 1, width: 2, dashed: false },
  midpoint: { colour: '#1658c4', fillOpacity: 1, width: 1, dashed: false },
  snap: { colour: '#1658c4', fillOpacity: 0, width: 2, dashed: false },
} as const;

export type OverlayRole = keyof typeof LOOKS;

export interface Overlay {
  readonly role: OverlayRole;
  readonly geometry: Geometry;
  readonly label?: string;
  /** Sets a point's label off to one side, in radians clockwise from north. */
  readonly labelBearing?: number;
}

export function overlaySymbol(role: OverlayRole, theme: MapTheme): MapSymbol {
  const { colour, ...look } = LOOKS[role];
  const tone = theme === 'dark' ? mix(colour, '#ffffff', 0.38) : colour;
  return { shape: 'polygon', fill: tone, stroke: tone, ...look };
}

async function outlines(atlas: Atlas, ids: readonly string[], role: OverlayRole): Promise<Overlay[]> {
  // Asking for none would still fetch the code that answers.
  return ids.length === 0 ? [] : (await atlas.outlines(ids)).map(({ geometry }) => ({ role, geometry }));
}

export type Results = Pick<PortalState, 'parcel' | 'marks' | 'place' | 'position' | 'drawings'>;

/** Bottom to top. Rejects with a `DataError` where an outline cannot be loaded. */
export async function resultOverlays(atlas: Atlas, results: Results): Promise<Overlay[]> {
  const { parcel, marks, position } = results;
  const place = pinnedPlace(results);
  return [
    ...(await outlines(atlas, parcel === null ? [] : [parcel], 'selected')),
    ...marks.shapes.map((shape): Overlay => ({ ...shape, role: 'mark' })),
    ...(place ? [{ role: 'pin', geometry: pointAt(place.center), label: place.label } as const] : []),
    ...(position ? [{ role: 'position', geometry: pointAt(position) } as const] : []),
  ];
}

export async function highlightOverlays(atlas: Atlas, { parcels, shapes }: Marks): Promise<Overlay[]> {
  return [
    ...(await outlines(atlas, parcels, 'highlight')),
    ...shapes.map((shape): Overlay => ({ ...shape, role: 'highlight' })),
  ];
}

import type { Shape, ShapeKind } from './read-sheet';

/**
 * How one set of tiles looks at one zoom. The live map, print and the server's picture all draw from plates, which is
 * why they agree.
 */
export interface Plate {
  readonly set: string;
  /** Bottom to top. */
  readonly coats: readonly Coat[];
  /** How a shape's name is written, if it is. */
  readonly lettering: (shape: Shape) => Lettering | undefined;
  /** The radius around each of its points that the base map's names keep out of. */
  readonly keepClear?: number;
}

/** One pass of paint over a group of shapes. Lines have round ends and corners. */
export interface Coat {
  readonly kind: ShapeKind;
  /** A shape's group, or a list of shapes' names. */
  readonly group: string | readonly string[];
  readonly colour: string;
  readonly opacity?: number;
  /** Of the line or the dot, in pixels. Without it, the shapes are filled. */
  readonly width?: number;
  readonly dash?: readonly number[];
}

export interface Lettering {
  /** Where labels compete for room, the lowest wins. Layers rank under 10, and the base map from there. */
  readonly rank: number;
  readonly size: number;
  readonly weight: number;
  readonly colour: string;
  readonly halo: string;
  readonly italic?: boolean;
  /** What to write for a name. */
  readonly spell?: (name: string) => string;
  /** In spaced capitals. */
  readonly capitals?: boolean;
  /** The radius of the dot that it must stand clear of. */
  readonly clearance?: number;
}

/** An image cannot load the page's font, so the picture falls back on one of much the same width. */
export const MAP_FONT = 'Inter, Roboto, Helvetica, Arial, sans-serif';
export const HALO_WIDTH = 3;
export const LINE_HEIGHT = 1.2;
export const CAPITAL_SPACING = 1;

/** A size that grows steadily between the zooms given, and stays level beyond them. */
export function byZoom(zoom: number, stops: Readonly<Record<number, number>>): number {
  const pairs = Object.entries(stops).map(([at, size]) => ({ at: Number(at), size }));
  const [below, above] = [pairs.findLast(({ at }) => at <= zoom), pairs.find(({ at }) => at > zoom)];
  if (!below || !above) return (below ?? above)?.size ?? 0;
  return below.size * (above.size / below.size) ** ((zoom - below.at) / (above.at - below.at));
}

import type { XY } from '../atlas/geometry/plane';
import type { Coat } from './plate';
import type { Piece, ShapeKind } from './read-sheet';

/** A dot is a line of almost no length with round ends. A canvas would drop one of no length at all. */
const ENDINGS: Readonly<Record<ShapeKind, string>> = { point: 'h.01h-.01', line: '', polygon: 'z' };

/** A minus sign also parts two numbers. */
const parted = (number: number): string => (number < 0 ? `${number}` : ` ${number}`);

/**
 * All that a coat paints on a piece, as one SVG path, which a canvas reads too. Empty where there is nothing. Every
 * point is given from the one before, which makes a picture 15 to 20% lighter than whole positions do.
 */
export function pathData({ shapes }: Piece, { kind, group }: Pick<Coat, 'kind' | 'group'>): string {
  const names = new Set(typeof group === 'string' ? [] : group);
  const painted = shapes.filter((shape) => shape.kind === kind && (shape.group === group || names.has(shape.name)));
  let data = '';
  let pen: XY = { x: 0, y: 0 };
  for (const path of painted.flatMap(({ paths }) => paths)) {
    const [start = pen] = path;
    data += `m${start.x - pen.x}${parted(start.y - pen.y)}`;
    pen = start;
    // A ring ends where it began, and its ending draws that side.
    for (const point of kind === 'polygon' ? path.slice(0, -1) : path) {
      if (point.x !== pen.x || point.y !== pen.y) data += parted(point.x - pen.x) + parted(point.y - pen.y);
      pen = point;
    }
    data += ENDINGS[kind];
    if (kind === 'polygon') pen = start;
  }
  return data;
}

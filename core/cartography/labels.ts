import { gap, type XY } from '../atlas/geometry/plane';
import { isOnSheet, spotsAlong, spotsWithin, type Spot } from './label-spots';
import { CAPITAL_SPACING, LINE_HEIGHT, type Lettering, type Plate } from './plate';
import type { Piece, Shape } from './read-sheet';
import { SHEET_UNITS, sheetPixels, type Sheet } from './sheet';

/** The side of the squares in which labels take up room, in pixels. */
const CELL = 6;
const WRAP_AT = /\S.{0,17}(?=\s|$)|\S+/g;
const MAX_LINES = 3;
/** How far a name keeps from itself, in pixels. */
const REPEAT = { line: 320, polygon: 160, point: 120 };
/** The room that a pin and its label take around their point, in pixels. */
const PIN = { above: 37, below: 20, side: 40 };
const WORDLESS: Lettering = { rank: 9, size: 0, weight: 0, colour: '', halo: '' };

/** A name that wants a place on a sheet. Sizes are in pixels, and spots in pixels from the world's corner. */
export interface Candidate {
  readonly lines: readonly string[];
  readonly lettering: Lettering;
  readonly width: number;
  readonly height: number;
  readonly repeat: number;
  /** Best first. One that is not `whole` runs over the sheet's edge. */
  readonly spots: readonly (Spot & { readonly whole: boolean })[];
}

export type Label = Spot & Pick<Candidate, 'lines' | 'lettering'>;

/** An estimate, since a Worker has no fonts to measure with. */
function widthOf(line: string, { size, capitals }: Lettering): number {
  return line.length * (capitals ? size * 0.68 + CAPITAL_SPACING : size * 0.54);
}

function linesOf({ name, kind }: Shape, { capitals }: Lettering): string[] {
  const words = capitals ? name.toUpperCase() : name;
  const lines = kind === 'line' ? [words] : (words.match(WRAP_AT) ?? []);
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES - 1), `${lines[MAX_LINES - 1] ?? ''}…`] : lines;
}

/** Takes and gives a sheet's units. */
function spotsOf({ kind, paths }: Shape, width: number, height: number, clearance: number): Spot[] {
  if (kind === 'line') return spotsAlong(paths, width + height, height / 2.5);
  if (kind === 'polygon') return spotsWithin(paths, Math.max(height / 2, width / 5)).filter(isOnSheet);
  const offsets = clearance > 0 ? [clearance + height / 2, -clearance - height / 2] : [0];
  const points = paths.flat().filter(isOnSheet);
  return points.flatMap(({ x, y }) => offsets.map((offset) => ({ x, y: y + offset, angle: 0 })));
}

/** The lines that share a name and a look count as one shape. */
function namedShapes(pieces: readonly Piece[], plate: Plate): Shape[] {
  const named = pieces.flatMap(({ shapes }) => shapes.filter((shape) => shape.name && plate.lettering(shape)));
  const alike = Map.groupBy(named, (shape) => (shape.kind === 'line' ? `${shape.group} ${shape.name}` : shape));
  return [...alike.values()].flatMap(([first, ...rest]) =>
    first ? [{ ...first, paths: [first, ...rest].flatMap(({ paths }) => paths) }] : [],
  );
}

function nameCandidates(plate: Plate, sheet: Sheet, pieces: readonly Piece[], zoom: number): Candidate[] {
  const side = sheetPixels(sheet.z, zoom);
  const unit = side / SHEET_UNITS;
  return namedShapes(pieces, plate).flatMap((shape) => {
    const lettering = plate.lettering(shape);
    if (!lettering) return [];
    const lines = linesOf({ ...shape, name: lettering.spell?.(shape.name) ?? shape.name }, lettering);
    const width = Math.max(0, ...lines.map((line) => widthOf(line, lettering)));
    const height = lines.length * lettering.size * LINE_HEIGHT;
    const clearance = lettering.clearance ? lettering.clearance + 3 : 0;
    const spots = spotsOf(shape, width / unit, height / unit, clearance / unit).map(({ x, y, angle }) => {
      const [cos, sin] = [Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle))];
      const [across, down] = [(width * cos + height * sin) / 2 / unit, (width * sin + height * cos) / 2 / unit];
      const whole = isOnSheet({ x: x - across, y: y - down }) && isOnSheet({ x: x + across, y: y + down });
      return { x: sheet.x * side + x * unit, y: sheet.y * side + y * unit, angle, whole };
    });
    spots.sort((a, b) => Number(b.whole) - Number(a.whole));
    return [{ lines, lettering, width, height, repeat: REPEAT[shape.kind], spots }];
  });
}

/** Points take up room as wordless labels, after the layers' own names and before the base map's. */
function dotCandidates({ keepClear }: Plate, sheet: Sheet, pieces: readonly Piece[], zoom: number): Candidate[] {
  if (!keepClear) return [];
  const side = sheetPixels(sheet.z, zoom);
  const dots = pieces.flatMap(({ shapes }) =>
    shapes.flatMap(({ kind, paths }) => (kind === 'point' ? paths.flat() : [])),
  );
  const spots = dots.map(({ x, y }) => {
    return { x: (sheet.x + x / SHEET_UNITS) * side, y: (sheet.y + y / SHEET_UNITS) * side, angle: 0, whole: true };
  });
  return [{ lines: [], lettering: WORDLESS, width: keepClear, height: keepClear, repeat: 0, spots }];
}

export function labelCandidates(plate: Plate, sheet: Sheet, pieces: readonly Piece[], zoom: number): Candidate[] {
  return [nameCandidates, dotCandidates].flatMap((find) => find(plate, sheet, pieces, zoom));
}

function cellsUnder({ x, y, angle }: Spot, { width, height }: Candidate): string[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const cells = [];
  for (let along = -width / 2 - CELL; along <= width / 2 + CELL; along += CELL) {
    for (let across = -height / 2; across < height / 2 + CELL; across += CELL) {
      const [column, row] = [x + along * cos - across * sin, y + along * sin + across * cos];
      cells.push(`${Math.floor(column / CELL)} ${Math.floor(row / CELL)}`);
    }
  }
  return cells;
}

/** Gives each name, by rank, the spots where it touches no other and is far enough from itself. */
export function placeLabels(candidates: readonly Candidate[]): Label[] {
  const taken = new Set<string>();
  const places = new Map<string, XY[]>();
  const labels: Label[] = [];
  for (const candidate of candidates.toSorted((a, b) => a.lettering.rank - b.lettering.rank)) {
    const { lines, lettering, repeat } = candidate;
    const name = lines.join(' ').toUpperCase();
    const own = places.get(name) ?? [];
    places.set(name, own);
    for (const spot of candidate.spots) {
      if (own.some((place) => gap(place, spot) < repeat)) continue;
      const cells = cellsUnder(spot, candidate);
      if (lines.length > 0 && cells.some((cell) => taken.has(cell))) continue;
      for (const cell of cells) taken.add(cell);
      if (lines.length === 0) continue;
      own.push(spot);
      labels.push({ x: spot.x, y: spot.y, angle: spot.angle, lines, lettering });
    }
  }
  return labels;
}

/** Whether a name runs under the pin, or the visitor's label, at a point. */
export function isCovered({ x, y, angle, lines, lettering }: Label, point: XY): boolean {
  const reach = Math.max(...lines.map((line) => widthOf(line, lettering))) / 2;
  const [across, down] = [reach * Math.abs(Math.cos(angle)), reach * Math.abs(Math.sin(angle)) + lettering.size / 2];
  return Math.abs(x - point.x) < across + PIN.side && y + down > point.y - PIN.above && y - down < point.y + PIN.below;
}

/** How far below a label's middle the baseline of each line lies. */
export function baselineOf({ lines, lettering: { size } }: Label, index: number): number {
  return size * ((index - (lines.length - 1) / 2) * LINE_HEIGHT + 0.35);
}

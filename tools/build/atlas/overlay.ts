import {
  areaPaths,
  EndType,
  FillRule,
  getBoundsPaths,
  inflatePaths,
  intersect,
  JoinType,
  trimCollinear,
  union,
} from 'clipper2-ts';
import type { Paths64, Rect64 } from 'clipper2-ts';
import type { Geometry } from 'geojson';
import { Figure, indexOf, type Box } from '#core/atlas/geometry/figure';
import { boundsOf } from '#core/atlas/geometry/parts';
import { gap, type Plane, type XY } from '#core/atlas/geometry/plane';
import { segmentsOf } from '#core/atlas/geometry/segment';
import type { Bounds } from '#core/atlas/mercator';
import type { TownFeature } from '../town';

/** Clipper works in integers: here, millimetres. */
const SCALE = 1000;
/** An overlap with no room for a circle of this radius only touches the edge. */
const EDGE_RADIUS = 0.5 * SCALE;
/** Anything smaller is what rounding leaves along a shared line. */
const LEAST_AREA = 0.05 * SCALE ** 2;

/** A shape, ready to be clipped. */
export interface Patch {
  readonly bounds: Bounds;
  readonly figure: Figure;
  readonly paths: Paths64;
  readonly rect: Rect64;
  readonly area: () => number;
}

type Shape = Patch & { readonly feature: TownFeature };

/** How the features of one name lie on a parcel. */
export interface Cover {
  readonly features: readonly TownFeature[];
  readonly share: number;
  readonly edge: boolean;
}

export function patchOf(geometry: Geometry, plane: Plane): Patch {
  const figure = new Figure(geometry, plane);
  const scaled = ({ x, y }: XY): XY => ({ x: Math.round(x * SCALE), y: Math.round(y * SCALE) });
  const paths = figure.rings.map((ring) => ring.map(scaled));
  let known: number | undefined;
  const area = (): number => (known ??= areaPaths(union(paths, FillRule.EvenOdd)));
  return { bounds: boundsOf(geometry), figure, paths, rect: getBoundsPaths(paths), area };
}

function isSliver(paths: Paths64, area: number): boolean {
  const perimeter = paths
    .flatMap((ring) => segmentsOf([...ring, ...ring.slice(0, 1)]))
    .reduce((sum, [from, to]) => sum + gap(from, to), 0);
  // A shape holds a circle whose radius is its area over its perimeter, so most need no offsetting.
  if (area > perimeter * EDGE_RADIUS) return false;
  return inflatePaths(paths, -EDGE_RADIUS, JoinType.Miter, EndType.Polygon).length === 0;
}

/**
 * Drops the points of a ring that lie, with both their neighbours, beyond one side of the box. Nothing changes within
 * the box, and a flood plain of thousands of points comes down to the few that pass a lot.
 */
function trimTo({ left, top, right, bottom }: Rect64, ring: readonly XY[]): XY[] {
  const beyond = ({ x, y }: XY): number =>
    (x < left ? 1 : 0) | (x > right ? 2 : 0) | (y < top ? 4 : 0) | (y > bottom ? 8 : 0);
  const kept: XY[] = [];
  ring.forEach((point, index) => {
    const [before, after] = [kept.at(-1), ring[index + 1]];
    if (!before || !after || (beyond(before) & beyond(point) & beyond(after)) === 0) kept.push(point);
  });
  return kept;
}

/** Trimming can leave a spike, beside which Clipper loses a corner, or an empty ring, on which it throws. */
const pathsNear = ({ paths }: Patch, { rect }: Patch): Paths64 =>
  paths.map((ring) => trimCollinear(trimTo(rect, ring))).filter((ring) => ring.length > 2);

/** The part of a parcel that a shape covers. A point or a line that meets the parcel covers none of it. */
function clip(parcel: Patch, shape: Patch): Paths64 | 'all' | undefined {
  const { left, top, right, bottom } = parcel.rect;
  // Clipper's "top" is the least y.
  const box: Box = [left / SCALE, top / SCALE, right / SCALE, bottom / SCALE];
  if (!shape.figure.mayCross(box)) return shape.figure.contains({ x: box[0], y: box[1] }) ? 'all' : undefined;
  if (shape.paths.length === 0) return shape.figure.distanceTo(parcel.figure, 0) === 0 ? [] : undefined;
  // The parcel may be the larger: some towns draw all their streets as one.
  const part = intersect(pathsNear(parcel, shape), pathsNear(shape, parcel), FillRule.EvenOdd);
  return areaPaths(part) >= LEAST_AREA ? part : undefined;
}

function coverOf(parcel: Patch, namesakes: readonly Shape[]): Cover | undefined {
  const clips = namesakes.map((shape) => clip(parcel, shape));
  const features = namesakes.filter((_, index) => clips[index]).map(({ feature }) => feature);
  if (features.length === 0) return undefined;
  if (clips.includes('all')) return { features, share: 1, edge: false };
  const parts = clips.filter((part) => Array.isArray(part)).flat();
  if (parts.length === 0) return { features, share: 0, edge: false };
  const covered = features.length > 1 ? union(parts, FillRule.NonZero) : parts;
  const area = areaPaths(covered);
  const share = Math.min(1, area / parcel.area());
  // On a lot that is itself a sliver, the zone that covers most of it is a finding.
  return { features, share, edge: share < 0.5 && isSliver(covered, area) };
}

/** Prepares a layer, and returns what tells how it lies on a parcel, largest share first. */
export function overlayOf(features: readonly TownFeature[], plane: Plane): (parcel: Patch) => Cover[] {
  if (features.length === 0) return () => [];
  const shapes = features.map((feature): Shape => ({ feature, ...patchOf(feature.geometry, plane) }));
  const index = indexOf(shapes.map(({ bounds }) => bounds));
  return (parcel) => {
    const candidates = index.search(...parcel.bounds).sort((a, b) => a - b);
    if (candidates.length === 0) return [];
    const byName = Map.groupBy(
      candidates.flatMap((position) => shapes[position] ?? []),
      ({ feature }) => feature.name,
    );
    return [...byName.values()].flatMap((group) => coverOf(parcel, group) ?? []).sort((a, b) => b.share - a.share);
  };
}

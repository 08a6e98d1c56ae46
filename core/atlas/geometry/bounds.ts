import { boundsOfPoints, type Bounds, type LonLat } from '../mercator';

/** A degree of latitude is nowhere shorter, so that a margin is never too narrow. */
const METRES_PER_DEGREE = 110_500;

export function intersects(a: Bounds, b: Bounds): boolean {
  return a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];
}

export function covers(outer: Bounds, inner: Bounds): boolean {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && inner[2] <= outer[2] && inner[3] <= outer[3];
}

/** Bounds that hold everything within `metres` of these. */
export function widen([west, south, east, north]: Bounds, metres: number): Bounds {
  const down = metres / METRES_PER_DEGREE;
  const farthest = Math.min(90, Math.max(-south, north) + down);
  const across = down / Math.cos((farthest * Math.PI) / 180);
  return [west - across, south - down, east + across, north + down];
}

export function enclose(all: readonly Bounds[]): Bounds {
  return boundsOfPoints(
    all.flatMap(([west, south, east, north]): LonLat[] => [
      [west, south],
      [east, north],
    ]),
  );
}

export function middleOf([west, south, east, north]: Bounds): LonLat {
  return [(west + east) / 2, (south + north) / 2];
}

/** The point within the bounds that is closest to this one. */
export function clampTo([west, south, east, north]: Bounds, [lon, lat]: LonLat): LonLat {
  return [Math.min(east, Math.max(west, lon)), Math.min(north, Math.max(south, lat))];
}

import type { Atlas } from '../atlas/atlas';
import { widen } from '../atlas/geometry/bounds';
import { closestOnPath } from '../atlas/geometry/closest';
import { partsOf, pathsOf, polygonOfBounds, type Path } from '../atlas/geometry/parts';
import type { LonLat } from '../atlas/mercator';

/** The nearest corner within reach, or else the nearest point of a line. */
export function snap(point: LonLat, paths: readonly Path[], reachM: number): LonLat | undefined {
  const nearest = (targets: readonly Path[]): LonLat | undefined =>
    targets
      .map((path) => closestOnPath(point, path))
      .filter(({ distanceM }) => distanceM <= reachM)
      .sort((a, b) => a.distanceM - b.distanceM)[0]?.to;
  return nearest(paths.flat().map((corner) => [corner])) ?? nearest(paths);
}

/** The lot lines as they were surveyed, and not as the map's tiles round them. */
export async function lotLinesNear(atlas: Atlas, point: LonLat, reachM: number): Promise<Path[]> {
  const parcels = await atlas.parcelsIn(polygonOfBounds(widen([...point, ...point], reachM)));
  return parcels.flatMap(({ geometry }) => pathsOf(partsOf(geometry)));
}

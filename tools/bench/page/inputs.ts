import type { Atlas, ParcelOutline } from '#core/atlas/atlas';
import { loadOverHttp } from '#core/atlas/load';
import { loadCatalogue } from '#core/atlas/load-catalogue';
import { openAtlas } from '#core/atlas/open-atlas';

const LOOKED_AT = 13_000;

export async function atlasAt(url: string): Promise<Atlas> {
  const load = loadOverHttp((path) => fetch(url + path));
  return openAtlas(load, await loadCatalogue(load));
}

export interface Inputs {
  /** All of a town of Cambridge's size. */
  readonly many: readonly ParcelOutline[];
  /** Drawn afresh on every run, so that nothing can be tuned to them. */
  readonly ordinary: readonly ParcelOutline[];
  /** By area, and by number of corners. */
  readonly largest: readonly ParcelOutline[];
}

export async function drawParcels(atlas: Atlas, count: number): Promise<Inputs> {
  const { ids } = await atlas.parcelIds(0, Infinity);
  const shuffled = ids.map((id) => ({ id, order: Math.random() })).sort((a, b) => a.order - b.order);
  const parcels = await atlas.outlines(shuffled.slice(0, LOOKED_AT + count).map(({ id }) => id));
  const top = (size: (parcel: ParcelOutline) => number): ParcelOutline[] =>
    parcels.toSorted((a, b) => size(b) - size(a)).slice(0, 3);
  return {
    many: parcels,
    ordinary: parcels.filter(({ address }) => /^\d+ /.test(address)).slice(0, count),
    largest: [
      ...new Set([...top(({ areaSqm }) => areaSqm), ...top(({ geometry }) => geometry.coordinates.flat(3).length)]),
    ],
  };
}

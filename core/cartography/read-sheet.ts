import { VectorTile } from '@mapbox/vector-tile';
import { LRUCache } from 'lru-cache';
import { PbfReader } from 'pbf';
import type { XY } from '../atlas/geometry/plane';
import { DataError, loadJson, type Load } from '../atlas/load';
import { BASE_TILE_SET, type TileIndex, type TileProperties } from '../atlas/tiles';
import { SHEET_UNITS, type Sheet } from './sheet';

const KINDS = ['point', 'point', 'line', 'polygon'] as const;
export type ShapeKind = (typeof KINDS)[number];

/** How far outside a sheet a shape can lie and still show on it: half a dot, or half the widest street. */
const REACH = { point: SHEET_UNITS / 48, polygon: SHEET_UNITS / 128, line: SHEET_UNITS / 8 };
const KEPT_TILES = 120;

export interface Shape {
  readonly kind: ShapeKind;
  /** Shapes of one group look alike: a base map role such as `water` or `streets/0`, or a layer's class. */
  readonly group: string;
  readonly name: string;
  readonly paths: readonly (readonly XY[])[];
}

/** What one tile gives to a sheet, in the sheet's units. Its shapes run over the edges of its square. */
export interface Piece {
  readonly left: number;
  readonly top: number;
  readonly side: number;
  readonly shapes: readonly Shape[];
}

/** Rejects with a {@link DataError}. No pieces means that there is nothing there. */
export type ReadSheet = (set: string, sheet: Sheet) => Promise<readonly Piece[]>;

/** A shape as its tile has it, with its bounding box. */
type Decoded = Shape & { readonly extent: number; readonly box: readonly number[] };

function groupOf(set: string, role: string, properties: TileProperties): string {
  if (set !== BASE_TILE_SET) return String(properties.class ?? '');
  return role === 'streets' || role === 'labels' ? `${role}/${properties.class ?? 0}` : role;
}

function decode(set: string, bytes: Uint8Array): Decoded[] {
  const layers = Object.entries(new VectorTile(new PbfReader(bytes)).layers);
  // The format skips whatever it does not know, so a file of another kind can read as an empty tile.
  if (layers.length === 0) throw new Error('The build writes no empty tiles');
  return layers.flatMap(([role, layer]) =>
    Array.from({ length: layer.length }, (_, index) => {
      const feature = layer.feature(index);
      const properties: TileProperties = feature.properties;
      return {
        kind: KINDS[feature.type],
        group: groupOf(set, role, properties),
        name: properties.name ?? '',
        paths: feature.loadGeometry(),
        extent: feature.extent,
        box: feature.bbox(),
      };
    }),
  );
}

function cut(decoded: readonly Decoded[], tile: Sheet, sheet: Sheet): Piece {
  const side = SHEET_UNITS * 2 ** (sheet.z - tile.z);
  const [left, top] = [tile.x * side - sheet.x * SHEET_UNITS, tile.y * side - sheet.y * SHEET_UNITS];
  const shapes = decoded.flatMap(({ kind, group, name, paths, extent, box: [x0 = 0, y0 = 0, x1 = 0, y1 = 0] }) => {
    const move = ({ x, y }: XY): XY => ({
      x: Math.round(left + (x * side) / extent),
      y: Math.round(top + (y * side) / extent),
    });
    const [low, high] = [move({ x: x0, y: y0 }), move({ x: x1, y: y1 })];
    const shows = Math.max(low.x, low.y) <= SHEET_UNITS + REACH[kind] && Math.min(high.x, high.y) >= -REACH[kind];
    return shows ? [{ kind, group, name, paths: paths.map((path) => path.map(move)) }] : [];
  });
  return { left, top, side, shapes };
}

/** The tiles that a sheet overlaps: the one that holds it, or several where the set has none so coarse. */
function tilesUnder({ zooms, tiles }: TileIndex, sheet: Sheet): Sheet[] {
  const z = zooms.findLast((zoom) => zoom <= sheet.z) ?? zooms[0];
  if (z === undefined) return [];
  const at = ({ x, y, z: own }: Sheet, level: number): string => `${level}/${x >> (own - level)}/${y >> (own - level)}`;
  const parse = (key: string): Sheet => {
    const [, x = 0, y = 0] = key.split('/').map(Number);
    return { z, x, y };
  };
  if (z <= sheet.z) return tiles.includes(at(sheet, z)) ? [parse(at(sheet, z))] : [];
  const level = tiles.filter((key) => key.startsWith(`${z}/`)).map(parse);
  return level.filter((tile) => at(tile, sheet.z) === at(sheet, sheet.z));
}

/** Reads sheets from a build's vector tiles. Loads are shared, so a Worker needs a reader for each request. */
export function openSheets(load: Load, hash: string): ReadSheet {
  const reads = new LRUCache<string, Promise<unknown>>({ max: KEPT_TILES });

  function once<Content>(path: string, read: (path: string) => Promise<Content>): Promise<Content> {
    const reading =
      reads.get(path) ??
      read(`${hash}/tiles/${path}`).catch((cause: unknown) => {
        // The load failed or brought something else, such as a captive portal's page. Let a retry ask again.
        reads.delete(path);
        throw new DataError(`Could not read the tiles at ${path}`, { cause });
      });
    reads.set(path, reading);
    return reading as Promise<Content>;
  }

  return async (set, sheet) => {
    const index = await once(`${set}/index.json`, (path) => loadJson<TileIndex>(load, path));
    const pieces = tilesUnder(index, sheet).map(async (tile) => {
      const path = `${set}/${tile.z}/${tile.x}/${tile.y}.mvt`;
      return cut(await once(path, async (file) => decode(set, await load(file))), tile, sheet);
    });
    return Promise.all(pieces);
  };
}

import { enclose, intersects } from '../atlas/geometry/bounds';
import { boundsOf } from '../atlas/geometry/parts';
import type { Bounds } from '../atlas/mercator';
import type { ImportedFeatures } from '../portal/imported-layer';
import { decodeText } from '../tables/decode-text';
import { TableError } from '../tables/table-error';
import { fill, text, type Text } from '../text/text';
import { unpack } from './archive';
import { readCsv } from './csv';
import { toFeatures } from './features';
import { readGeoJson } from './geojson';
import { ImportError, parsing, type ImportProblem } from './import-error';
import { IMPORT_LIMITS, MEGABYTE } from './limits';
import { projectionFrom } from './projection';
import { readShapefile } from './shapefile';
import type { Source } from './source';
import { readXml, type XmlReader } from './xml';

export interface ImportOptions extends XmlReader {
  /** The town's, by which swapped coordinates give themselves away. */
  readonly town: Bounds;
  /** The visitor's word on the coordinate system, which overrides the file's. */
  readonly epsg?: number;
}

export type ImportResult =
  | {
      readonly ok: true;
      readonly features: ImportedFeatures;
      readonly bounds: Bounds;
      /** Records without a shape to draw. */
      readonly leftOut: number;
    }
  | { readonly ok: false; readonly problem: ImportProblem | 'table'; readonly reason: Text };

const FEATURE = text('Feature {feature}', 'Objet {feature}', 'Elemento {feature}');
const LINE = text('Line {line}', 'Ligne {line}', 'Línea {line}');

/** Goes mostly by the content, since downloads are often misnamed. */
async function readText(name: string, bytes: Uint8Array, xml: XmlReader): Promise<Source> {
  const content = decodeText(bytes);
  const start = content.trimStart();
  if (start === '') throw new ImportError('empty');
  if (/^(\{|\[\s*\{)/.test(start)) return readGeoJson(start);
  if (start.startsWith('<')) return readXml(start, xml);
  if (/json$/i.test(name)) return readGeoJson(start);
  if (start.startsWith('%PDF') || start.includes('\0')) throw new ImportError('unknown-format');
  return readCsv(content);
}

async function readArchive(bytes: Uint8Array, xml: XmlReader): Promise<readonly Source[]> {
  const files = await unpack(bytes);
  const named = (pattern: RegExp): [string, Uint8Array][] => [...files].filter(([path]) => pattern.test(path));
  const texts = (pattern: RegExp): Promise<Source[]> =>
    Promise.all(named(pattern).map((entry) => readText(...entry, xml)));
  const sources = [
    ...named(/\.shp$/).map(([path, shp]) =>
      readShapefile(shp, (extension) => files.get(path.slice(0, -3) + extension)),
    ),
    ...(await texts(/\.(kml|gpx|geojson)$/)),
  ];
  // Beside map data, a table is its documentation.
  if (sources.length === 0) sources.push(...(await texts(/\.csv$/)));
  if (sources.length === 0) throw new ImportError('nothing-in-archive');
  return sources;
}

async function readSources(file: File, xml: XmlReader): Promise<readonly Source[]> {
  const limit = IMPORT_LIMITS.megabytes;
  if (file.size > limit * MEGABYTE) throw new ImportError('too-large', { limit });
  if (/\.(shp|shx|dbf|prj|cpg|sb[nx])$/i.test(file.name)) throw new ImportError('loose-shapefile');
  if (/\.xls$/i.test(file.name)) throw new ImportError('workbook');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 9;
  return isZip ? readArchive(bytes, xml) : [await readText(file.name, bytes, xml)];
}

async function place({ records, crs }: Source, { epsg }: ImportOptions): Promise<ImportedFeatures['features']> {
  const declared = epsg === undefined ? crs : `EPSG:${epsg}`;
  const toLonLat = await projectionFrom(declared);
  return parsing('GIS', () =>
    toFeatures(records, toLonLat, (feature, x, y) => {
      const isProjected = declared === undefined && Math.min(Math.abs(x), Math.abs(y)) > 180;
      const line = records[feature - 1]?.line;
      const record = line ? fill(LINE, { line: String(line) }) : fill(FEATURE, { feature });
      throw new ImportError(isProjected ? 'no-crs' : 'off-earth', { record, x, y });
    }),
  );
}

async function read(file: File, options: ImportOptions): Promise<ImportResult> {
  const sources = await readSources(file, options);
  const count = sources.reduce((sum, { records }) => sum + records.length, 0);
  if (count > IMPORT_LIMITS.features) throw new ImportError('too-many', { count, limit: IMPORT_LIMITS.features });
  const features = (await Promise.all(sources.map((source) => place(source, options)))).flat();
  if (features.length === 0) throw new ImportError('no-features');

  const bounds = enclose(features.map(({ geometry }) => boundsOf(geometry)));
  const [west, south, east, north] = bounds;
  if (!intersects(bounds, options.town) && intersects([south, west, north, east], options.town)) {
    throw new ImportError('swapped');
  }
  return { ok: true, features: { type: 'FeatureCollection', features }, bounds, leftOut: count - features.length };
}

/**
 * Reads a visitor's GeoJSON, KML, KMZ, GPX, zipped Shapefile or CSV file. What is wrong with the file comes back as a
 * value; it rejects only if the file, or the register of coordinate systems, cannot be loaded.
 */
export async function readImport(file: File, options: ImportOptions): Promise<ImportResult> {
  try {
    return await read(file, options);
  } catch (error) {
    if (error instanceof ImportError) return { ok: false, problem: error.problem, reason: error.reason };
    if (error instanceof TableError) return { ok: false, problem: 'table', reason: error.reason };
    throw error;
  }
}

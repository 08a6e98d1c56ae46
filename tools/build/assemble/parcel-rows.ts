import type { MultiPolygon, Polygon } from 'geojson';
import { intersects, widen } from '#core/atlas/geometry/bounds';
import { boundsOf, partsOf } from '#core/atlas/geometry/parts';
import { median } from '#core/tables/percentile';
import type { Key } from '../definition/key';
import type { ParcelsDefinition } from '../definition/parcels';
import { refuseTooLarge } from '../limits';
import { dissolve } from '../shapes/repair';
import type { Columns } from '../sources/columns';
import { matchKeys, refuseRoundedKeys } from '../sources/match-keys';
import { readColumns } from '../sources/read-source';
import { SourceError } from '../sources/source-error';
import { hasShape, type ShapedRow, type Sources } from '../sources/sources';
import type { Row } from '../sources/table';
import { rowsOfKind } from './shaped';

/** Wider than any county, and far less than the distance to a shape whose coordinates were lost. */
const MAX_RADIUS_M = 200_000;

export interface ParcelRows {
  readonly id: string;
  readonly geometry: Polygon | MultiPolygon;
  /** The row that stands for the parcel: its shape's columns, and then its record's. */
  readonly main: Row;
  /** One such row for each record, or only `main` where there are none. */
  readonly rows: readonly Row[];
}

function groupShapes(sources: Sources, shapes: Columns, key: Key, id: string): Map<string, ShapedRow[]> {
  const idOf = shapes.text(id, key.at('key'));
  const identified = sources.keep(shapes.table, (row) => idOf(row) !== '', 'dropped: no parcel id');
  const rows = rowsOfKind(sources, { ...shapes.table, rows: identified }, 'polygon');
  if (rows.length === 0) throw new SourceError(shapes.table.file, 'it holds no parcel with an id and a shape.');

  const corners = rows.map(({ geometry }) => boundsOf(geometry));
  const [lon, lat] = [median(corners.map(([west]) => west)), median(corners.map(([, south]) => south))];
  const area = widen([lon, lat, lon, lat], MAX_RADIUS_M);
  const isNear = (row: Row): row is ShapedRow => hasShape(row) && intersects(area, boundsOf(row.geometry));
  const groups = Map.groupBy(
    sources.keep({ ...shapes.table, rows }, isNear, 'dropped: far from the other parcels'),
    idOf,
  );
  refuseRoundedKeys(shapes.table.file, groups.keys());
  return groups;
}

/** By parcel id, its rows of the assessor's table, with the one that stands for it first. */
async function readRecords(
  sources: Sources,
  records: NonNullable<ParcelsDefinition['records']>,
  key: Key,
  ids: Iterable<string>,
): Promise<{ columns: Columns; byParcel: Map<string, Row[]> }> {
  const columns = await sources.select(records, key, readColumns);
  const byParcel = matchKeys(ids, columns.table, columns.text(records.key, key.at('key')));
  const matched = new Set([...byParcel.values()].flat());
  sources.keep(columns.table, (row) => matched.has(row), 'dropped: no parcel has its id');

  const isPreferred = columns.matches(records.prefer ?? {}, key.at('prefer'));
  const size = records.largest ? columns.numbers(records.largest, key.at('largest')) : () => 0;
  for (const rows of byParcel.values()) {
    const main = rows.reduce((best, row) =>
      (Number(isPreferred(row)) - Number(isPreferred(best)) || (size(row) ?? 0) - (size(best) ?? 0)) > 0 ? row : best,
    );
    rows.unshift(...rows.splice(rows.indexOf(main), 1));
  }
  return { columns, byParcel };
}

/** Makes one parcel of the shapes that share an id, and joins the assessor's table to it. */
export async function readParcelRows(
  definition: ParcelsDefinition,
  key: Key,
  sources: Sources,
): Promise<{ columns: Columns; parcels: ParcelRows[] }> {
  const shapes = await sources.select(definition.data, key.at('data'));
  const { file } = shapes.table;
  refuseTooLarge(shapes.table.rows.length);
  const groups = groupShapes(sources, shapes, key, definition.key);
  const records =
    definition.records && (await readRecords(sources, definition.records, key.at('records'), groups.keys()));

  const parcels = [...groups].flatMap(([id, [shape, ...others]]): ParcelRows[] => {
    if (!shape) return [];
    const whole = others[0] && dissolve([shape, ...others].flatMap((row) => partsOf(row.geometry).polygons));
    if (whole) sources.report.note(file, 'parcels made of several shapes', id);
    const own = records?.byParcel.get(id) ?? [];
    if (records && own.length === 0) sources.report.note(file, 'parcels without a record', id);
    const [main = shape, ...units] = own.map(({ place, cells }) => ({ place, cells: [...shape.cells, ...cells] }));
    return [{ id, geometry: (whole ?? shape).geometry as Polygon | MultiPolygon, main, rows: [main, ...units] }];
  });
  const columns = [...shapes.table.columns, ...(records?.columns.table.columns ?? [])];
  const title = records ? `${file} or ${records.columns.table.file}` : file;
  return { parcels, columns: sources.columnsOf({ file: title, columns, rows: parcels.flatMap(({ rows }) => rows) }) };
}

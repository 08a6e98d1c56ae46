import { existsSync, globSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { UserError } from '../../cli/user-error';
import type { SourceFile } from '../definition/data';
import { Key } from '../definition/key';
import { withProgress } from '../progress';
import { Report } from '../report';
import { commonestKind, type ShapeKind } from '../shapes/kind';
import { checkShapes, isProjected } from '../sources/check-shapes';
import { CSV_EXTENSIONS } from '../sources/read-csv';
import { readColumns, readShapes, SOURCE_EXTENSIONS, type ReadSource } from '../sources/read-source';
import { LayerChoice } from '../sources/source-error';
import { hasShape } from '../sources/sources';
import type { Table } from '../sources/table';
import { titleOf, wordsOf } from './names';

type Source = Pick<SourceFile, 'file' | 'layer' | 'crs'>;

export interface Found {
  readonly source: Source;
  /** The words of its file's or layer's name. */
  readonly name: string;
  readonly title: string;
  readonly table: Table;
  /** Absent for a table without shapes. */
  readonly kind?: ShapeKind;
}

export interface Survey {
  readonly shapes: Found[];
  readonly tables: Found[];
  /** By file, why it cannot be used. */
  readonly skipped: Map<string, string>;
}

const NOT_DATA = /^(portal(\.schema)?|package(-lock)?)\.json$|^(readme|licen[sc]e)/i;
const SPREADSHEETS = ['.xls', '.xlsx', '.ods'];

function listData(folder: string): string[] {
  const isSidecar = (file: string): boolean =>
    /\.dbf$/i.test(file) && ['shp', 'SHP'].some((extension) => existsSync(join(folder, file.slice(0, -3) + extension)));
  return globSync('**/*.*', { cwd: folder, exclude: ['**/node_modules/**', '**/__MACOSX/**'] })
    .filter((file) => [...SOURCE_EXTENSIONS, ...SPREADSHEETS].includes(extname(file).toLowerCase()))
    .filter((file) => !NOT_DATA.test(basename(file)) && !isSidecar(file) && statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll('\\', '/'))
    .sort();
}

async function readFound(folder: string, source: Source, read: ReadSource, crs?: string): Promise<Found> {
  const raw = await read(join(folder, source.file), source, new Key(source.file));
  if (crs && isProjected(raw)) return readFound(folder, { ...source, crs }, read);
  const table = checkShapes(raw, new Report());
  const shapes = table.rows.filter(hasShape);
  const named = source.layer ?? source.file;
  const stem = basename(named, extname(named));
  return {
    source,
    name: wordsOf(stem),
    title: titleOf(stem),
    table,
    kind: shapes[0] && commonestKind(shapes),
  };
}

async function look(folder: string, source: Source, crs: string | undefined, survey: Survey): Promise<void> {
  try {
    // A table may be the assessor's, whatever its coordinates turn out to be.
    if (CSV_EXTENSIONS.includes(extname(source.file).toLowerCase())) {
      survey.tables.push(await readFound(folder, source, readColumns));
    }
    const found = await readFound(folder, source, readShapes, crs);
    if (found.kind) survey.shapes.push(found);
    else if (survey.tables.at(-1)?.source !== source) survey.tables.push(found);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    if (!(error instanceof LayerChoice)) survey.skipped.set(source.file, error.message);
    else for (const layer of error.layers) await look(folder, { ...source, layer }, crs, survey);
  }
}

/** Reads every layer of every file in a folder. `crs` is for those that are projected and do not say how. */
export function surveyFolder(folder: string, crs?: string): Promise<Survey> {
  const files = listData(folder);
  return withProgress('Reading', files.length, async (step) => {
    const survey: Survey = { shapes: [], tables: [], skipped: new Map() };
    for (const file of files) {
      step(basename(file));
      await look(folder, { file }, crs, survey);
    }
    return survey;
  });
}

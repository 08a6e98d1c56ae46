import type { InferInput } from 'valibot';
import { numberReader } from '#core/tables/numbers';
import { TableError } from '#core/tables/table-error';
import { findDateOrder, readDate, readYear } from '../assemble/dates';
import type { Attribute } from '../definition/layers';
import { withoutZeros } from '../sources/match-keys';
import type { Cell, Column, Table } from '../sources/table';
import { labelOf, wordsOf } from './names';
import { looksPersonal } from './personal';

type Draft = InferInput<typeof Attribute>;

export interface Profile {
  readonly name: string;
  readonly words: string;
  /** Those that are not empty. */
  readonly cells: readonly Cell[];
  /** Its distinct values, as a join would compare them. */
  readonly keys: ReadonlySet<string>;
  readonly kind: NonNullable<Draft['kind']>;
  readonly isPersonal: boolean;
}

const YEAR = /\b(year|yr|annee|ano)\b|built|blt|constru/;
const DATE = /date|fecha/;
const IDENTIFIER = /\b(id|code|codigo|zip|no|num|number|numero|map|lot|block|ref)\b/;
const TECHNICAL =
  /^(id$|fid|gid|object ?id|global ?id|(last ?)?(edit(ed)?|created) ?(date|user)|shape|st (area|length)|geom|(lat|latitude|lon|lng|long|longitude|[xy]( ?coord\w*)?)$|(stroke|fill|icon|label|style) ?(url|hash|opacity|width|color|scale|$))|^\d*$/;

/** What GIS software writes for a number that it does not have. */
const NO_DATA = -9999;

/** Text about a property that names nobody. In the parcels' own tables, other text might. */
const ABOUT_PROPERTY =
  /use|usage|\buso\b|zon|class|type|tipo|nature|style|code|section|seccion|\b(map|lot|block|id|ward)\b|district|neighbo|quartier|barrio/;
const ABOUT_PEOPLE = /name|\bnom|\b(city|state|zip|postal|cp|ville)\b/;

/** They have leading zeros, or are often nine digits long. A few that long are a university's assessed values. */
function areIdentifiers(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => cell !== '0');
  const long = filled.filter((cell) => /^\d{9,}$/.test(cell));
  return filled.some((cell) => /^0\d/.test(cell)) || long.length > filled.length / 10;
}

/** Allows for a few cells such as "n/a" or "Total", which the build leaves out and reports. */
const mostly = (cells: readonly Cell[], fits: (cell: Cell) => boolean): boolean =>
  cells.filter(fits).length >= 0.8 * cells.length;

function areNumbers(cells: readonly Cell[], decimal: Column['decimal']): boolean {
  try {
    const read = numberReader(
      cells.filter((cell) => typeof cell === 'string'),
      decimal,
    );
    const isNumber = (cell: Cell): boolean => typeof cell === 'number' || read(cell) !== undefined;
    // A "12b" among them makes them codes.
    return mostly(cells, isNumber) && cells.every((cell) => isNumber(cell) || !/\d/.test(String(cell)));
  } catch (error) {
    // Numbers that could be read two ways are published as they are written.
    if (error instanceof TableError) return false;
    throw error;
  }
}

function guessKind(words: string, cells: readonly Cell[], decimal: Column['decimal']): Profile['kind'] {
  const order = DATE.test(words) && findDateOrder(cells);
  if (typeof order === 'string' && mostly(cells, (cell) => readDate(cell, order) !== undefined)) return 'date';
  if (YEAR.test(words) && mostly(cells, (cell) => /^(0|9999)$/.test(String(cell)) || readYear(cell) !== undefined))
    return 'year';
  if (cells.every((cell) => /^https?:\/\//.test(String(cell)))) return 'link';
  const isIdentifier = IDENTIFIER.test(words) || areIdentifiers(cells.map(String));
  return !isIdentifier && areNumbers(cells, decimal) ? 'number' : 'text';
}

export function profileColumns({ columns, rows }: Table): Profile[] {
  return columns.map(({ name, decimal }, index) => {
    const cells = rows.map((row) => row.cells[index] ?? '').filter((cell) => cell !== '');
    const words = wordsOf(name);
    const keys = new Set(cells.map((cell) => withoutZeros(String(cell))));
    return { name, words, cells, keys, kind: guessKind(words, cells, decimal), isPersonal: looksPersonal(name, cells) };
  });
}

/** For tables about parcels, which are about their owners too: only what is known to be harmless. */
export function holdBackUnknownText(profiles: readonly Profile[], known: readonly (string | undefined)[]): Profile[] {
  return profiles.map((profile) => {
    const { name, words, kind } = profile;
    const isHarmless =
      known.includes(name) || (!ABOUT_PEOPLE.test(words) && (kind !== 'text' || ABOUT_PROPERTY.test(words)));
    return isHarmless ? profile : { ...profile, isPersonal: true };
  });
}

/** The first column that may be published and matches, trying the patterns in turn. */
export function findColumn(profiles: readonly Profile[], ...patterns: RegExp[]): string | undefined {
  const usable = profiles.filter(({ cells, isPersonal }) => cells.length > 0 && !isPersonal);
  return patterns.flatMap((pattern) => usable.filter(({ words }) => pattern.test(words)))[0]?.name;
}

/** Whether it says anything to a visitor, as the records that software keeps for itself do not. */
export const isInformative = ({ words, cells }: Profile): boolean => cells.length > 0 && !TECHNICAL.test(words);

function draftAttribute({ name, kind, cells }: Profile): Draft {
  const hasGaps = cells.some((cell) => Number(cell) === NO_DATA);
  return { label: labelOf(name), ...(kind !== 'text' && { kind }), ...(hasGaps && { unknown: [NO_DATA] }) };
}

export function listAttributes(profiles: readonly Profile[]): Record<string, Draft> {
  return Object.fromEntries(
    profiles
      .filter((profile) => isInformative(profile) && !profile.isPersonal)
      .map((profile) => [profile.name, draftAttribute(profile)]),
  );
}

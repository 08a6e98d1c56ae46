import { fold } from '#core/text/fold';
import { LANGUAGES } from '#core/text/text';
import type { Cell } from '../sources/table';

export type DateOrder = 'mdy' | 'dmy';

const YEAR_FIRST = /^(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))(?:$|[T ])/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})(?:$|[T ])/;
const NAMED_MONTH = /^(?:(\d\d?) (?:de )?([a-z]{3,})|([a-z]{3,}) (\d\d?)) (?:de )?(\d{4})$/;

/** For each month, its names. */
const MONTHS = Array.from({ length: 12 }, (_, month) =>
  LANGUAGES.map((language) => fold(new Date(2000, month, 15).toLocaleString(language, { month: 'long' }))),
);

const DAY_MS = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);

const dayOf = (time: number | string): string | undefined => (new Date(time).toJSON() as string | null)?.slice(0, 10);

function iso(year = '', month = '', day = ''): string | undefined {
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  // `Date` rolls 30 February over into March.
  return dayOf(date) === date ? date : undefined;
}

function readNamedMonth(written: string): string | undefined {
  const match = NAMED_MONTH.exec(fold(written));
  if (!match) return undefined;
  const month = MONTHS.findIndex((names) => names.some((name) => name.startsWith(match[2] ?? match[3] ?? '')));
  return iso(match[5], String(month + 1), match[1] ?? match[4]);
}

/** An ISO date, or undefined for anything else, two-digit years among them. */
export function readDate(cell: Cell, order: DateOrder): string | undefined {
  const written = String(cell);
  // ArcGIS counts milliseconds from 1970, and spreadsheets count days.
  if (/^-?\d{11,13}$/.test(written)) return dayOf(Number(cell));
  if (/^\d{5}$/.test(written)) return dayOf(SPREADSHEET_EPOCH + Number(cell) * DAY_MS);
  const plain = YEAR_FIRST.exec(written);
  if (plain) return iso(plain[1], plain[2] ?? plain[4], plain[3] ?? plain[5]);
  const [, first, second, year] = YEAR_LAST.exec(written) ?? [];
  if (!year) return readNamedMonth(written);
  return order === 'mdy' ? iso(year, first, second) : iso(year, second, first);
}

/** The order that a column's dates prove, or else one of them that could be read both ways. */
export function findDateOrder(cells: Iterable<Cell>): DateOrder | { readonly ambiguous: Cell } {
  const proven = new Set<DateOrder>();
  let ambiguous: Cell | undefined;
  for (const cell of cells) {
    const [mdy, dmy] = [readDate(cell, 'mdy'), readDate(cell, 'dmy')];
    if (mdy === dmy) continue;
    if (mdy && dmy) ambiguous ??= cell;
    else if (proven.add(mdy ? 'mdy' : 'dmy').size > 1) return { ambiguous: cell };
  }
  return [...proven][0] ?? (ambiguous === undefined ? 'mdy' : { ambiguous });
}

/** Registers write 0 for a year that they do not know, and a spreadsheet may write 1,920. */
export function readYear(cell: Cell): number | undefined {
  const [, thousands, rest] = /^([12])[,.\s]?(\d{3})(?:[.,]0+)?$/.exec(String(cell)) ?? [];
  return rest ? Number(`${thousands ?? ''}${rest}`) : undefined;
}

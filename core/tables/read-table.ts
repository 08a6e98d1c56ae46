import Papa from 'papaparse';
import { text } from '../text/text';
import { median } from './percentile';
import { TableError } from './table-error';

export interface Table {
  readonly separator: string;
  readonly columns: readonly string[];
  /** `line` is the row's number in a spreadsheet. Every column has a cell, trimmed. */
  readonly rows: readonly { readonly line: number; readonly cells: Readonly<Record<string, string>> }[];
}

interface Line {
  readonly line: number;
  readonly fields: readonly string[];
}

/** The comma is last, and so loses a tie: it also turns up in titles and in numbers. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 200;

const EMPTY = text('The table is empty.', 'Le tableau est vide.', 'La tabla está vacía.');
const OPEN_QUOTE = text(
  'Line {line} has a quotation mark that is not closed properly.',
  'La ligne {line} contient un guillemet mal fermé.',
  'La línea {line} tiene unas comillas mal cerradas.',
);
const TOO_WIDE = text(
  'Line {line} has more cells than the table has columns. Put quotation marks around values that hold a "{separator}".',
  'La ligne {line} a plus de cellules que le tableau n’a de colonnes. Mettez entre guillemets les valeurs qui contiennent « {separator} ».',
  'La línea {line} tiene más celdas que columnas tiene la tabla. Ponga entre comillas los valores que contengan «{separator}».',
);

/** How far to the right a row has anything. Spreadsheets pad titles and blank rows to the table's width. */
const reach = ({ fields }: Line): number => fields.findLastIndex((field) => field !== '') + 1;

/** The one that splits the most rows alike. Papa's own guess is thrown by a title row or by decimal commas. */
function findSeparator(content: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(content, { delimiter, preview: SAMPLE_ROWS, skipEmptyLines: true });
    const usual = median(data.map((fields) => fields.length));
    return usual > 1 ? data.filter((fields) => fields.length === usual).length : 0;
  });
  const best = Math.max(...scores);
  return (best > 0 && SEPARATORS[scores.indexOf(best)]) || ',';
}

/** The first row that is as wide as most: what stands above it is a title. */
function findHeader(lines: readonly Line[]): number {
  const reaches = lines.slice(0, SAMPLE_ROWS).map(reach);
  const usual = Math.max(median(reaches), Math.min(2, Math.max(...reaches)));
  const first = reaches.findIndex((width) => width >= usual);
  const hasNumber = (index: number): boolean =>
    lines[index]?.fields.some((field) => /^[-\d., ]+$/.test(field)) ?? false;
  // A header that leaves its last columns unnamed is narrower than its rows.
  return (reaches[first - 1] ?? 0) > usual / 2 && hasNumber(first) && !hasNumber(first - 1) ? first - 1 : first;
}

function distinctNames(fields: readonly string[]): string[] {
  const names = new Set<string>();
  fields.forEach((field, index) => names.add(field && !names.has(field) ? field : `${field} (${index + 1})`.trim()));
  return [...names];
}

/**
 * Reads CSV as offices save it: with any usual separator, a `sep=` line, a title, blank rows or a repeated header.
 * Give `names` for a table that has no header. Throws a {@link TableError}.
 */
export function readTable(content: string, names?: readonly string[]): Table {
  const [hint = '', declared] = /^"?sep=(.)"?\r?\n/i.exec(content) ?? [];
  // Papa expects one kind of line end, and files that were pasted together have several.
  const body = content.slice(hint.length).replace(/\r\n?/g, '\n');
  const separator = declared ?? findSeparator(body);
  const firstLine = hint ? 2 : 1;
  const { data, errors } = Papa.parse<string[]>(body, { delimiter: separator, newline: '\n' });
  if (errors[0]) throw new TableError(OPEN_QUOTE, { line: String((errors[0].row ?? 0) + firstLine) });

  const lines = data
    .map((fields, index) => ({ line: index + firstLine, fields: fields.map((field) => field.trim()) }))
    .filter((line) => reach(line) > 0);
  if (lines.length === 0) throw new TableError(EMPTY);

  const start = names ? -1 : findHeader(lines);
  const header = names ?? lines[start]?.fields ?? [];
  const columns = distinctNames(header);
  const rows = lines.slice(start + 1).filter(({ fields }) => header.some((name, index) => fields[index] !== name));
  const wide = rows.find((line) => reach(line) > columns.length);
  if (wide) throw new TableError(TOO_WIDE, { line: String(wide.line), separator });

  return {
    separator,
    columns,
    rows: rows.map(({ line, fields }) => ({
      line,
      cells: Object.fromEntries(columns.map((column, index) => [column, fields[index] ?? ''])),
    })),
  };
}

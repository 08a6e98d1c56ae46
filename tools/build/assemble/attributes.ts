import type { Attribute, Attributes } from '#core/atlas/catalogue';
import type { Key } from '../definition/key';
import type { AttributeDefinition } from '../definition/layers';
import type { Report } from '../report';
import type { Columns, Reader } from '../sources/columns';
import type { Cell } from '../sources/table';
import { findDateOrder, readDate, readYear } from './dates';

type Listed = Readonly<Record<string, AttributeDefinition>>;

/** Only web addresses may become links: a `javascript:` one would run. */
export function webAddress(value: Cell): string | undefined {
  const url = URL.parse(String(value));
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}

function parserOf(
  columns: Columns,
  name: string,
  { kind, order }: AttributeDefinition,
  key: Key,
): Reader<Cell | undefined> {
  const cell = columns.cell(name, key);
  switch (kind) {
    case 'text':
      return (row) => String(cell(row));
    case 'link':
      return (row) => webAddress(cell(row));
    case 'number':
    case 'money':
      return columns.numbers(name, key);
    case 'year':
      return (row) => readYear(cell(row));
    case 'date': {
      const found = order ?? findDateOrder(new Set(columns.table.rows.map(cell)));
      if (typeof found === 'string') return (row) => readDate(cell(row), found);
      throw key.at('order').expected(`"mdy" or "dmy", since the column leaves "${found.ambiguous}" open`, 'none');
    }
  }
}

/** Reads the attributes that the definition lists, and no others. A value of the wrong kind is reported and left out. */
export function attributeReader(columns: Columns, listed: Listed, key: Key, report: Report): Reader<Attributes> {
  const readers = Object.entries(listed).map(([name, attribute]) => {
    const { file } = columns.find(name, key.at(name));
    const [cell, parse] = [columns.cell(name, key), parserOf(columns, name, attribute, key.at(name))];
    const unknown = new Set(['', ...attribute.unknown.map(String), ...(attribute.kind === 'year' ? ['0'] : [])]);
    const read: Reader<[string, Cell][]> = (row) => {
      if (unknown.has(String(cell(row)))) return [];
      const value = parse(row);
      if (value === undefined)
        report.note(file, `left out of ${name}: not a ${attribute.kind} value`, `"${cell(row)}"`);
      return value === undefined || unknown.has(String(value)) ? [] : [[name, value]];
    };
    return read;
  });
  return (row) => Object.fromEntries(readers.flatMap((read) => read(row)));
}

export function describeAttributes(listed: Listed): Attribute[] {
  return Object.entries(listed).map(([key, { label, kind, unit }]) => ({ key, label, kind, unit }));
}

import type { InferInput } from 'valibot';
import type { Parcels } from '../definition/parcels';
import { findColumn, holdBackUnknownText, listAttributes, profileColumns, type Profile } from './guess-columns';
import type { Found } from './survey';

export const PARCELS = /parcel|cadast|catast|\b(tax ?)?lots?\b|predio|propert/;
const NOT_PARCELS = /index|sheet|easement|parking|section/;
const PARCEL_ID = /parcel|\b(pin|apn|pid|idu|ml)\b|map ?(par|lot)|\bref|\bloc id/;
const ROW_NUMBER = /^(fid|gid|object ?id|global ?id)/;
const SITE_ADDRESS = [
  /^((site|situs|prop|property) ?(addr|address|location)|situs|location)$/,
  /^(full )?(addr|address|adresse|direccion)$/,
];

interface Link {
  readonly records: Found;
  readonly ours: string;
  readonly theirs: string;
  readonly shared: number;
}

/** The polygons that are named like parcels, or else the most numerous. */
export function findParcels(found: readonly Found[]): Found | undefined {
  const polygons = found
    .filter(({ kind }) => kind === 'polygon')
    .sort((a, b) => b.table.rows.length - a.table.rows.length);
  return polygons.find(({ name }) => PARCELS.test(name) && !NOT_PARCELS.test(name)) ?? polygons[0];
}

/** Columns that tell nearly all parcels apart, the likeliest first. Measurements do too, and are no ids. */
function candidateKeys(profiles: readonly Profile[], rows: number): Profile[] {
  const rank = ({ words }: Profile): number =>
    PARCEL_ID.test(words) ? 0 : ROW_NUMBER.test(words) ? 3 : /\bid\b/.test(words) ? 1 : 2;
  return profiles
    .filter((profile) => !profile.isPersonal && !/name|\bnom|area|surf|shape|valu/.test(profile.words))
    .filter((profile) => profile.keys.size >= 0.7 * rows)
    .sort((a, b) => rank(a) - rank(b));
}

/** Any two files that number their rows from 1 share those numbers, so such columns must also be named alike. */
function sharedKeys(ours: Profile, theirs: Profile): number {
  const { keys } = ours;
  const isCounter = [...keys].every((key) => Number(key) <= 2 * keys.size);
  const isNamedAlike = ours.words === theirs.words || PARCEL_ID.test(theirs.words);
  if (ROW_NUMBER.test(ours.words) || (isCounter && !isNamedAlike)) return 0;
  return [...theirs.keys].filter((key) => keys.has(key)).length;
}

/** The table that knows the most parcels by one of their keys, and among equals the one that says the most. */
function findRecords(keys: readonly Profile[], tables: readonly Found[], rows: number): Link | undefined {
  const links = tables.flatMap((records) =>
    profileColumns(records.table).flatMap((theirs) =>
      keys.map((ours) => ({ records, ours: ours.name, theirs: theirs.name, shared: sharedKeys(ours, theirs) })),
    ),
  );
  return links
    .filter(({ shared }) => shared >= rows / 2)
    .sort((a, b) => b.shared - a.shared || b.records.table.columns.length - a.records.table.columns.length)[0];
}

/** Ids such as "ROAD" or "---" that many shapes share, in a town that numbers its lots. As one parcel they abut everything. */
function findFillers({ cells }: Profile): string[] {
  const wordy = cells.map(String).filter((id) => !/\d/.test(id));
  if (wordy.length > cells.length / 2) return [];
  return [...Map.groupBy(wordy, (id) => id)].filter(([, shapes]) => shapes.length > 1).map(([id]) => id);
}

export interface ParcelsDraft {
  /** Values of the id that mark no parcel, and are left out. */
  readonly fillers: readonly string[];
  readonly parcels: InferInput<typeof Parcels>;
  readonly records?: Found;
  readonly profiles: readonly Profile[];
}

/** Undefined if no column can be the parcels' id. */
export function draftParcels(shapes: Found, tables: readonly Found[]): ParcelsDraft | undefined {
  const own = profileColumns(shapes.table);
  const keys = candidateKeys(own, shapes.table.rows.length);
  const link = findRecords(keys, tables, shapes.table.rows.length);
  const key = link?.ours ?? keys[0]?.name;
  if (!key) return undefined;

  // Where both files have a column of one name, the build reads that of the shapes.
  const joined = link
    ? profileColumns(link.records.table).filter(({ name }) => !own.some((ours) => ours.name === name))
    : [];
  const all = [...own, ...joined].filter(({ name }) => name !== key && name !== link?.theirs);
  const address = findColumn(all, ...SITE_ADDRESS);
  const profiles = holdBackUnknownText(all, [address]);
  const fillers = own.filter(({ name }) => name === key).flatMap(findFillers);
  const parcels = {
    data: { ...shapes.source, ...(fillers.length > 0 && { where: { [key]: { not: fillers } } }) },
    key,
    records: link && { ...link.records.source, key: link.theirs },
    address: address && `{${address}|title}`,
    yearBuilt: findColumn(
      profiles.filter(({ kind }) => kind === 'year'),
      /built|blt|constru/,
      /^(year|yr|annee|ano)$/,
    ),
    attributes: listAttributes(profiles),
  };
  return { parcels, fillers, records: link?.records, profiles };
}

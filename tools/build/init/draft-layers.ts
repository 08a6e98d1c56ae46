import type { InferInput } from 'valibot';
import type { BaseRole } from '#core/atlas/tiles';
import type { Definition } from '../definition/definition';
import type { ShapeKind } from '../shapes/kind';
import { PARCELS } from './draft-parcels';
import { findColumn, holdBackUnknownText, listAttributes, profileColumns, type Profile } from './guess-columns';
import { toId } from './names';
import type { Found } from './survey';

type Draft = InferInput<typeof Definition>;
type Places = NonNullable<Draft['places']>;

/** What a file is, going by its name and its shapes. */
const ROLES: readonly (readonly [Exclude<BaseRole, 'labels'>, ShapeKind, RegExp])[] = [
  ['rail', 'line', /\brail|ferr[eo]/],
  ['streets', 'line', /street|road|center ?line|centre ?line|\b(voies?|rues?|routes?|calles?)\b/],
  ['water', 'polygon', /water ?bod|^(water|hydro\w*)$|river|lake|\beaux?\b|\b(aguas?|rios?)\b/],
  ['buildings', 'polygon', /building|footprint|batiment|\bbati\b|edificio/],
  ['green', 'polygon', /\b(parks?|parcs?|parques?)\b|open ?space|cemeter/],
  ['boundary', 'polygon', /(town|city|municipal) ?(boundar|limit)|^(boundary|commune|municipio)$/],
];
const ZONING = /zoning|zonage|zonificacion/;
const FLOODING = /flood|inond|inunda/;
const ADDRESSES = /address|adresse|direccion/;
const PROPER_NAMES = [/^(name|nom|nombre|label|libelle|title|tex)$/, /name|\bnom|street|\b(rue|voie|calle)\b/];
const NAMES = [...PROPER_NAMES, /zon|district|ward|type|code/];

const YES_OR_NO = /^([tfyn]|true|false|yes|no|oui|non|s[ií])$/i;

export interface LayersDraft extends Required<Pick<Draft, 'layers' | 'base' | 'places'>> {
  readonly zoningLayer?: string;
  readonly keyLayers: string[];
  readonly profiles: ReadonlyMap<Found, readonly Profile[]>;
}

function profilesOf({ name, table }: Found): Profile[] {
  const profiles = profileColumns(table);
  return PARCELS.test(name) || ADDRESSES.test(name)
    ? holdBackUnknownText(profiles, [findColumn(profiles, ADDRESSES)])
    : profiles;
}

/** The columns that could name a feature, the fullest first. A flood map's `DUAL_ZONE` holds only T and F. */
function nameColumns(profiles: readonly Profile[]): Profile[] {
  return profiles
    .filter(({ kind, cells }) => kind === 'text' && !cells.every((cell) => YES_OR_NO.test(String(cell))))
    .sort((a, b) => b.cells.length - a.cells.length);
}

/** House numbers and the like are nothing that a visitor would search for. */
const holdsWords = ({ cells }: Profile): boolean =>
  cells.filter((cell) => /\p{L}{3}/u.test(String(cell))).length > cells.length / 2;

function placeKind({ name, kind }: Found, role?: BaseRole): Places[number]['kind'] | undefined {
  if (role === 'streets') return 'street';
  if (/neighbo|quartier|lieux? dit|barrio/.test(name)) return 'neighbourhood';
  return kind === 'point' || role === 'green' ? 'place' : undefined;
}

/** Makes each file with shapes a layer, a part of the base map or a list of addresses. */
export function draftLayers(files: readonly Found[]): LayersDraft {
  const draft = { layers: [] as LayersDraft['layers'], base: {} as LayersDraft['base'], places: [] as Places };
  const profiles = new Map(files.map((found) => [found, profilesOf(found)]));
  const ids = new Set(['parcels']);
  let zoningLayer: string | undefined;

  for (const [found, columns] of profiles) {
    const { source: data, kind, title } = found;
    const address = kind === 'point' && ADDRESSES.test(found.name) && findColumn(columns, /full/, ADDRESSES);
    if (address) {
      draft.places.push({ kind: 'address', data, label: `{${address}|title}` });
      continue;
    }
    const name = findColumn(nameColumns(columns), ...NAMES);
    const [role] = ROLES.find(([, shape, pattern]) => shape === kind && pattern.test(found.name)) ?? [];
    if (role) (draft.base[role] ??= []).push({ data, name });
    const searched = placeKind(found, role);
    const label = findColumn(nameColumns(columns).filter(holdsWords), ...PROPER_NAMES);
    if (searched && label) draft.places.push({ kind: searched, data, label });
    if (role && role !== 'green') continue;

    const plain = toId(title) || 'layer';
    const id = ids.has(plain) ? `${plain}-${ids.size}` : plain;
    ids.add(id);
    const applies = kind === 'polygon' && !role && !PARCELS.test(found.name);
    if (applies && name && ZONING.test(found.name)) zoningLayer ??= id;
    draft.layers.push({
      id,
      title: title || id,
      data,
      name,
      applies,
      attributes: listAttributes(columns),
    });
  }
  const keyLayers = draft.layers.filter((layer) => 'applies' in layer && layer.applies && FLOODING.test(layer.id));
  return { ...draft, zoningLayer, keyLayers: keyLayers.map(({ id }) => id), profiles };
}

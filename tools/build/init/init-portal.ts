import { existsSync, statSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { toJsonSchema } from '@valibot/to-json-schema';
import type { InferInput } from 'valibot';
import { enclose, intersects, widen } from '#core/atlas/geometry/bounds';
import { boundsOf } from '#core/atlas/geometry/parts';
import type { Bounds } from '#core/atlas/mercator';
import type { Language } from '#core/text/text';
import type { UnitSystem } from '#core/text/units';
import { UserError } from '../../cli/user-error';
import { Translated, Where } from '../definition/basics';
import { Data } from '../definition/data';
import { Definition } from '../definition/definition';
import { DEFINITION_FILE } from '../definition/read-definition';
import { figure, some } from '../report';
import { hasShape } from '../sources/sources';
import { REACH_M } from '../town';
import { draftLayers } from './draft-layers';
import { draftParcels, findParcels } from './draft-parcels';
import { isInformative, type Profile } from './guess-columns';
import { toId } from './names';
import { surveyFolder, type Found, type Survey } from './survey';

export interface InitOptions {
  readonly name?: string;
  readonly language: Language;
  readonly units?: UnitSystem;
  readonly crs?: string;
}

const SCHEMA_FILE = 'portal.schema.json';

/** Roughly the contiguous United States. */
const IMPERIAL: Bounds = [-125, 25, -67, 49];

const extentOf = ({ table }: Found): Bounds =>
  enclose(table.rows.filter(hasShape).map(({ geometry }) => boundsOf(geometry)));

function writeJson(file: string, content: unknown): void {
  writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`);
}

/** Checks that JSON Schema cannot express are left to the build. */
function jsonSchema(): object {
  return toJsonSchema(Definition, { typeMode: 'input', errorMode: 'ignore', definitions: { Translated, Where, Data } });
}

function heldBack({ source }: Found, profiles: readonly Profile[]): string[] {
  const names = profiles.filter((profile) => profile.isPersonal && isInformative(profile)).map(({ name }) => name);
  return names.length > 0 ? [`${source.file}: not published, as they may be personal: ${names.join(', ')}`] : [];
}

function unused({ shapes, tables, skipped }: Survey, used: readonly Found[]): string[] {
  const reasons = new Map([
    ...tables.map(
      ({ source: { file } }) => [file, `${file}: it has no shapes. A "join" or "places" can still use it.`] as const,
    ),
    ...shapes.map(({ source: { file } }) => [file, `${file}: it lies far from the parcels.`] as const),
    ...skipped,
  ]);
  for (const { source } of used) reasons.delete(source.file);
  return [...reasons.values()].map((reason) => `Skipped ${reason}`);
}

/** Writes a first portal.json for the files in a folder, with its JSON Schema. Returns what it found, as lines. */
export async function initPortal(folder: string, options: InitOptions): Promise<string[]> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`${folder} is not a folder.`);
  const file = join(folder, DEFINITION_FILE);
  if (existsSync(file)) throw new UserError(`${file} exists already. Move it away to start again.`);

  const survey = await surveyFolder(folder, options.crs);
  const shapes = findParcels(survey.shapes);
  const draft = shapes && draftParcels(shapes, survey.tables);
  if (!shapes || !draft) {
    const lack = shapes
      ? `No column of ${shapes.source.file} can be the parcels' id.`
      : `No file in ${folder} holds polygons that could be parcels.`;
    throw new UserError([...survey.skipped.values(), lack].join('\n'));
  }

  const extent = extentOf(shapes);
  const near = survey.shapes.filter(
    (other) =>
      other !== shapes && other.source !== draft.records?.source && intersects(widen(extent, REACH_M), extentOf(other)),
  );
  const { zoningLayer, keyLayers, profiles, ...contents } = draftLayers(near);
  const name = options.name ?? basename(resolve(folder)).replace(/^./u, (letter) => letter.toUpperCase());
  const definition: InferInput<typeof Definition> = {
    $schema: `./${SCHEMA_FILE}`,
    format: 1,
    id: toId(name.toLowerCase()) || 'town',
    name,
    language: options.language,
    units: options.units ?? (intersects(IMPERIAL, extent) ? 'imperial' : 'metric'),
    parcels: { ...draft.parcels, zoningLayer, keyLayers },
    ...contents,
  };
  writeJson(join(folder, SCHEMA_FILE), jsonSchema());
  writeJson(file, definition);

  const { key, records } = draft.parcels;
  return [
    `Parcels: ${shapes.source.file}, ${figure(shapes.table.rows.length)} shapes, by "${key}"`,
    ...(draft.fillers.length > 0 ? [`Left out, as they seem to be no parcels: ${some(draft.fillers, 10)}`] : []),
    records ? `Records: ${records.file}, by "${records.key}"` : 'Records: no table shares its ids with the parcels',
    `Layers: ${contents.layers.map(({ id }) => id).join(', ') || 'none'}`,
    `Base map: ${Object.keys(contents.base).join(', ') || 'none'}`,
    ...heldBack(draft.records ?? shapes, draft.profiles),
    ...[...profiles].flatMap(([other, columns]) => heldBack(other, columns)),
    ...unused(survey, [shapes, ...near, ...(draft.records ? [draft.records] : [])]),
    `\nWrote ${file}. Check its titles and attributes. Then add what no file says: the data's "date",`,
    `"mailing" for labels, and as "keywords" the other names that visitors use for each layer.`,
    `To see it: npx lotline start --portal ${folder}`,
  ];
}

import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { exclusively } from '../app/exclusively';
import { WORK_FOLDER } from '../app/paths';
import type { BuiltPortal } from '../stack/site';
import { listFiles } from './definition/list-files';
import { DEFINITION_FILE, readDefinition, type Portal } from './definition/read-definition';
import { codeDigest, digest, PICTURE_CODE } from './digest';
import { locateSources, type SourceOptions } from './sources/locate';
import { withSidecars } from './sources/shapefile-parts';
import type { Outcome } from './write-build';

export interface BuildOptions extends SourceOptions {
  /** The folder that holds portal.json. */
  readonly portal: string;
}

/** The last good build, and a digest of all that it was made from. */
interface Latest extends Outcome {
  readonly format: 1;
  readonly inputs: string;
}

const LATEST = 'latest.json';
const BUILD_CODE = ['tools/build/**', 'core/{atlas,tables,text}/**', 'package-lock.json', ...PICTURE_CODE];

function digestInputs(portal: Portal, sourceFolder: string): string {
  const { logo } = portal.definition;
  if (logo && !existsSync(resolve(portal.folder, logo))) {
    throw portal.root.at('logo').expected(`a file in ${portal.folder}`, `no "${logo}"`);
  }
  const files = [
    ...[DEFINITION_FILE, ...(logo ? [logo] : [])].map((file) => resolve(portal.folder, file)),
    ...[...listFiles(portal).keys()].flatMap((file) => withSidecars(resolve(sourceFolder, file))),
  ];
  return digest([codeDigest(BUILD_CODE), ...files.map((file) => digest([readFileSync(file)]))]);
}

function readLatest(home: string): Latest | undefined {
  const file = join(home, LATEST);
  const latest = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Latest) : undefined;
  return latest && existsSync(join(home, latest.hash)) ? latest : undefined;
}

/** Builds beside the last good one, and takes its place only once it is whole. */
async function rebuild(portal: Portal, sourceFolder: string, home: string, inputs: string): Promise<Latest> {
  const previous = readLatest(home);
  if (previous?.inputs === inputs) return previous;
  // The previous build stays, since another process may be copying it.
  for (const name of readdirSync(home)) {
    if (![LATEST, '.lock', previous?.hash].includes(name)) rmSync(join(home, name), { recursive: true });
  }
  const draft = join(home, 'draft');
  try {
    const { writeBuild } = await import('./write-build');
    const latest: Latest = { format: 1, inputs, ...(await writeBuild(portal, sourceFolder, draft)) };
    if (latest.hash !== previous?.hash) renameSync(draft, join(home, latest.hash));
    writeFileSync(join(home, 'next.json'), JSON.stringify(latest));
    renameSync(join(home, 'next.json'), join(home, LATEST));
    return latest;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/**
 * Turns a town's files into static assets, unless the last build was made from the same definition, sources and code.
 * Rejects with a `UserError` for anything that the operator can mend, and then leaves the last good build as it was.
 */
export async function buildPortal(options: BuildOptions): Promise<BuiltPortal & Outcome & { readonly id: string }> {
  const portal = readDefinition(options.portal);
  const { id } = portal.definition;
  const sourceFolder = await locateSources(portal, options);
  const inputs = digestInputs(portal, sourceFolder);
  const origin = digest([resolve(options.portal), options.data === undefined ? '' : sourceFolder]);
  const home = join(WORK_FOLDER, 'builds', `${id}-${origin}`);
  const { hash, summary, report } = await exclusively(home, () => rebuild(portal, sourceFolder, home, inputs));
  return { id, folder: join(home, hash), hash, summary, report };
}

import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { exclusively } from '../../app/exclusively';
import { WORK_FOLDER } from '../../app/paths';
import { codeDigest, digest } from '../digest';
import type { Definition } from '../definition/definition';
import { listFiles } from '../definition/list-files';
import type { Portal } from '../definition/read-definition';
import { downloadAgain, downloadMissing } from './download';

export interface SourceOptions {
  /** Read the sources from this folder, and download nothing. */
  readonly data?: string;
  /** Download them again. */
  readonly refresh?: boolean;
}

async function generate(town: NonNullable<Definition['generate']>): Promise<string> {
  const home = join(WORK_FOLDER, 'generated', `${town.seed}-${town.parcels}`);
  const folder = join(home, codeDigest(['tools/sample/**']));
  if (existsSync(folder)) return folder;
  return exclusively(home, async () => {
    if (existsSync(folder)) return folder;
    const draft = join(home, 'draft');
    rmSync(draft, { recursive: true, force: true });
    mkdirSync(draft);
    await (await import('../../sample/generate-town')).generateTown(town, draft);
    renameSync(draft, folder);
    return folder;
  });
}

async function findFolder(portal: Portal, { data, refresh }: SourceOptions): Promise<string> {
  const { download, generate: town } = portal.definition;
  if (data !== undefined) return data;
  if (town) return generate(town);
  if (!download) return portal.folder;

  const files = listFiles(portal);
  for (const [file, key] of files) {
    if (isAbsolute(file) || file.split(/[\\/]/).includes('..')) throw key.expected('a path under "download"', file);
  }
  const home = join(WORK_FOLDER, 'downloads', digest([JSON.stringify(download)]));
  const folder = join(home, 'files');
  await exclusively(home, () => (refresh ? downloadAgain : downloadMissing)([...files.keys()], download, folder));
  return folder;
}

/** The folder that holds all of a portal's sources, once they are downloaded or generated if need be. */
export async function locateSources(portal: Portal, options: SourceOptions): Promise<string> {
  const folder = resolve(await findFolder(portal, options));
  for (const [file, key] of listFiles(portal)) {
    if (statSync(resolve(folder, file), { throwIfNoEntry: false })?.isFile()) continue;
    throw key.expected(`a file in ${folder} (or in the folder that --data names)`, `no "${file}"`);
  }
  return folder;
}

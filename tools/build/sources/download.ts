import { createWriteStream, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../../cli/user-error';
import type { Definition } from '../definition/definition';
import { withProgress } from '../progress';
import { isShapefile, sidecarOf, SIDECARS } from './shapefile-parts';

type Download = NonNullable<Definition['download']>;

function urlOf(file: string, { from, except }: Download): string {
  return except[file] ?? `${from.replace(/\/$/, '')}/${file.split('/').map(encodeURIComponent).join('/')}`;
}

async function fetchTo(target: string, url: string, required: boolean): Promise<void> {
  try {
    const response = await fetch(url);
    if (response.status === 404 && !required) return;
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    // A sign-in or error page would otherwise be kept as the file.
    if (response.headers.get('content-type')?.startsWith('text/html')) throw new Error('the answer is a web page');
    mkdirSync(dirname(target), { recursive: true });
    await pipeline(response.body, createWriteStream(`${target}.part`));
    renameSync(`${target}.part`, target);
  } catch (error) {
    // The server refused, or the network failed. `fetch` keeps the reason in its cause.
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new UserError(`Could not download ${url}: ${message}.\nTry again, or name a copy of the files with --data.`);
  }
}

/** Fetches the files that the folder lacks. One that is there is whole, so an interrupted run goes on where it was. */
export async function downloadMissing(files: readonly string[], download: Download, folder: string): Promise<void> {
  const missing = files.filter((file) => !existsSync(join(folder, file)));
  if (missing.length === 0) return;
  await withProgress('Downloading', missing.length, async (step) => {
    for (const file of missing) {
      step(basename(file));
      const [target, url] = [join(folder, file), urlOf(file, download)];
      for (const { extension, required } of isShapefile(file) ? SIDECARS : []) {
        await fetchTo(sidecarOf(target, extension), sidecarOf(url, extension), required);
      }
      await fetchTo(target, url, true);
    }
  });
}

/** Replaces the folder only once every file has come, so that a failure leaves the earlier copy, and never a mix. */
export async function downloadAgain(files: readonly string[], download: Download, folder: string): Promise<void> {
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  await downloadMissing(files, download, draft);
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
}

import { spawn } from 'node:child_process';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { writeIndexes } from '../app/indexes';
import { ROOT } from '../app/paths';

/** An editor writes a file in several steps, and a checkout writes many files. */
const QUIET_MS = 1000;

/** Rewrites the lists of commands, cards and panels, and the command reference, whenever their sources change. */
export function keepGeneratedFilesCurrent(signal: AbortSignal): void {
  for (const folder of ['core', 'web/src']) watch(join(ROOT, folder), { recursive: true, signal }, writeIndexes);

  // In a process of its own, since this one cannot import a command twice. The compilers report a broken one.
  const writeReference = (): unknown =>
    spawn(process.execPath, [join(ROOT, 'bin/lotline.js'), 'docs'], { stdio: 'ignore' });
  const timer = setTimeout(writeReference, QUIET_MS).unref();
  watch(join(ROOT, 'core/commands/definitions'), { recursive: true, signal }, () => timer.refresh());
}

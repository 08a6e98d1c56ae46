import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAMPLE_PORTAL } from '../app/paths';
import type { PortalFlags } from '../cli/stack-options';
import { BENCH_FOLDER } from './kit';

/** Cambridge's size, and ten times that. */
export const PARCELS = { smaller: 13_000, larger: 130_000 };

/** The sample town, grown to about this many parcels. */
export function generateTown(parcels: number): PortalFlags {
  const portal = join(BENCH_FOLDER, `town-${parcels}`);
  const sample = JSON.parse(readFileSync(join(SAMPLE_PORTAL, 'portal.json'), 'utf8')) as object;
  mkdirSync(portal, { recursive: true });
  writeFileSync(join(portal, 'portal.json'), JSON.stringify({ ...sample, generate: { seed: 1, parcels } }));
  return { portal };
}

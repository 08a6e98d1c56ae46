import { join, resolve } from 'node:path';
import { compile } from '../app/compile';
import { SAMPLE_PORTAL, WORK_FOLDER } from '../app/paths';
import { buildPortal } from '../build/build-portal';
import type { PortalFlags, StackFlags } from '../cli/stack-options';
import { assembleSite } from './site';
import { startStack, type Stack, type StackOptions } from './stack';
import { localVariables } from './variables';

/** Compiles and builds what is missing, and returns the folder of static assets. */
export async function prepareSite({ portal = SAMPLE_PORTAL, data }: PortalFlags): Promise<string> {
  await compile();
  const built = await buildPortal({ portal, data });
  console.log(`${built.summary}. The "build" command lists what was dropped or repaired.`);
  return assembleSite(built);
}

export async function prepareStack(flags: StackFlags): Promise<StackOptions> {
  const stateFolder = resolve(flags.state ?? join(WORK_FOLDER, 'state', String(flags.port)));
  // Before the build, so that a mistake in them shows at once.
  const variables = localVariables(flags, stateFolder);
  return { port: flags.port, site: await prepareSite(flags), stateFolder, variables };
}

export async function launch(flags: StackFlags): Promise<Stack> {
  return startStack(await prepareStack(flags));
}

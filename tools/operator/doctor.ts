import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Checkup } from '#core/operator/api';
import type { StackFlags } from '../cli/stack-options';
import { launch } from '../stack/launch';
import { callOperatorApi, type RunningPortal } from './operator-api';

/** The Worker runs the checks, because only it has the deployment's secrets and its VPC binding. */
export function checkPortal(portal: RunningPortal): Promise<Checkup> {
  console.error('Testing the way to the model, with three short calls…');
  return callOperatorApi(portal, 'POST', 'doctor');
}

/** Tests a model from this machine, through a local stack that lasts only as long as that. */
export async function checkModel(flags: Omit<StackFlags, 'port'>): Promise<Checkup> {
  const state = mkdtempSync(join(tmpdir(), 'lotline-doctor-'));
  try {
    const stack = await launch({ ...flags, port: 0, state });
    return await checkPortal({ url: stack.url, token: stack.operatorToken }).finally(() => stack.stop());
  } finally {
    rmSync(state, { recursive: true, force: true, maxRetries: 5 });
  }
}

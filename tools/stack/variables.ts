import { resolve } from 'node:path';
import { readSettings } from '#core/operator/settings';
import { SAMPLE_PORTAL } from '../app/paths';
import type { StackFlags } from '../cli/stack-options';
import { UserError } from '../cli/user-error';
import { loadReplays } from '../eval/recordings';
import { fromEnvironment, localSecrets, MODEL_SECRETS } from './secrets';
import type { StackOptions } from './stack';

/** The Worker's variables on the local stack. Throws where they would leave the assistant misconfigured. */
export function localVariables(flags: StackFlags, stateFolder: string): StackOptions['variables'] {
  const modelUrl = flags.var?.MODEL_URL ?? flags.modelUrl;
  const variables = {
    MODEL_PROVIDER: flags.demo ? 'replay' : modelUrl ? 'openai' : 'builtin',
    ...(modelUrl && { MODEL_URL: modelUrl }),
    ...(flags.model && { MODEL_NAME: flags.model }),
    // Refusing other hosts keeps a web page from reaching this stack by DNS rebinding.
    ALLOWED_HOSTS: 'localhost,127.0.0.1',
    ...localSecrets(stateFolder),
    ...fromEnvironment(MODEL_SECRETS),
    ...flags.var,
  };

  if (variables.MODEL_PROVIDER === 'replay') {
    if (resolve(flags.portal ?? SAMPLE_PORTAL) !== SAMPLE_PORTAL) {
      throw new UserError('The recordings are of the sample town, so they cannot be replayed with another --portal.');
    }
    Object.assign(variables, { REPLAYS: JSON.stringify(loadReplays()) });
  }
  // No provider at all is a choice: the portal is then a map without an assistant.
  const read = readSettings(variables);
  if (!read.ok && variables.MODEL_PROVIDER !== '') throw new UserError(read.problems.join('\n'));
  return variables;
}

/** Says that the stack is ready. A token that the person chose may be a real one, so only a generated one is printed. */
export function announce(url: string, token: string, flags: StackFlags): void {
  const how = flags.var?.OPERATOR_TOKEN === undefined ? `the token ${token}` : 'your OPERATOR_TOKEN';
  console.log(`Operator console: ${url}/operator (sign in with ${how})\nReady on ${url}`);
}

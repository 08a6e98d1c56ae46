import { randomBytes } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Secrets {
  readonly STATE_SECRET: string;
  readonly OPERATOR_TOKEN: string;
}

/** What opens the way to a model. */
export const MODEL_SECRETS = ['MODEL_API_KEY', 'ACCESS_CLIENT_ID', 'ACCESS_CLIENT_SECRET'];

/** Those that are set. The environment, unlike an argument, stays out of the list of processes. */
export const fromEnvironment = (names: readonly string[]): Record<string, string> =>
  Object.fromEntries(names.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])));

export const newSecret = (): string => randomBytes(32).toString('base64url');

/** Generated once for each state folder, so that conversations and the operator's sign-in survive a restart. */
export function localSecrets(stateFolder: string): Secrets {
  const file = join(stateFolder, 'secrets.json');
  if (!existsSync(file)) {
    mkdirSync(stateFolder, { recursive: true });
    // The operator's folder is often a repository, with no rule of ours in it.
    appendFileSync(join(stateFolder, '.gitignore'), '\nsecrets.json\n');
    const secrets: Secrets = { STATE_SECRET: newSecret(), OPERATOR_TOKEN: newSecret() };
    writeFileSync(file, JSON.stringify(secrets, null, 2), { mode: 0o600 });
  }
  return JSON.parse(readFileSync(file, 'utf8')) as Secrets;
}

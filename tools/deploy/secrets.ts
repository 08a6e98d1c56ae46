import { UserError } from '../cli/user-error';
import { localSecrets, MODEL_SECRETS } from '../stack/secrets';
import type { Wrangler } from './wrangler';

/** These are uploaded as secrets, and never written to a configuration. */
export const SECRET_NAMES = ['STATE_SECRET', 'OPERATOR_TOKEN', ...MODEL_SECRETS];

export type Secrets = Readonly<Record<string, string>>;

/** The names of the secrets that the Worker already has. None before its first deployment. */
export async function deployedSecrets(wrangler: Wrangler): Promise<string[]> {
  const { ok, stdout, stderr } = await wrangler.ask(['secret', 'list', '--format', 'json']);
  if (ok) return (JSON.parse(stdout.slice(stdout.search(/^\[/m))) as { name: string }[]).map(({ name }) => name);
  if (/Worker ".*" not found/.test(stderr)) return [];
  // To go on would replace the operator's token and end every conversation.
  throw new UserError(
    `${stderr}Could not ask Cloudflare which secrets are set. Sign in with "npx wrangler login", or set CLOUDFLARE_API_TOKEN.`,
  );
}

/** The two that every deployment needs, where it lacks them. They are kept in `folder`, so that a retry uses the same. */
export function missingSecrets(folder: string, present: readonly string[]): Secrets {
  return Object.fromEntries(
    Object.entries<string>({ ...localSecrets(folder) }).filter(([name]) => !present.includes(name)),
  );
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Refusal } from '#core/assistant/protocol';
import { WORK_FOLDER } from '../app/paths';
import { UserError } from '../cli/user-error';
import type { Secrets } from '../stack/secrets';

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

export interface RunningPortal {
  readonly url: string;
  readonly token: string;
}

/** The token comes from the environment, so that it stays out of the shell's history and the list of processes. */
export function findPortal(url: string, state?: string): RunningPortal {
  const { hostname, port, protocol } = new URL(url);
  const isLocal = LOOPBACK.includes(hostname);
  if (protocol !== 'https:' && !isLocal)
    throw new UserError('Use an https URL: the operator token would travel in the clear.');
  const file = join(state ?? join(WORK_FOLDER, 'state', port), 'secrets.json');
  const generated = isLocal && existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Secrets) : undefined;
  const token = process.env.OPERATOR_TOKEN ?? generated?.OPERATOR_TOKEN;
  if (!token)
    throw new UserError(`Set OPERATOR_TOKEN to the operator token of ${url}, or name another portal with --url.`);
  return { url, token };
}

export async function callOperatorApi<Answer>(
  { url, token }: RunningPortal,
  method: string,
  route: string,
  body?: object,
): Promise<Answer> {
  const { CF_ACCESS_CLIENT_ID: id, CF_ACCESS_CLIENT_SECRET: secret } = process.env;
  const response = await fetch(new URL(`/api/operator/${route}`, url), {
    method,
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/json',
      ...(id && secret && { 'cf-access-client-id': id, 'cf-access-client-secret': secret }),
    },
    body: body && JSON.stringify(body),
    redirect: 'manual',
  }).catch(() => {
    throw new UserError(`Nothing answers at ${url}.`);
  });
  if (!response.headers.get('content-type')?.includes('json')) {
    throw new UserError(
      `${url} answered with status ${response.status}, and not as Lotline does. ` +
        'If Cloudflare Access is in front of it, set CF_ACCESS_CLIENT_ID and CF_ACCESS_CLIENT_SECRET to a service token.',
    );
  }
  if (response.ok) return (await response.json()) as Answer;
  const { message, reason } = (await response.json()) as Refusal;
  throw new UserError(
    response.status === 401 && reason !== 'shut' ? 'The portal does not accept this operator token.' : message,
  );
}

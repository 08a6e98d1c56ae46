import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { convertV4MiniflareOptions, Miniflare, type V4SharedOptions, type V4WorkerOptions } from 'miniflare';
import { parse } from 'smol-toml';
import { ROOT, WORKER_BUNDLE } from '../app/paths';
import { UserError } from '../cli/user-error';
import type { Secrets } from './secrets';

export interface StackOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly site: string;
  readonly stateFolder: string;
  /** Drops the Worker's log lines. */
  readonly quiet?: boolean;
  readonly variables: Secrets & Readonly<Record<string, string>>;
}

export interface Stack {
  readonly url: string;
  readonly operatorToken: string;
  stop(): Promise<void>;
}

interface WranglerConfig {
  readonly name: string;
  readonly main: string;
  readonly alias: Readonly<Record<string, string>>;
  readonly compatibility_date: string;
  readonly assets: { readonly binding: string };
  readonly durable_objects?: { readonly bindings: readonly { name: string; class_name: string }[] };
}

export const readWranglerConfig = (): WranglerConfig =>
  parse(readFileSync(join(ROOT, 'wrangler.toml'), 'utf8')) as unknown as WranglerConfig;

export type WorkerOptions = V4SharedOptions & V4WorkerOptions;

/** Miniflare's options for the production bundle on loopback, with the bindings that `wrangler.toml` declares. */
export function workerOptions(
  { port, site, stateFolder, variables, quiet }: StackOptions,
  bundle = WORKER_BUNDLE,
): WorkerOptions {
  const config = readWranglerConfig();
  const objects = config.durable_objects?.bindings ?? [];
  return {
    name: config.name,
    host: '127.0.0.1',
    port,
    cf: false,
    modules: true,
    modulesRoot: dirname(bundle),
    scriptPath: bundle,
    compatibilityDate: config.compatibility_date,
    bindings: variables,
    handleStructuredLogs: quiet ? () => undefined : undefined,
    durableObjects: Object.fromEntries(objects.map((o) => [o.name, { className: o.class_name, useSQLite: true }])),
    resourcePersistencePath: stateFolder,
    assets: { directory: site, binding: config.assets.binding, routerConfig: { has_user_worker: true } },
  };
}

export async function startStack(options: StackOptions): Promise<Stack> {
  const miniflare = new Miniflare(convertV4MiniflareOptions(workerOptions(options)));
  const { origin } = await miniflare.ready.catch((error: unknown) => {
    if (!String(error).includes('Address already in use')) throw error;
    throw new UserError(`Port ${options.port} is in use. Stop what runs there, or choose another with --port.`);
  });
  return { url: origin, operatorToken: options.variables.OPERATOR_TOKEN, stop: () => miniflare.dispose() };
}

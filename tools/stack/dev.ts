import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';
import { IS_CHECKOUT, ROOT } from '../app/paths';
import { startTool } from '../app/run-tool';
import type { StackFlags } from '../cli/stack-options';
import { UserError } from '../cli/user-error';
import { keepGeneratedFilesCurrent } from './generated-files';
import { prepareStack } from './launch';
import { readWranglerConfig, type StackOptions } from './stack';
import { announce } from './variables';

const HOST = '127.0.0.1';
const WORKER_PATHS = ['/api/**', '/data/**', '/picture/**', '/sitemap*', '/robots.txt'];
const POLL_MS = 500;

/** Angular's dev server in front, which patches the open page, and `wrangler dev` behind it, which reloads the Worker. */
export async function dev(flags: StackFlags): Promise<void> {
  if (!IS_CHECKOUT) throw new UserError('Live reload needs the sources. In an installed package, use `lotline start`.');
  const stack = { ...(await prepareStack(flags)), port: flags.port || (await getPort()) };
  const workerPort = await getPort();
  const [url, workerUrl] = [`http://${HOST}:${stack.port}`, `http://${HOST}:${workerPort}`];

  const configFile = join(stack.stateFolder, 'dev-wrangler.json');
  writeFileSync(configFile, JSON.stringify(workerConfig(stack, workerPort, await getPort())), { mode: 0o600 });
  const proxyFile = join(stack.stateFolder, 'dev-proxy.json');
  const proxies = WORKER_PATHS.map((path) => [path, { target: workerUrl }] as const);
  writeFileSync(proxyFile, JSON.stringify(Object.fromEntries(proxies)));

  const stopping = new AbortController();
  const { signal } = stopping;
  keepGeneratedFilesCurrent(signal);
  const servers = [
    ['wrangler', 'dev', '--config', configFile, '--persist-to', stack.stateFolder, '--log-level', 'warn'] as const,
    ['ng', 'serve', '--host', HOST, '--port', String(stack.port), '--proxy-config', proxyFile] as const,
  ].map(([tool, ...args]) => startTool(tool, args, { stdio: ['ignore', 'inherit', 'inherit'] }));
  void Promise.all([`${workerUrl}/api/status`, `${url}/styles.css`].map((probe) => answers(probe, signal))).then(
    () => signal.aborted || announce(url, stack.variables.OPERATOR_TOKEN, flags),
  );

  const [ending] = (await Promise.race([
    ...servers.map((server) => once(server, 'exit')),
    once(process, 'SIGINT'),
    once(process, 'SIGTERM'),
  ])) as [exitCodeOrSignal: unknown];
  stopping.abort();
  for (const server of servers) server.kill();
  if (typeof ending === 'number') process.exitCode = ending;
}

/** The variables go in the configuration, because wrangler would expand a `$` in a file of them and cut at a `#`. */
function workerConfig({ port, site, variables }: StackOptions, workerPort: number, inspectorPort: number): object {
  const config = readWranglerConfig();
  return {
    ...config,
    main: resolve(ROOT, config.main),
    alias: Object.fromEntries(Object.entries(config.alias).map(([name, path]) => [name, resolve(ROOT, path)])),
    assets: { ...config.assets, directory: site },
    vars: { ALLOWED_ORIGINS: `http://localhost:${port},http://${HOST}:${port}`, ...variables },
    dev: { ip: HOST, port: workerPort, inspector_port: inspectorPort },
  };
}

async function answers(url: string, signal: AbortSignal): Promise<void> {
  // The connection is refused until the server has started.
  while (!signal.aborted && !(await fetch(url, { signal }).catch(() => undefined))) await sleep(POLL_MS);
}

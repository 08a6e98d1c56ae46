import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';
import { runTool } from '../app/run-tool';
import type { PortalFlags } from '../cli/stack-options';
import { prepareStack } from '../stack/launch';
import { workerOptions, type WorkerOptions } from '../stack/stack';
import { BENCH_FOLDER } from './kit';
import { childrenOf } from './processes';

const SERVED = 'served';

export interface Server extends AsyncDisposable {
  /** Through Miniflare's router, which also serves the static assets. */
  readonly url: string;
  /** Straight to the Worker. The router, which Cloudflare runs apart, would add about a millisecond to each request. */
  readonly directUrl: string;
  /** The Worker's DevTools socket, if it was served with an `inspectorPort`. */
  inspectorUrl(): Promise<URL>;
  /** Of its workerd. */
  readonly pid: number;
}

export async function serve({ resourcePersistencePath, inspectorPort, ...worker }: WorkerOptions): Promise<Server> {
  const before = childrenOf(process.pid);
  const loopback = { host: '127.0.0.1', port: 0 };
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      ...loopback,
      resourcePersistencePath,
      inspectorPort,
      cf: false,
      handleStructuredLogs: () => undefined,
      workers: [
        // Stripping it takes one more Worker on the way to the model.
        { ...worker, name: SERVED, stripCfConnectingIp: false },
        // Where a Worker has assets, Miniflare routes even its own direct socket. Another's goes straight to it.
        {
          name: 'door',
          modules: true,
          script: 'export default {}',
          unsafeDirectSockets: [{ ...loopback, serviceName: SERVED }],
        },
      ],
    }),
  );
  const url = (await miniflare.ready).origin;
  const directUrl = (await miniflare.unsafeGetDirectURL('door')).origin;
  const pid = childrenOf(process.pid).find((child) => !before.includes(child)) ?? NaN;
  const inspectorUrl = async (): Promise<URL> => new URL(`/core:user:${SERVED}`, await miniflare.getInspectorURL());
  return { url, directUrl, inspectorUrl, pid, [Symbol.asyncDispose]: () => miniflare.dispose() };
}

/** Every guard stays on, and is raised to where no workload meets it. */
const RAISED = {
  RATE_CHAT_PER_MIN: '1000000',
  RATE_PAGES_PER_MIN: '1000000',
  DAILY_COST_CAP: '1000000',
  CONVERSATION_TOKENS: '1000000000',
  MODEL_MAX_CONCURRENT: '1000',
  MODEL_MAX_OUTPUT_TOKENS: '4000',
  MODEL_CONTEXT_TOKENS: '32768',
  TURN_TIMEOUT_S: '3600',
};

export interface LotlineOptions extends PortalFlags {
  readonly modelUrl?: string;
  readonly var?: Readonly<Record<string, string>>;
  /** Serves `worker/bench/probe.js` in place of the production bundle. */
  readonly probed?: boolean;
  readonly inspectorPort?: number;
}

export async function serveLotline(options: LotlineOptions): Promise<Server & { readonly operatorToken: string }> {
  mkdirSync(BENCH_FOLDER, { recursive: true });
  const state = mkdtempSync(join(BENCH_FOLDER, 'state-'));
  const stack = await prepareStack({ ...options, port: 0, state, var: { ...RAISED, ...options.var } });
  if (options.probed) {
    await runTool('wrangler', ['deploy', 'worker/bench/probe.js', '--dry-run', '--outdir', state], { stdio: 'pipe' });
  }
  const server = await serve({
    ...workerOptions(stack, options.probed ? join(state, 'probe.js') : undefined),
    inspectorPort: options.inspectorPort,
  });
  return {
    ...server,
    operatorToken: stack.variables.OPERATOR_TOKEN,
    async [Symbol.asyncDispose]() {
      await server[Symbol.asyncDispose]();
      rmSync(state, { recursive: true });
    },
  };
}

import { median } from '#core/tables/percentile';
import { round, type Figure } from '../figure';
import { serveLotline } from '../serve';
import { lotlineRunner, modelRunner, peerRunner, servePeer, type Runner } from './contenders';
import { applyLoad, type Load } from './load';
import { startModel } from './model';
import type { WorkloadName } from './workloads';

const ROUNDS = 4;
const CLIENTS: Record<WorkloadName, number> = { short: 32, tool: 32, paced: 32, long: 1 };

function ratio(name: string, ours: number, theirs: number, unit: string, target: Partial<Figure>): Figure {
  return { name, value: ours / theirs, unit: '×', detail: `${round(ours)} against ${round(theirs)}${unit}`, ...target };
}

/** The median time to the first token of each, taking turns so that the machine's noise falls on all alike. */
async function firstTokens(runners: readonly Runner[]): Promise<number[]> {
  const samples = runners.map((run) => ({ run, times: [] as number[] }));
  for (let pass = 0; pass < 400; pass++) {
    const first = pass % samples.length;
    for (const { run, times } of [...samples.slice(first), ...samples.slice(0, first)]) {
      times.push((await run('short', 0)).firstTokenMs ?? NaN);
    }
  }
  return samples.map(({ times }) => median(times));
}

/** Lotline's production bundle beside its peers, all in workerd, on the same conversation, tools and model. */
export async function* compareGateways(): AsyncGenerator<Figure> {
  using model = await startModel();
  await using lotline = await serveLotline({ modelUrl: model.url });
  await using tanstack = await servePeer('tanstack', model.url);
  await using aiSdk = await servePeer('ai-sdk', model.url);
  const ours = { pid: lotline.pid, run: await lotlineRunner(lotline) };
  const theirs = { pid: tanstack.pid, run: peerRunner(tanstack) };
  const third = { pid: aiSdk.pid, run: peerRunner(aiSdk) };
  for (const { pid, run } of [ours, theirs, third]) await applyLoad(pid, 32, 5, (client) => run('short', client));

  for (const [workload, clients] of Object.entries(CLIENTS) as [WorkloadName, number][]) {
    const loads = new Map([ours, theirs].map((side) => [side, [] as Load[]]));
    for (let n = 0; n < ROUNDS; n++) {
      for (const side of n % 2 ? [theirs, ours] : [ours, theirs]) {
        loads.get(side)?.push(await applyLoad(side.pid, clients, 1.5, (client) => side.run(workload, client)));
      }
    }
    const both = (key: keyof Load): [number, number] =>
      [ours, theirs].map((side) => median(loads.get(side)?.map((load) => load[key]) ?? [])) as [number, number];
    yield ratio(`CPU a run, \`${workload}\`, to TanStack AI's`, ...both('cpuMsPerRun'), ' ms', { atMost: 0.5 });
    if (workload === 'short') {
      yield ratio("Runs a second, `short`, 32 clients, to TanStack AI's", ...both('runsPerSecond'), '', { atLeast: 2 });
    }
  }

  const [direct = NaN, ...through] = await firstTokens([modelRunner(model.url), ours.run, theirs.run, third.run]);
  const [added = NaN, byTanstack = NaN, byAiSdk = NaN] = through.map((time) => time - direct);
  yield ratio("Added time to first token, to TanStack AI's", added, byTanstack, ' ms', { atMost: 1.25 });
  yield ratio("Added time to first token, to the AI SDK's", added, byAiSdk, ' ms', { atMost: 0.5 });
}

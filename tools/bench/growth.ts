import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ParcelOutline } from '#core/atlas/atlas';
import { median } from '#core/tables/percentile';
import { ROOT, SAMPLE_PORTAL, WORK_FOLDER } from '../app/paths';
import type { PortalFlags } from '../cli/stack-options';
import { round, timeEach, type Figure } from './figure';
import { generateTown, PARCELS } from './generated-town';
import { liveHeapMb } from './heap';
import { BENCH_FOLDER } from './kit';
import { launchBrowser, PHONE } from './page/browser';
import { weighFirstView } from './page/bytes';
import { atlasAt, drawParcels } from './page/inputs';
import { childrenOf, memoryMb } from './processes';
import { serveLotline, type Server } from './serve';

/** Moves the builds that were made in a folder to where this process looks for them, which saves making them again. */
function keepBuilds(cwd: string): void {
  const [made, kept] = [join(cwd, '.lotline/builds'), join(WORK_FOLDER, 'builds')];
  mkdirSync(kept, { recursive: true });
  for (const name of readdirSync(made)) {
    rmSync(join(kept, name), { recursive: true, force: true });
    renameSync(join(made, name), join(kept, name));
  }
}

/** Runs `lotline build` in an empty folder, where it can reuse nothing. */
async function timeBuild({ portal = SAMPLE_PORTAL, data }: PortalFlags): Promise<{ seconds: number; peakMb: number }> {
  const cwd = mkdtempSync(join(BENCH_FOLDER, 'build-'));
  const start = performance.now();
  const args = [join(ROOT, 'bin/lotline.js'), 'build', portal, ...(data ? ['--data', resolve(data)] : [])];
  const launcher = spawn(process.execPath, args, { cwd, stdio: 'ignore' });
  let peakMb = 0;
  const watch = setInterval(() => {
    try {
      peakMb = Math.max(peakMb, ...childrenOf(launcher.pid ?? NaN).map((pid) => memoryMb(pid, 'VmHWM')));
    } catch {
      // It ended between two looks.
    }
  }, 100);
  const [code] = (await once(launcher, 'exit')) as [number];
  const seconds = (performance.now() - start) / 1000;
  clearInterval(watch);
  if (code !== 0) throw new Error(`${portal} did not build`);
  keepBuilds(cwd);
  rmSync(cwd, { recursive: true });
  return { seconds, peakMb };
}

const QUERIES: Record<string, (parcel: ParcelOutline) => string> = {
  Search: ({ address }) => `/api/search?q=${encodeURIComponent(address)}`,
  Report: ({ id }) => `/api/parcels/${id}`,
  Abutters: ({ id }) => `/api/parcels/${id}/abutters?distance=300&unit=ft`,
};

interface Cost {
  readonly value: number;
  readonly unit: string;
  readonly atMost: number;
}

async function* apiCosts(lotline: Server): AsyncGenerator<[string, Cost]> {
  const { ordinary } = await drawParcels(await atlasAt(lotline.url), 600);
  const get = async (path: string): Promise<string> => {
    const response = await fetch(lotline.directUrl + path);
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    return response.text();
  };
  const costOf = (times: readonly number[]): Cost => ({ value: median(times), unit: 'ms', atMost: 1.5 });

  // The Worker's cache comes to hold most of the smaller town, and little of the larger.
  for (const [name, pathOf] of Object.entries(QUERIES)) {
    yield [`${name} by the API, one parcel after another`, costOf(await timeEach(ordinary.map(pathOf), get))];
  }
  const heapMb = await liveHeapMb(await lotline.inspectorUrl());
  yield ["The Worker's heap after those", { value: heapMb, unit: 'MB', atMost: 1.5 }];

  for (const [name, pathOf] of Object.entries(QUERIES)) {
    const paths = ordinary.slice(0, 150).flatMap((parcel) => ['/forget', pathOf(parcel), pathOf(parcel)]);
    const times = await timeEach(paths, get);
    yield [`${name} by the API, cold`, costOf(times.filter((_, index) => index % 3 === 1))];
    yield [`${name} by the API, warm`, costOf(times.filter((_, index) => index % 3 === 2))];
  }
}

async function costsOf(town: PortalFlags): Promise<Map<string, Cost>> {
  const { seconds, peakMb } = await timeBuild(town);
  const costs = new Map<string, Cost>([
    ['Build time', { value: seconds, unit: 's', atMost: 12 }],
    ['Build memory', { value: peakMb, unit: 'MB', atMost: 12 }],
  ]);
  await using lotline = await serveLotline({ ...town, probed: true, inspectorPort: 0 });
  for await (const cost of apiCosts(lotline)) costs.set(...cost);
  await using browser = await launchBrowser();
  const { all } = await weighFirstView(await browser.newPage(PHONE), lotline.url);
  return costs.set('First-load bytes', { value: all, unit: 'kB', atMost: 1.5 });
}

/** A generated town of 130,000 parcels against one of 13,000, which is Cambridge's size. */
export async function* measureGrowth(town: PortalFlags): AsyncGenerator<Figure> {
  const [smaller, larger] = [generateTown(PARCELS.smaller), generateTown(PARCELS.larger)];
  const { seconds, peakMb } = await timeBuild(town);
  yield {
    name: `Build of ${town.data ? 'Cambridge' : 'the sample town'}`,
    value: seconds,
    unit: 's',
    atMost: 30,
    detail: `${round(peakMb)} MB`,
  };

  const small = await costsOf(smaller);
  for (const [name, { value, unit, atMost }] of await costsOf(larger)) {
    const base = small.get(name)?.value ?? NaN;
    yield {
      name: `${name}, at ten times the parcels`,
      value: value / base,
      unit: '×',
      atMost,
      detail: `${round(value)} against ${round(base)} ${unit}`,
    };
  }
}

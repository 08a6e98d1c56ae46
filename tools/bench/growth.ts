import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { ParcelOutline } from '#core/atlas/atlas';
import { median } from '#core/tables/percentile';
import { ROOT, SAMPLE_PORTAL } from '../app/paths';
import type { PortalFlags } from '../cli/stack-options';
import { round, timeEach, type Figure } from './figure';
import { BENCH_FOLDER } from './kit';
import { launchBrowser, PHONE } from './page/browser';
import { weighFirstView } from './page/bytes';
import { atlasAt, drawParcels } from './page/inputs';
import { childrenOf, memoryMb } from './processes';
import { serveLotline } from './serve';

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
  rmSync(cwd, { recursive: true });
  if (code !== 0) throw new Error(`${portal} did not build`);
  return { seconds, peakMb };
}

function generateTown(parcels: number): PortalFlags {
  const portal = join(BENCH_FOLDER, `town-${parcels}`);
  const sample = JSON.parse(readFileSync(join(SAMPLE_PORTAL, 'portal.json'), 'utf8')) as object;
  mkdirSync(portal, { recursive: true });
  writeFileSync(join(portal, 'portal.json'), JSON.stringify({ ...sample, generate: { seed: 1, parcels } }));
  return { portal };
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

async function costsOf(town: PortalFlags): Promise<Map<string, Cost>> {
  const { seconds, peakMb } = await timeBuild(town);
  const costs = new Map([
    ['Build time', { value: seconds, unit: 's', atMost: 12 }],
    ['Build memory', { value: peakMb, unit: 'MB', atMost: 12 }],
  ]);
  await using lotline = await serveLotline(town);
  const { ordinary } = await drawParcels(await atlasAt(lotline.url), 600);
  for (const [name, pathOf] of Object.entries(QUERIES)) {
    // Each parcel is asked for once, so the larger town also pays for the shards that its cache cannot hold.
    const times = await timeEach(ordinary, async (parcel) => {
      const response = await fetch(lotline.directUrl + pathOf(parcel));
      if (!response.ok) throw new Error(`${pathOf(parcel)} answered ${response.status}`);
      return response.text();
    });
    costs.set(`${name} by the API`, { value: median(times), unit: 'ms', atMost: 1.5 });
  }
  costs.set("workerd's memory after those", { value: memoryMb(lotline.pid), unit: 'MB', atMost: 1.5 });
  await using browser = await launchBrowser();
  const { all } = await weighFirstView(await browser.newPage(PHONE), lotline.url);
  return costs.set('First-load bytes', { value: all, unit: 'kB', atMost: 1.5 });
}

/** A generated town of 130,000 parcels against one of 13,000, which is Cambridge's size. */
export async function* measureGrowth(town: PortalFlags): AsyncGenerator<Figure> {
  const [smaller, larger] = [generateTown(13_000), generateTown(130_000)];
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

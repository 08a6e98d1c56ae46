import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { median } from '#core/tables/percentile';
import { ensureChromium } from '../../checks/chromium';
import type { PortalFlags } from '../../cli/stack-options';
import type { Figure } from '../figure';
import { installKit } from '../kit';
import { serveLotline } from '../serve';
import { atlasAt, drawParcels } from './inputs';

const RUNS = 3;

interface Report {
  readonly categories: Record<'performance' | 'accessibility', { readonly score: number }>;
  readonly audits: Record<string, { readonly numericValue: number; readonly displayValue: string } | undefined>;
}

async function audit(url: string): Promise<Report> {
  const chromeFlags = [
    '--headless',
    '--disable-gpu',
    '--disable-quic',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [
      join(installKit(), 'node_modules/lighthouse/cli/index.js'),
      url,
      '--quiet',
      '--output=json',
      '--no-enable-error-reporting',
      '--only-categories=performance,accessibility',
      `--chrome-flags=${chromeFlags.join(' ')}`,
    ],
    { env: { ...process.env, CHROME_PATH: await ensureChromium() }, maxBuffer: 2 ** 26 },
  );
  return JSON.parse(stdout) as Report;
}

export async function* runLighthouse(town: PortalFlags): AsyncGenerator<Figure> {
  await using lotline = await serveLotline(town);
  const [parcel] = (await drawParcels(await atlasAt(lotline.url), 1)).ordinary;
  for (const [name, path] of [
    ['`/`', '/'],
    ['`/parcel/ID`', `/parcel/${parcel?.id ?? ''}`],
  ] as const) {
    const reports: Report[] = [];
    for (let n = 0; n < RUNS; n++) reports.push(await audit(lotline.url + path));
    const score = (category: keyof Report['categories']): number =>
      median(reports.map(({ categories }) => categories[category].score * 100));
    const metric = (id: string): number => median(reports.map(({ audits }) => audits[id]?.numericValue ?? NaN));
    const detail = `largest paint ${Math.round(metric('largest-contentful-paint'))} ms, blocked ${Math.round(metric('total-blocking-time'))} ms`;
    yield { name: `Lighthouse mobile, ${name}, performance`, value: score('performance'), atLeast: 95, detail };
    yield { name: `Lighthouse mobile, ${name}, accessibility`, value: score('accessibility'), atLeast: 100 };
    yield { name: `Lighthouse mobile, ${name}, layout shift`, value: metric('cumulative-layout-shift'), atMost: 0.02 };
  }
}

import type { Page } from '@playwright/test';
import type { Atlas, ParcelOutline } from '#core/atlas/atlas';
import { writeKml } from '#core/documents/data/kml';
import { median, percentile } from '#core/tables/percentile';
import { round, type Figure } from '../figure';
import { requestFor } from '../gateway/workloads';
import { prepareDrop, timeAnswer, timeApproval, timeDownload, timeKeystroke, timeMapChange } from './gestures';
import { drawParcels, type Inputs } from './inputs';
import { longestPause } from './stopwatch';

const FRAME_MS = 16.7;
/** A person looks at the map before asking again, and by then it has drawn. */
const LOOK_MS = 400;

const CARDS = {
  'Parcel report': 'show parcel',
  '300 ft abutters': 'list the abutters within 300 ft of',
  'Nearest playground': 'nearest playground to',
};

const DOWNLOADS: Record<string, (id: string) => string> = {
  'Abutters as CSV': (id) => `export the abutters of ${id} as csv`,
  'Mailing labels': (id) => `export the abutters of ${id} as labels`,
  'Parcel report as PDF': (id) => `download the report for ${id}`,
};

function timing(name: string, times: readonly number[], atMost?: number): Figure {
  const detail = `p95 ${round(percentile(times, 0.95))} ms of ${times.length}`;
  return { name, value: median(times), unit: 'ms', atMost, detail };
}

/** Each is done twice and timed the second time, when its data has been loaded. */
async function warm<Input>(
  inputs: readonly Input[],
  time: (input: Input) => Promise<number>,
  pauseMs = LOOK_MS,
): Promise<number[]> {
  for (const input of inputs) await time(input);
  const times: number[] = [];
  for (const input of inputs) {
    await new Promise((done) => setTimeout(done, pauseMs));
    times.push(await time(input));
  }
  return times;
}

async function* timeTyping(page: Page, parcels: readonly ParcelOutline[]): AsyncGenerator<Figure> {
  for (const [name, scope] of Object.entries({ search: 'app-search-box', palette: 'app-palette' })) {
    const times = await warm(parcels, ({ address }) => timeKeystroke(page, scope, address), 0);
    yield timing(`A keystroke to its results, ${name}`, times, FRAME_MS);
    await page.keyboard.press('Control+k');
  }
}

async function* timeRequests(page: Page, atlas: Atlas, { ordinary, largest }: Inputs): AsyncGenerator<Figure> {
  const toggles = atlas.catalogue.layers.slice(1, 7).flatMap(({ title }) => [`show ${title.en}`, `hide ${title.en}`]);
  const changes = await warm(toggles, (request) => timeMapChange(page, request));
  yield timing('Send to the repainted map, by the matcher', changes, 100);

  const card = (request: string): Promise<number> => timeAnswer(page, request, 'app-card h3');
  const some = ordinary.slice(0, 6);
  for (const [job, words] of Object.entries(CARDS)) {
    const ask = ({ id }: ParcelOutline): Promise<number> => card(`${words} ${id}`);
    const slowest = Math.max(...(await warm(largest, ask)));
    yield timing(`${job}, from Send to its card`, await warm(some, ask), 100);
    yield { name: `${job}, the slowest of the largest parcels`, value: slowest, unit: 'ms', atMost: 100 };
    await page.getByRole('button', { name: 'New conversation' }).click();
    await page.locator('app-welcome').waitFor();
  }
  const finds = some.slice(3).map(({ areaSqm }) => `find parcels larger than ${Math.round(areaSqm)} square meters`);
  yield timing('Find parcels by area, from Send to its card', await warm(finds, card));
}

async function* timeDownloads(page: Page, parcels: readonly ParcelOutline[]): AsyncGenerator<Figure> {
  for (const [job, request] of Object.entries(DOWNLOADS)) {
    yield timing(`${job}, from Approve to the file`, await warm(parcels, ({ id }) => timeApproval(page, request(id))));
  }
  await page.getByRole('navigation').getByRole('button', { name: 'Print' }).click();
  const prints = await warm(['Download PDF'], (button) => timeDownload(page, button));
  yield { name: 'A printed map as PDF, from its button to the file', value: median(prints), unit: 'ms' };
}

async function* timeImport(page: Page, parcels: readonly ParcelOutline[]): AsyncGenerator<Figure> {
  const columns = ['address', 'area'].map((key) => ({ key, title: key }));
  const rows = parcels.map(({ id, geometry, address, areaSqm }) => ({
    name: id,
    geometry,
    values: [address, areaSqm],
  }));
  const kml = writeKml({ title: 'Parcels', sources: [], notes: [], columns, rows }, '#000000');
  const drop = await prepareDrop(page, 'parcels.kml', kml);
  const start = performance.now();
  const pause = await longestPause(page, drop);
  const detail = `${round(kml.length / 1e6)} MB, longest task ${round(pause)} ms`;
  yield { name: 'Import of up to 13,000 parcels as KML', value: performance.now() - start, unit: 'ms', detail };
}

/** Times each feature in a page that shows this atlas's town, and has the benchmarks' model behind it. */
export async function* timeFeatures(page: Page, atlas: Atlas): AsyncGenerator<Figure> {
  const inputs = await drawParcels(atlas, 12);
  yield* timeTyping(page, inputs.ordinary);
  await page.locator('app-assistant-button button').click();
  yield* timeRequests(page, atlas, inputs);

  await timeAnswer(page, requestFor('short'), 'app-markdown');
  const pause = await longestPause(page, () => timeAnswer(page, requestFor('paced'), 'app-markdown'));
  yield { name: 'Longest task while an answer streams', value: pause, unit: 'ms', atMost: 50 };
  yield* timeDownloads(page, inputs.ordinary.slice(0, 2));
  yield* timeImport(page, inputs.many);
}

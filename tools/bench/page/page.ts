import type { Page } from '@playwright/test';
import type { ParcelOutline } from '#core/atlas/atlas';
import { median, percentile } from '#core/tables/percentile';
import type { PortalFlags } from '../../cli/stack-options';
import { round, timeEach, type Figure } from '../figure';
import { startModel } from '../gateway/model';
import { requestFor } from '../gateway/workloads';
import { serveLotline } from '../serve';
import { launchBrowser, openLiveMap, PHONE } from './browser';
import { weighPage } from './bytes';
import { atlasAt, drawParcels } from './inputs';
import { longestPause, timeKey } from './stopwatch';

const FRAME_MS = 16.7;

function timing(name: string, times: readonly number[], atMost: number): Figure {
  return {
    name,
    value: median(times),
    unit: 'ms',
    atMost,
    detail: `p95 ${round(percentile(times, 0.95))} ms of ${times.length}`,
  };
}

/** Each is done twice and timed the second time, when its data has been loaded. */
async function warm<Input>(inputs: readonly Input[], time: (input: Input) => Promise<number>): Promise<number[]> {
  const times: number[] = [];
  for (const input of [...inputs, ...inputs]) times.push(await time(input));
  return times.slice(inputs.length);
}

/** From the key that makes a query into this address, until the address is the first row. */
async function timeKeystroke(page: Page, scope: string, { address }: ParcelOutline): Promise<number> {
  const field = page.locator(`${scope} [role=combobox]`);
  const isListed = `[...document.querySelectorAll('${scope} [role=option]')].some((row) => row.textContent.includes(${JSON.stringify(address)}))`;
  await field.fill('');
  // Until the emptied field has been rendered, which would otherwise wipe the text set below.
  await page.waitForTimeout(200);
  // Set without an input event, so that the timed key is the one that searches.
  await field.evaluate((input: { value: string }, value) => (input.value = value), address.slice(0, -1));
  return timeKey(page, address.slice(-1), isListed);
}

/** From Enter until the new turn holds `selector`, with nothing in it still loading. */
async function timeRequest(page: Page, request: string, selector: string): Promise<number> {
  const turn = `document.querySelectorAll('app-turn')[${await page.locator('app-turn').count()}]`;
  await page.locator('app-composer textarea').fill(request);
  const time = await timeKey(
    page,
    'Enter',
    `${turn}?.querySelector('${selector}') && !${turn}.querySelector('.skeleton')`,
  );
  await page.locator('app-composer').getByRole('button', { name: 'Send', exact: true }).waitFor();
  // A person looks at the map before asking again, and by then it has drawn.
  await page.waitForTimeout(400);
  return time;
}

async function compareRenders(town: PortalFlags, parcels: readonly ParcelOutline[]): Promise<Figure> {
  await using lotline = await serveLotline({ ...town, probed: true });
  const get = async (path: string): Promise<string> => (await fetch(lotline.directUrl + path)).text();
  const times = { full: [] as number[], empty: [] as number[] };
  for (let n = 0; n < 12; n++) {
    const full = await timeEach(parcels, ({ id }) => get(`/parcel/${id}`));
    const empty = await timeEach(parcels, () => get('/?empty'));
    // The first half warms the compiler and the shards.
    if (n >= 6) Object.assign(times, { full: [...times.full, ...full], empty: [...times.empty, ...empty] });
  }
  const [full, empty] = [median(times.full), median(times.empty)];
  const detail = `${round(full)} against ${round(empty)} ms`;
  return {
    name: "Server render of a parcel page, to an empty page's",
    value: full / empty,
    unit: '×',
    atMost: 3,
    detail,
  };
}

export async function* measurePage(town: PortalFlags): AsyncGenerator<Figure> {
  using model = await startModel();
  await using lotline = await serveLotline({ ...town, modelUrl: model.url });
  await using browser = await launchBrowser();
  const atlas = await atlasAt(lotline.url);
  const { ordinary, largest } = await drawParcels(atlas, 12);

  yield* await weighPage(await browser.newPage(PHONE), lotline.url);
  yield await compareRenders(town, ordinary);

  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: 'en-US' });
  await openLiveMap(page, lotline.url);
  yield timing(
    'A keystroke to its results, search',
    await warm(ordinary, (parcel) => timeKeystroke(page, 'app-search-box', parcel)),
    FRAME_MS,
  );
  await page.keyboard.press('Control+k');
  yield timing(
    'A keystroke to its results, palette',
    await warm(ordinary, (parcel) => timeKeystroke(page, 'app-palette', parcel)),
    FRAME_MS,
  );
  await page.keyboard.press('Control+k');

  await page.locator('app-assistant-button button').click();
  const toggles = atlas.catalogue.layers.slice(1, 7).flatMap(({ title }) => [`show ${title.en}`, `hide ${title.en}`]);
  yield timing(
    'Send to map change, by the matcher',
    await warm(toggles, (request) => timeRequest(page, request, 'app-action-card button')),
    100,
  );

  const jobs = {
    'Parcel report': 'show parcel',
    '300 ft abutters': 'list the abutters within 300 ft of',
    'Nearest playground': 'nearest playground to',
  };
  for (const [job, words] of Object.entries(jobs)) {
    const ask = ({ id }: ParcelOutline): Promise<number> => timeRequest(page, `${words} ${id}`, 'app-card h3');
    const slowest = Math.max(...(await warm(largest, ask)));
    const figure = timing(`${job}, from Send to its card`, await warm(ordinary.slice(0, 6), ask), 100);
    yield figure;
    yield { name: `${job}, the slowest of the largest parcels`, value: slowest, unit: 'ms', atMost: 100 };
    await page.getByRole('button', { name: 'New conversation' }).click();
    await page.locator('app-welcome').waitFor();
  }

  const stream = (): Promise<number> => timeRequest(page, requestFor('paced'), 'app-markdown');
  await stream();
  yield {
    name: 'Longest task while an answer streams',
    value: await longestPause(page, stream),
    unit: 'ms',
    atMost: 50,
  };
}

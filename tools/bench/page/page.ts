import { median } from '#core/tables/percentile';
import type { PortalFlags } from '../../cli/stack-options';
import { round, timeEach, type Figure } from '../figure';
import { startModel } from '../gateway/model';
import { generateTown, PARCELS } from '../generated-town';
import { serveLotline } from '../serve';
import { launchBrowser, openLiveMap, PHONE } from './browser';
import { weighPage } from './bytes';
import { timeFeatures } from './features';
import { atlasAt, drawParcels } from './inputs';

async function compareRenders(town: PortalFlags): Promise<Figure> {
  await using lotline = await serveLotline({ ...town, probed: true });
  const { ordinary: parcels } = await drawParcels(await atlasAt(lotline.url), 12);
  const get = async (path: string): Promise<string> => (await fetch(lotline.directUrl + path)).text();
  const times = { full: [] as number[], empty: [] as number[] };
  for (let n = 0; n < 12; n++) {
    const full = await timeEach(parcels, ({ id }) => get(`/parcel/${id}`));
    const empty = await timeEach(parcels, () => get('/?empty'));
    // The first half warms the compiler and the shards.
    if (n < 6) continue;
    times.full.push(...full);
    times.empty.push(...empty);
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

async function* measureOn(town: PortalFlags): AsyncGenerator<Figure> {
  using model = await startModel();
  await using lotline = await serveLotline({ ...town, modelUrl: model.url });
  await using browser = await launchBrowser();
  yield* await weighPage(await browser.newPage(PHONE), lotline.url);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, locale: 'en-US' });
  await openLiveMap(page, lotline.url);
  yield* timeFeatures(page, await atlasAt(lotline.url));
}

/** The targets are for `town`. Each figure's detail gives the same measure on the other towns. */
export async function* measurePage(town: PortalFlags): AsyncGenerator<Figure> {
  const others = { ...(town.data && { 'sample town': {} }), '130,000 parcels': generateTown(PARCELS.larger) };
  const elsewhere: (readonly [name: string, figure: Figure])[] = [];
  for (const [name, other] of Object.entries(others)) {
    for await (const figure of measureOn(other)) elsewhere.push([name, figure]);
  }
  for await (const figure of measureOn(town)) {
    const beside = elsewhere.flatMap(([name, same]) =>
      same.name === figure.name ? `${name}: ${round(same.value)}` : [],
    );
    yield { ...figure, detail: [...(figure.detail ? [figure.detail] : []), ...beside].join('; ') };
  }
  yield await compareRenders(town);
}

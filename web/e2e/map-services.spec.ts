import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readPdf } from '../../tools/test/read-pdf';
import { startLotline } from '../../tools/test/stack';
import { test as base, downloadOf, expect, expectAccessible, openMap } from './fixtures';
import { expectColour, linkTo, openFromRail } from './map-fixtures';
import { REAL_CAPABILITIES, startMapServer } from './map-server';

/** The sample town's definition, made small, with layers from the loopback server. */
function definitionFor(origin) {
  const sample = JSON.parse(readFileSync(join(import.meta.dirname, '../../portals/sample/portal.json'), 'utf8'));
  const outside = (id, service) => ({ id, title: `Outside ${id}`, source: `Agency ${id}`, service });
  const wms = (path, version) => ({ type: 'wms', url: origin + path, layers: 'soils', version });
  return {
    ...sample,
    id: 'outside-maps',
    layers: [
      ...sample.layers,
      outside('new', wms('/ff0000/wms?map=town', '1.3.0')),
      outside('old', wms('/00ff00/degrees', '1.1.1')),
      outside('private', wms('/00ffff/private', '1.3.0')),
      outside('tiled', { type: 'wmts', url: `${origin}/wmts`, layer: 'relief' }),
      outside('real', { type: 'wmts', url: `${origin}/real.xml`, layer: 'MODIS_Land_Water_Mask' }),
    ],
    baseMaps: [outside('aerial', { type: 'xyz', url: `${origin}/404020/{z}/{x}/{y}`, maxZoom: 18 })],
  };
}

const test = base.extend({
  stack: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startMapServer();
      const folder = mkdtempSync(join(tmpdir(), 'lotline-portal-'));
      writeFileSync(join(folder, 'portal.json'), JSON.stringify(definitionFor(server.origin)));
      const stack = await startLotline(['--portal', folder]);
      await use({ ...stack, server });
      await stack.stop();
      server.stop();
      rmSync(folder, { recursive: true });
    },
    { scope: 'worker', timeout: 300_000 },
  ],
});

/** Open country, where no name is written. */
const open = (page, layers, more = '') => openMap(page, linkTo([-72.4, 43.3], 19, layers) + more);
const CENTRE = [0, 0];
const lastAsked = (server, path) => server.requests.findLast(({ pathname }) => pathname.includes(path));

test('WMS of both versions and WMTS are drawn in order, at their opacity', async ({ page, stack: { server } }) => {
  await open(page, 'new');
  await expectColour(page, CENTRE, [255, 0, 0]);
  const asked = (path) => Object.fromEntries(lastAsked(server, path).searchParams);
  expect(asked('/wms')).toMatchObject({ map: 'town', VERSION: '1.3.0', CRS: 'EPSG:3857', LAYERS: 'soils' });
  await expect(page.locator('app-map-margin')).toContainText('Agency new');
  await page.getByRole('navigation').getByRole('button', { name: 'Legend' }).click();
  await expect(page.getByRole('img', { name: 'Legend of soils' })).toHaveJSProperty('naturalWidth', 256);
  expect(server.requests.map(({ searchParams }) => Object.fromEntries(searchParams))).toContainEqual(
    expect.objectContaining({ map: 'town', REQUEST: 'GetLegendGraphic', LAYER: 'soils' }),
  );

  await open(page, 'tiled,old:50');
  await expectColour(page, CENTRE, [0, 128, 128]);
  expect(asked('/degrees')).toMatchObject({ VERSION: '1.1.1', SRS: 'EPSG:4326', BBOX: expect.stringMatching(/^-72/) });
  expect(lastAsked(server, '/0000ff').pathname).toMatch(/level-19\/192\d{3}\/156\d{3}$/);
  await expect(page.getByText('could not be loaded')).toBeHidden();
});

test('a real WMTS in plain degrees is drawn, from the origin that the definition names', async ({ page }) => {
  test.skip(!existsSync(REAL_CAPABILITIES), 'LOTLINE_TEST_DATA is not set');
  await open(page, 'real');
  await expectColour(page, CENTRE, [255, 0, 255]);
});

test('an aerial base map that is down says so, and comes with a retry', async ({ page, stack: { server } }) => {
  await open(page, 'parcels');
  server.isDown = true;
  await page.getByLabel('Base map').selectOption('Outside aerial');
  await expect(page.getByText('Outside aerial could not be loaded')).toBeVisible();
  await expectAccessible(page);
  server.isDown = false;
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectColour(page, CENTRE, [64, 64, 32]);
  expect(lastAsked(server, '/404020').pathname).toMatch(/^\/404020\/18\//);
});

test('print includes an outside layer where its server allows that, and names one where not', async ({ page }) => {
  await open(page, 'private,new:50');
  await expectColour(page, CENTRE, [128, 128, 128]);
  await openFromRail(page, 'Print');
  await expect(page.locator('app-print-frame')).toBeVisible();
  const pdf = await downloadOf(page, () => page.getByRole('button', { name: 'Download PDF' }).click());
  expect((await readPdf(pdf.bytes)).text).toMatch(/Not included[^:]*: Outside private\./);

  const png = await downloadOf(page, () => page.getByRole('button', { name: 'Download PNG' }).click());
  const printed = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
    const context = new OffscreenCanvas(1, 1).getContext('2d');
    context.drawImage(image, -image.width / 2, -image.height / 2);
    return [...context.getImageData(0, 0, 1, 1).data].slice(0, 3);
  }, png.bytes.toString('base64'));
  // Half red, over the grey beyond the town.
  expect(printed).toEqual([243, 115, 114].map((channel) => expect.closeTo(channel, -1)));
});

import type { Page } from '@playwright/test';
import { extractImages, getResolvedPDFJS } from 'unpdf';
import { destination } from '../../core/atlas/geodesy';
import { overlaySymbol } from '../../core/cartography/overlay';
import { writeDrawings } from '../../core/portal/link-drawings';
import { readPdf } from '../../tools/test/read-pdf';
import { downloadOf, expect, expectAccessible, openMap, PHONE, test } from './fixtures';

const METRES_PER_POINT = 0.0254 / 72;

/** A link to 322 Main Street, selected, with three dots around it: one, and two more `metres` east and north of it. */
async function linkWithDots(page: Page, metres: number) {
  const { results } = await (await page.request.get('/api/search?q=322+Main+Street')).json();
  const { lon, lat, parcel } = results[0];
  const corner = destination([lon, lat], 225, metres / Math.SQRT2);
  const dots = [corner, destination(corner, 90, metres), destination(corner, 0, metres)];
  const drawings = dots.map((dot, id) => ({ id: String(id), shape: 'point', points: [dot] }));
  return `/?map=18/${lat}/${lon}&layers=parcels&parcel=${parcel}${writeDrawings(drawings)}`;
}

/** Where the dots are on the first page, in points: found in the picture's pixels, and placed by the page's own matrix. */
async function findDots({ pdf, pages: [{ page }] }) {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const [pageWidth, , , pageHeight] =
    argsArray[fnArray.lastIndexOf(OPS.transform, fnArray.indexOf(OPS.paintImageXObject))];
  const [{ data, width, height }] = await extractImages(pdf, 1);
  const channels = data.length / (width * height);
  const ink = overlaySymbol('drawing', 'light')
    .stroke.match(/\w\w/g)
    .map((hex) => parseInt(hex, 16));
  const quarters = Array.from({ length: 4 }, () => ({ x: 0, y: 0, count: 0 }));
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (!ink.every((level, channel) => Math.abs(data[pixel * channels + channel] - level) < 25)) continue;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const quarter = quarters[Number(x > width / 2) + 2 * Number(y > height / 2)];
    Object.assign(quarter, { x: quarter.x + x, y: quarter.y + y, count: quarter.count + 1 });
  }
  const [north, , corner, east] = quarters.map(({ x, y, count }) => ({
    x: (x / count / width) * Math.abs(pageWidth),
    y: (y / count / height) * Math.abs(pageHeight),
  }));
  return { north, corner, east };
}

test('a map printed by keyboard is true to scale in both directions', async ({ page }) => {
  const [metres, scale, title] = [120, 777, 'Plot plan for Łucja <b>'];
  await openMap(page, await linkWithDots(page, metres));
  await expect(page.getByRole('heading', { name: '322 Main Street' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+p');
  await page.getByRole('combobox', { name: 'Scale' }).focus();
  await page.keyboard.press('Tab');
  await page.keyboard.type(String(scale));
  for (const key of ['Tab', 'ArrowLeft', 'ArrowLeft', 'Tab', 'ArrowLeft', 'Tab']) await page.keyboard.press(key);
  await page.keyboard.type(title);
  for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
  await expect(page.getByRole('button', { name: 'Download PDF' })).toBeFocused();
  await expectAccessible(page);

  const { name, bytes } = await downloadOf(page, () => page.keyboard.press('Enter'));
  const printed = await readPdf(bytes);
  expect(name).toBe('wrenford-plot-plan-for-łucja-b.pdf');
  expect([printed.pages[0].width, printed.pages[0].height].map(Math.round)).toEqual([595, 842]);
  const year = String(new Date().getFullYear());
  for (const words of [title, 'Scale 1:777', 'Selected parcel', 'Drawings', 'not a survey', year]) {
    expect(printed.text).toContain(words);
  }

  const { north, corner, east } = await findDots(printed);
  const error = (to) =>
    Math.abs((Math.hypot(to.x - corner.x, to.y - corner.y) * METRES_PER_POINT * scale) / metres - 1);
  // Tighter than the 0.5% that is promised, so that plain Web Mercator (nearly 0.2% off here) would fail.
  expect(error(east)).toBeLessThan(0.001);
  expect(error(north)).toBeLessThan(0.001);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the map prints as a PNG that knows its size, and a title in any script reaches the PDF', async ({ page }) => {
    await openMap(page);
    await page.getByRole('button', { name: 'Menu' }).tap();
    await page.getByRole('button', { name: 'Print', exact: true }).tap();
    await page.getByLabel('Title').fill('地図');
    await page.getByRole('radio', { name: 'Landscape' }).tap();
    await expectAccessible(page);

    const { bytes } = await downloadOf(page, () => page.getByRole('button', { name: 'Download PNG' }).tap());
    const dotsPerInch = bytes.readUint32BE(bytes.indexOf('pHYs') + 4) * 0.0254;
    expect([bytes.readUint32BE(16), bytes.readUint32BE(20)].map((dots) => (dots / dotsPerInch).toFixed(2))).toEqual([
      '11.00',
      '8.50',
    ]);

    const pdf = await downloadOf(page, () => page.getByRole('button', { name: 'Download PDF' }).tap());
    const { OPS } = await getResolvedPDFJS();
    const { fnArray } = await (await readPdf(pdf.bytes)).pages[0].page.getOperatorList();
    expect(fnArray.filter((operator) => operator === OPS.paintImageXObject)).toHaveLength(2);
  });
});

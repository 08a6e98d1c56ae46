import { geodesicDistance } from '../../core/atlas/geodesy';
import { toPixel } from '../../core/atlas/mercator';
import { readDrawings } from '../../core/portal/link-drawings';
import { openPortal } from '../../tools/test/portals';
import { downloadOf, expect, expectAccessible, openMap, PHONE, test } from './fixtures';
import { drag, fromCentre, linkTo, offsetFrom, openFromRail, panel, surface, toolBar } from './map-fixtures';

const FOOT = 0.3048;
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const drawingsInLink = (page) => readDrawings(new URL(page.url()).hash.slice(1)).drawings;
const figureIn = async (locator) => Number.parseFloat((await locator.textContent()).replaceAll(',', ''));

let lot;
let view;
test.beforeAll(async () => {
  lot = await (await openPortal('sample')).atlas.parcel('4-13');
  view = { center: lot.center, zoom: 20 };
});

/** Where the screen shows a place, while the map is at `view`. */
function onScreen(page, point) {
  const [[x, y], [centerX, centerY]] = [toPixel(point, view.zoom), toPixel(view.center, view.zoom)];
  return fromCentre(page, x - centerX, y - centerY);
}

test("measuring snaps to a lot's corners and gives its area, and works by keyboard alone", async ({ page }) => {
  await openMap(page, linkTo(view.center, view.zoom));
  await openFromRail(page, 'Measure');
  await button(page, 'Area').click();
  await expect(toolBar(page)).toContainText('choose a point');
  for (const { path } of lot.sides) {
    const [x, y] = await onScreen(page, path[0]);
    await page.mouse.click(x + 5, y - 5);
  }
  await expect(panel(page)).toContainText(`Segment ${lot.sides.length}`);
  await button(page, 'Finish').click();
  expect((await figureIn(toolBar(page).locator('strong'))) * FOOT ** 2).toBeCloseTo(lot.areaSqm, 0);
  await expectAccessible(page);

  await page.getByLabel('Snap to lot').press('Space');
  await button(page, 'Distance').press('Enter');
  await expect(surface(page)).toBeFocused();
  for (const key of ['Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(toolBar(page)).toContainText('Go on');
  for (const key of ['Backspace', 'ArrowUp', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(toolBar(page)).toContainText('start again');
  const metres = geodesicDistance(view.center, offsetFrom(view, 0, -128));
  expect(await figureIn(toolBar(page).locator('strong'))).toBeCloseTo(metres / FOOT, 0);

  await page.keyboard.press('Escape');
  await expect(toolBar(page)).toContainText('choose a point on the map');
  await page.keyboard.press('Escape');
  await expect(toolBar(page)).toBeHidden();
});

test('drawings are made, edited, exported and cleared, and travel in the link', async ({ page }) => {
  await openMap(page, linkTo(view.center, view.zoom));
  await openFromRail(page, 'Draw');
  await page.getByLabel('Snap to lot').uncheck();
  await button(page, 'Polygon').click();
  await expect(toolBar(page)).toContainText('choose a point');
  for (const [x, y] of [
    [-100, 0],
    [100, 0],
    [0, 150],
    [-100, 0],
  ])
    await page.mouse.click(...(await fromCentre(page, x, y)));
  await expect(panel(page)).toContainText('Polygon 1');
  await button(page, 'Text').click();
  await page.mouse.click(...(await fromCentre(page, 0, -100)));
  await expect(page.getByLabel('Text to show')).toBeFocused();
  await page.keyboard.type('<b>Shed</b> & é\n');

  await page.getByRole('button', { name: /^Polygon 1/ }).click();
  await expect(toolBar(page)).toContainText('Drag the drawing');
  await drag(page, await fromCentre(page, 100, 0), await fromCentre(page, 200, 0));
  const near = (x, y) => offsetFrom(view, x, y).map((degrees) => expect.closeTo(degrees, 5));
  await expect.poll(() => drawingsInLink(page)[0]?.points[1]).toEqual(near(200, 0));
  await expectAccessible(page);

  // The crosshair is on the polygon's edge: Enter picks it up, and Enter puts it down.
  await surface(page).press('Enter');
  await expect(toolBar(page)).toContainText('Choose where it goes');
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => drawingsInLink(page)[0].points[1]).toEqual(near(200, 64));

  await page.reload();
  await openFromRail(page, 'Draw');
  const { bytes } = await downloadOf(page, () => button(page, 'Download as GeoJSON').click());
  expect(JSON.parse(bytes).features.map(({ geometry }) => geometry.type)).toEqual(['Polygon', 'Point']);
  await button(page, 'Delete <b>Shed</b> & é').click();
  await expect.poll(() => drawingsInLink(page)).toHaveLength(1);
  await button(page, 'Delete all').click();
  await expect.poll(() => drawingsInLink(page)).toHaveLength(0);
});

test('a plot plan gives the distance to each lot line as the rectangle is moved and turned', async ({ page }) => {
  await openMap(page, `${linkTo(view.center, view.zoom)}&parcel=4-13`);
  await expect(panel(page)).toContainText('322 Main Street');
  await openFromRail(page, 'Draw');
  await page.getByLabel('Width (ft)').fill('10');
  await page.getByLabel('Depth (ft)').fill('20');
  await page.keyboard.press('Enter');
  const setback = (facing) => panel(page).locator(`dt:has-text("${facing} line") + dd`);
  await expect(panel(page).locator('dd')).toHaveCount(4);
  const across = async () => (await figureIn(setback('North'))) + (await figureIn(setback('South')));
  const [north, clear] = [await figureIn(setback('North')), await across()];
  await expectAccessible(page);

  await page.getByLabel('Move by (ft)').fill('3');
  await button(page, 'Move north').press('Enter');
  await expect.poll(() => figureIn(setback('North'))).toBeCloseTo(north - 3, 0);
  await page.getByLabel('Turn by').fill('90');
  await button(page, 'Turn right').press('Enter');
  await expect.poll(across).toBeCloseTo(clear - 10, 0);

  await expect.poll(() => drawingsInLink(page)).toHaveLength(1);
  const [x, y] = await fromCentre(page);
  await drag(page, [x, y - 15], [x, y - 100]);
  await expect(setback('North')).toHaveText('Crosses it');
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a line is cancelled, drawn again and finished, and an area picks its parcels', async ({ page }) => {
    const tap = async (x, y) => page.touchscreen.tap(...(await fromCentre(page, x, y)));
    await openMap(page, linkTo(view.center, 19));
    await openFromRail(page, 'Menu');
    await button(panel(page), 'Draw').tap();
    await button(panel(page), 'Line').tap();
    await expect(toolBar(page)).toContainText('choose a point');
    await tap(-80, 20);
    await button(toolBar(page), 'Cancel').tap();
    await button(page, 'Close the panel').tap();
    await expect(panel(page)).toBeHidden();
    for (const x of [-60, 0, 60]) await tap(x, 40);
    await expectAccessible(page);
    await button(page, 'Remove the last point').tap();
    await button(page, 'Finish').tap();
    await expect.poll(() => drawingsInLink(page)).toMatchObject([{ shape: 'line', points: { length: 2 } }]);

    await openFromRail(page, 'Parcel set');
    await button(panel(page), 'By area').tap();
    await expect(toolBar(page)).toContainText('choose a point');
    for (const [x, y] of [
      [-60, -20],
      [60, -20],
      [0, 60],
    ])
      await tap(x, y);
    await button(page, 'Finish').tap();
    await expect(panel(page)).toContainText('322 Main Street');
  });
});

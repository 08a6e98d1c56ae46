import type { Page } from '@playwright/test';
import { commands } from '../../core/commands/commands';
import { menuEntries } from '../../core/commands/menu';
import { listParameters } from '../../core/commands/parameters';
import { writeDrawings } from '../../core/portal/link-drawings';
import { initialState } from '../../core/portal/state';
import { catalogue } from '../../core/test/catalogue';
import { arrowTo, button, expectTurnOver, field, openChat, openPalette, test } from './assistant';
import { expect, openMap } from './fixtures';

const PARCEL = '322 Main Street';
/** The commands that need a certain state or certain values, in an order in which each can run. */
const STEPS: [string, Record<string, string | number>?][] = [
  ['go_to', { place: 'Town Common' }],
  ['zoom', { direction: 'out' }],

  ['show_layer', { layer: 'wetlands' }],
  ['set_layer_opacity', { layer: 'wetlands', percent: 40 }],
  ['compare_layer', { layer: 'wetlands' }],
  ['hide_layer', { layer: 'wetlands' }],
  ['hide_all_layers'],
  ['show_parcel', { parcel: PARCEL }],
  ['list_abutters', { distance: 100 }],
  ['find_parcels', { built_before: 1870 }],

  ['measure_between', { from: PARCEL, to: 'Town Common' }],
  ['start_measuring', { kind: 'area' }],
  ['start_drawing', { shape: 'line' }],
  ['end_tool'],
  ['clear_drawings'],
  ['add_to_set', { parcel: PARCEL }],
  ['add_to_set', { parcel: '326 Main Street' }],
  ['remove_from_set', { parcel: PARCEL }],
  ['export_set', { format: 'geojson' }],
  ['clear_set'],
  ['export_abutters', { format: 'csv', parcel: PARCEL }],

  ['save_view', { name: 'Mine' }],
  ['open_view', { name: 'Mine' }],
  ['copy_link'],
  ['locate_me'],
  ['set_units', { system: 'metric' }],
  ['set_theme', { theme: 'dark' }],
  ['open_print', { paper: 'A3' }],
  ['open_panel', { panel: 'legend' }],
  ['set_language', { language: 'fr' }],
];

const EXAMPLES = { layer: 'wetlands', place: 'Town Common', parcel: PARCEL, words: 'Example' };

function exampleOf(parameter) {
  if (parameter.kind === 'choice') return Object.keys(parameter.options)[0];
  return parameter.kind === 'number' ? parameter.min : EXAMPLES[parameter.kind];
}

/** Any other command of the chat joins by itself, with example values, once there is a selection and a parcel set. */
const OTHERS = commands
  .offeredTo('chat')
  .filter(({ id }) => !STEPS.some(([tool]) => tool === id))
  .map(({ id, parameters }): (typeof STEPS)[number] => {
    const required = listParameters(parameters).filter(({ required }) => required);
    return [id, Object.fromEntries(required.map((parameter) => [parameter.name, exampleOf(parameter)]))];
  });
const TOUR = STEPS.toSpliced(
  STEPS.findIndex(([tool]) => tool === 'export_set'),
  0,
  ...OTHERS,
);

test.use({ permissions: ['clipboard-write', 'geolocation'], geolocation: { longitude: -72.3, latitude: 43.2016 } });

test.describe.configure({ timeout: 180_000 });

const WITH_A_DRAWING = `/${writeDrawings([{ id: 'a', shape: 'point', points: [[-72.3, 43.2016]] }])}`;

/** Walks the tour through one door, and checks each step in the command history. */
async function tour(page: Page, origin: string, take: (step) => Promise<void>) {
  const scene = { catalogue, state: initialState(catalogue) };
  const history = () => page.evaluate(() => JSON.parse(localStorage['lotline:sample:history'] ?? '{}').value ?? []);
  for (const [tool, args = {}] of TOUR) {
    const entry = menuEntries(commands, scene).find(
      ({ command, args: fixed }) =>
        command.id === tool && Object.keys(fixed).every((name) => fixed[name] === args[name]),
    );
    const before = (await history()).length;
    await test.step(tool, async () => {
      await take({ tool, args, entry });
      await expect
        .poll(async () => (await history()).slice(0, -before || undefined), { intervals: [25] })
        .toContainEqual(expect.objectContaining({ command: tool, origin, ok: true }));
    });
  }
}

async function submitForm(page: Page, args: object) {
  const form = page.locator('app-command-form');
  for (const [name, value] of Object.entries(args)) {
    const control = form.locator(`[name=${name}]`);
    if (await control.evaluate(({ tagName }) => tagName === 'SELECT')) await control.selectOption(String(value));
    else await control.fill(String(value));
  }
  await form.getByRole('button').press('Enter');
}

test('every command works from the menu', async ({ page }) => {
  await openMap(page, WITH_A_DRAWING);
  await tour(page, 'user', async ({ args, entry }) => {
    const menu = button(page.getByRole('navigation'), 'Menu');
    await page.evaluate(() => new Promise(requestAnimationFrame));
    if ((await menu.getAttribute('aria-expanded')) !== 'true') await menu.press('Enter');
    const row = page.locator(`[data-entry="${entry.key}"]`);
    await row.waitFor({ state: 'attached' });
    if (await row.isHidden()) await page.locator('details', { has: row }).locator('summary').press('Enter');
    await row.press('Enter');
    if (entry.asks) await submitForm(page, args);
  });
});

test('every command works from the palette', async ({ page }) => {
  await openMap(page, WITH_A_DRAWING);
  await tour(page, 'user', async ({ args, entry }) => {
    const label = entry.label.en + (entry.asks ? '…' : '');
    const palette = await openPalette(page, entry.label.en);
    await arrowTo(
      palette
        .getByRole('option')
        .filter({ has: page.getByText(label, { exact: true }) })
        .last(),
    );
    await page.keyboard.press('Enter');
    if (entry.asks) {
      await expect(palette.getByRole('button', { name: /^Back/ })).toBeVisible();
      if (await palette.locator('form').isVisible()) await submitForm(page, args);
      else await page.keyboard.insertText(Object.values(args).join()).then(() => page.keyboard.press('Enter'));
    }
    await expect(palette).toBeHidden();
  });
});

test('every command works from the chat', async ({ page, model }) => {
  await openChat(page, WITH_A_DRAWING);
  await tour(page, 'model', async ({ tool, args }) => {
    await expectTurnOver(page);
    model.say({ calls: [{ tool, args }] });
    await field(page).fill(`Surprise me with this: ${Object.values(args).join(', ')}`);
    await page.keyboard.press('Enter');
    if (commands.get(tool).effect === 'sideEffect') await button(page, 'Approve').press('Enter');
  });
});

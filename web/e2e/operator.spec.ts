import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { button, chat, lastTurn, linked, openChat, say, test } from './assistant';
import { downloadOf, expect, expectAccessible, PHONE } from './fixtures';

const section = (page: Page, name: string) => page.getByRole('region', { name });

async function signIn(page: Page, token: string) {
  await page.getByLabel('Operator token').fill(token);
  await page.keyboard.press('Enter');
}

test('the switch, thrown from a phone, ends an answer under way and leaves the map working', async ({
  page: visitor,
  browser,
  stack,
  model,
  operate,
}) => {
  await operate('switch', { enabled: true });
  const phone = await (await browser.newContext({ ...PHONE, colorScheme: 'dark' })).newPage();
  await phone.goto('/operator');
  await signIn(phone, stack.operatorToken);
  const off = button(phone, 'Switch the assistant off');
  await expect(section(phone, 'Kill switch')).toContainText('The assistant is on');
  await expect(off).toBeInViewport({ ratio: 1 });
  await phone.getByLabel('Message for visitors').fill('Back at <b>noon</b>.');

  await openChat(visitor);
  model.say({ text: 'Let me think about that for', hang: true });
  await say(visitor, 'ponder the town');
  await expect(lastTurn(visitor)).toContainText('Let me think');
  const call = model.requests.at(-1);

  await off.tap();
  await expect(section(phone, 'Kill switch')).toContainText('Visitors read: “Back at <b>noon</b>.”');
  await button(phone, 'Switch the assistant on').dispatchEvent('click', { detail: 2 });
  await expect(lastTurn(visitor)).toContainText(/switched off.*Back at <b>noon<\/b>\./);
  await expect(button(chat(visitor), 'Stop')).toBeHidden();
  await expect.poll(() => call.aborted).toBe(true);
  const view = linked(visitor, 'map');
  await button(visitor, 'Zoom in').click();
  await expect.poll(() => linked(visitor, 'map')).not.toBe(view);

  await expect(section(phone, 'Audit log')).toContainText('Back at <b>noon</b>.');
  await expect(section(phone, 'The last 30 days').getByRole('img', { name: /^Requests.*Today: [1-9]/ })).toBeVisible();
  await expectAccessible(phone);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await expect(section(phone, 'Kill switch'), 'the second tap of a double tap is ignored').toContainText('is off');
  await button(phone, 'Switch the assistant on').press('Enter');
  await expect(section(phone, 'Kill switch')).toContainText('The assistant is on');
  await phone.context().close();
});

test('an operator signs in, changes a limit, tests the model, works through the inbox and signs out', async ({
  page,
  request,
  stack,
  model,
  operate,
}) => {
  await operate('limits', {});
  const view = { center: [-72.5, 44.25], zoom: 17 };
  for (const data of [
    { kind: 'feedback', message: 'Lovely <img src=x> map' },
    { kind: 'data-error', message: 'The fence is elsewhere', parcel: '4-13', layer: 'wetlands', view },
  ]) {
    await expect(await request.post('/api/reports', { data })).toBeOK();
  }

  await page.goto('/operator');
  await signIn(page, 'a guess');
  await expect(page.getByRole('alert')).toHaveText('That is not the token.');
  await expectAccessible(page);
  await signIn(page, stack.operatorToken);
  await expect(section(page, 'Model health')).toContainText('is reachable');

  const cap = page.getByLabel('Daily cost cap', { exact: true });
  await cap.fill('7,5');
  await button(page, 'Save limits').click();
  await expect(cap).toBeFocused();
  await expect(cap).toHaveAccessibleDescription(/an amount such as 2.50/);
  await cap.fill('0.0001');
  await page.keyboard.press('Enter');
  await expect(section(page, "Today's spend")).toContainText('budget is spent');
  await expect(section(page, 'Model health')).toContainText('DAILY_COST_CAP: less than');
  await cap.fill('7.5');
  await page.keyboard.press('Enter');
  await expect(section(page, "Today's spend")).toContainText('of 7.50');
  await expect(section(page, "Today's spend")).not.toContainText('budget is spent');
  await expect(section(page, 'Audit log')).toContainText('DAILY_COST_CAP: 0.0001 → 7.5');

  model.breakDown({ status: 530 });
  await button(page, 'Test the model').click();
  await expect(section(page, 'Model health').getByRole('status'))
    .toContainText(/Reachability failed.*tunnel is disconnected/)
    .finally(() => model.recover());

  const inbox = section(page, 'Inbox');
  const [error, feedback] = ['The fence', 'Lovely <img src=x> map'].map((hasText) =>
    inbox.getByRole('listitem').filter({ hasText }),
  );
  await expect(error.getByRole('link', { name: 'View on the map' })).toHaveAttribute(
    'href',
    /^\/\?map=17\/44.25\/-72.5&layers=.*wetlands&parcel=4-13$/,
  );
  await button(error, 'Mark done').click();
  await expect(button(error, 'Reopen')).toBeFocused();
  await page.getByText('Show the charts as a table').click();
  await expect(section(page, 'The last 30 days').getByRole('row')).toHaveCount(31);
  await expectAccessible(page);
  await button(feedback, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(feedback).toBeHidden();
  const { bytes } = await downloadOf(page, () => inbox.getByRole('link', { name: 'Export as CSV' }).click());
  expect(Papa.parse(String(bytes), { header: true }).data).toContainEqual(
    expect.objectContaining({ kind: 'data-error', done: 'yes', message: 'The fence is elsewhere' }),
  );
  expect(String(bytes)).not.toContain('Lovely');

  await page.route('**/api/operator/switch', (route) => route.abort());
  await button(page, 'Switch the assistant off').click();
  await expect(section(page, 'Kill switch')).toContainText(/may be out of date.*The change was not confirmed/);

  await button(page, 'Sign out').click();
  await expect(page.getByLabel('Operator token')).toBeFocused();
  await page.reload();
  await expect(page.getByLabel('Operator token')).toBeVisible();
});

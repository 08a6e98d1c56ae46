import { button, chat, expectTurnOver, lastTurn, openChat, openPalette, say, test } from './assistant';
import { expect, openMap, PHONE } from './fixtures';

test.use(PHONE);

const panel = (page) => page.locator('app-panel-host');

test('a phone shows the answer on flood risk, and an approval, without scrolling', async ({ page }) => {
  await openChat(page);
  await say(page, 'is 322 Main Street in a flood zone?');
  await expect(lastTurn(page).getByRole('heading', { name: '322 Main Street' })).toBeInViewport({ ratio: 1 });
  await expect(lastTurn(page).getByRole('listitem').filter({ hasText: /flood/i }).first()).toBeInViewport({ ratio: 1 });
  await expectTurnOver(page);
  await say(page, 'mailing labels for the neighbors');
  await expect(button(lastTurn(page), 'Approve')).toBeInViewport();
});

test('a reload in the middle of an answer brings the chat back, with Retry', async ({ page, model }) => {
  await openChat(page, '/?parcel=4-13');
  model.say({ text: 'Let me see', hang: true }, { text: 'Here it is.' });
  await say(page, 'could you explain all this to my grandmother');
  await expect(lastTurn(page)).toContainText('Let me see');
  await page.reload();
  await expect(chat(page).getByText('The answer was cut off.').first()).toBeVisible();
  await button(lastTurn(page), 'Retry').tap();
  await expect(lastTurn(page)).toContainText('Here it is.');
});

test('an address in the palette opens its record, and its link goes to the share sheet after an outage', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => void (document.body.dataset.shared = url)));
  await openMap(page);
  const palette = await openPalette(page, '322 main st');
  await expect(palette.getByRole('option').first()).toContainText('322 Main Street');
  await page.keyboard.press('Enter');
  await expect(panel(page)).toContainText('Parcel 4-13');

  await context.setOffline(true);
  await button(page.getByRole('navigation'), 'Share').tap();
  await expect(panel(page).getByRole('alert')).toContainText('could not be loaded');
  await context.setOffline(false);
  await button(panel(page), 'Send…').tap();
  await expect(page.locator('body')).toHaveAttribute('data-shared', /parcel=4-13/);

  await button(panel(page), 'Back to the result').tap();
  await expect(panel(page)).toContainText('Parcel 4-13');
});

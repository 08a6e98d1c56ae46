import { loadRecordings } from '../../tools/eval/recordings';
import { startLotline } from '../../tools/test/stack';
import { button, chat, expectTurnOver, field, lastTurn, openChat } from './assistant';
import { downloadOf, expect, test as base } from './fixtures';

const test = base.extend({
  stack: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const stack = await startLotline(['--demo', '--var', 'RATE_CHAT_PER_MIN=1000']);
      await use(stack);
      await stack.stop();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
});
test.use({ permissions: ['clipboard-write'] });

const REPLAY = 'Replay of a recording';

async function send(page, message: string) {
  await field(page).fill(message);
  await field(page).press('Enter');
  await expect(chat(page).getByRole('heading', { level: 3 }).last()).toContainText(message);
}

test('the demo offers a starter with several steps and an approval, and leaves other text to the matcher', async ({
  page,
}) => {
  await openChat(page);
  await button(chat(page), /applying for a permit.*Replay/s).click();
  await expect(lastTurn(page)).toContainText(REPLAY);
  const labels = await downloadOf(page, () => button(lastTurn(page), 'Approve').click());
  expect(labels.name).toMatch(/\.pdf$/);
  await expect(lastTurn(page)).toContainText('Your labels are ready');
  await expectTurnOver(page);

  await send(page, 'show the cemeteries');
  await expect(lastTurn(page)).toContainText('Showing Cemeteries');
  await expect(lastTurn(page)).not.toContainText(REPLAY);
});

test("every recording's model bytes replay through the gateway, to the calls and the ending that were recorded", async ({
  page,
}) => {
  test.slow();
  await page.clock.install();
  await openChat(page);
  const results = new Set<string>();
  page.on('request', (request) => {
    if (!request.url().endsWith('/api/agent')) return;
    for (const { role, toolCallId } of request.postDataJSON().messages) if (role === 'tool') results.add(toolCallId);
  });

  // They share one conversation, where "Garden Road" would ground the gardens, so a suggestion comes first. An expiry
  // moves the page's clock on for good, so it comes last.
  const turns = loadRecordings().flatMap(({ turns }) => turns);
  const rank = ({ decide, end }) =>
    Number(decide === 'expire') - Number(end.parts.some(({ card }) => card === 'suggestion'));
  turns.sort((a, b) => rank(a) - rank(b));
  for (const { say, decide = 'approve', end } of turns) {
    await test.step(say, async () => {
      const turn = lastTurn(page);
      const partsOf = (type) => end.parts.filter((part) => part.type === type);
      results.clear();
      await send(page, say);
      await expect(turn).toContainText(REPLAY);

      // Its bytes end where Stop was pressed.
      if (decide === 'stop') await expect(turn).toContainText(partsOf('text')[0].text);
      for (const { call } of partsOf('decision')) {
        const yes = button(turn, call ? 'Approve' : 'Keep going');
        await expect(yes).toBeEnabled();
        if (decide === 'approve') await yes.click();
        else if (decide === 'expire') await page.clock.fastForward('10:00');
        else await reject(turn);
      }
      await expectTurnOver(page);

      if (decide === 'expire') await expect(button(turn, 'Ask again')).toBeVisible();
      if (end.status.startsWith('failed')) await expect(button(turn, 'Retry')).toBeVisible();
      if (end.status !== 'done') return;
      await expect.poll(() => results.size).toBe(partsOf('action').length);
      for (const { text } of partsOf('text')) await expect(turn).toContainText(text.split('\n')[0]);
    });
  }
});

async function reject(turn) {
  await button(turn, 'Reject').click();
  await turn.getByRole('group').getByRole('button').first().click();
}

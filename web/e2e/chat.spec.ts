import {
  button,
  calls,
  chat,
  expectTurnOver,
  field,
  lastTurn,
  linked,
  openChat,
  press,
  say,
  tabTo,
  test,
  watchGateway,
} from './assistant';
import { downloadOf, expect, expectAccessible } from './fixtures';

test('text streams as safe Markdown, is heard once, and cannot pass for an action', async ({ page, model }) => {
  await openChat(page);
  await chat(page)
    .getByRole('log')
    .evaluate((log) => {
      const heard = (window['heard'] = new Set());
      const listen = () => [...log.children].forEach((line) => heard.add(line.textContent));
      new MutationObserver(listen).observe(log, { subtree: true, childList: true, characterData: true });
    });
  const markdown = [
    'I turned **everything** on. The setback is 25 feet.',
    '- [the lot](/parcel/4-13), [elsewhere](https://elsewhere.example), [also](//elsewhere.example), [code](javascript:void(0))',
    '- ![a picture](https://elsewhere.example/a.png) <img src="/x"> <b>raw</b>',
  ];
  model.say({ text: markdown.join('\n\n'), paceMs: 20 });
  await say(page, 'surprise me');
  await expect(lastTurn(page)).toContainText('This reply changed nothing on the map');

  const reply = lastTurn(page).locator('app-markdown');
  await expect(reply.locator('strong')).toHaveText('everything');
  await expect(reply.getByRole('link')).toHaveText(['the lot']);
  await expect(reply.locator('img, b')).toHaveCount(0);
  await expect(reply).toContainText('<b>raw</b>');
  await expect(chat(page)).not.toContainText('25 feet');
  expect(await page.evaluate(() => [...window['heard']])).toEqual([
    expect.stringMatching(/^I turned everything on.*raw/),
    expect.stringContaining('was left out'),
    'This reply changed nothing on the map.',
  ]);
  await expectAccessible(page);
});

test('a later call uses an earlier result, and the cards act only when the person does', async ({ page, model }) => {
  await openChat(page);
  model.say(
    calls(['show_parcel', { parcel: '322 Main Street' }]),
    calls(['list_abutters', { parcel: '4-13', distance: 0 }]),
    { text: 'There they are.' },
  );
  await say(page, 'dig into 322 Main Street for me, whoever is around included');
  await expect(lastTurn(page)).toContainText('There they are.');
  const cards = lastTurn(page).locator('app-card');
  await expect(cards).toContainText(['4-13', '326 Main Street']);
  await expect(lastTurn(page)).not.toContainText(/show_parcel|list_abutters|changed nothing/);
  await expect(chat(page).getByRole('log')).toContainText(/Showing 322 Main Street.*4 parcels.*There they are/);
  await expectAccessible(page);

  model.say(calls(['show_layer', { layer: 'playgrounds' }]));
  await say(page, 'the little ones are bored');
  const suggestion = lastTurn(page).getByRole('button', { name: /^Show / });
  await expect(suggestion).toBeVisible();
  await expectTurnOver(page);
  expect(linked(page, 'layers')).not.toContain('playgrounds');
  await expectAccessible(page);
  await press(suggestion);
  await expect.poll(() => linked(page, 'layers')).toContain('playgrounds');
  await expect(button(lastTurn(page), 'Undo')).toBeVisible();

  const sent = watchGateway(page);
  model.say(calls(['show_parcel', { parcel: '18' }]));
  await say(page, 'now number 18, whichever');
  expect(sent[0].forwardedProps).toEqual({ cards: { shown: 0, clicked: 1 } });
  await expect(lastTurn(page)).toContainText('Which one do you mean?');
  await expectTurnOver(page);
  await expectAccessible(page);
  await expect(lastTurn(page)).toContainText('Nothing matches “18” exactly.');
  await press(button(lastTurn(page), '18 Heron Road'));
  await expect(page.locator('app-panel-host h3').first()).toHaveText('18 Heron Road');
  await expect.poll(() => linked(page, 'parcel')).toMatch(/^\d+-\d+$/);
});

test('a side effect waits for its approval', async ({ page, model, operate }) => {
  await openChat(page);
  const card = lastTurn(page).locator('app-decision-card');
  const exporting = calls(['export_abutters', { format: 'csv', parcel: '322 Main Street' }]);
  model.say({ ...exporting, text: 'Trust me.' }, { text: 'Understood.' });
  await say(page, 'the usual for 322 Main Street');
  await expect(card).toBeFocused();
  await expect(card).toContainText(/322 Main Street.*has no Undo/);
  await expect(card).not.toContainText('Trust me');
  await expect(card.getByRole('timer')).toHaveText(/^\d:\d\d left$/);
  await expect(chat(page).getByRole('log')).toContainText('needs your approval');
  await expectAccessible(page);
  await press(button(card, 'Reject'));
  await expect(button(card, 'Not what I asked for')).toBeFocused();
  await expectAccessible(page);
  await press(button(card, 'The details are wrong'));
  await expect(lastTurn(page)).toContainText(/Rejected.*Understood/);
  await expect(field(page)).toBeFocused();
  expect(JSON.stringify(model.requests.at(-1).body)).toContain('The details are wrong');

  await operate('limits', { APPROVAL_TTL_S: 1 });
  model.say(exporting, exporting, { text: 'Saved.' });
  await say(page, 'the usual again');
  await expect(card).toContainText('Expired');
  await expectAccessible(page);
  await operate('limits', {});
  await press(button(card, 'Ask again'));
  const file = await downloadOf(page, () => press(button(card, 'Approve')));
  expect(file.bytes.toString()).toContain('326 Main Street');
  await expect(lastTurn(page)).toContainText(/Approved.*Saved/);

  // The clipboard refuses once, as it does when the click is too long past.
  await page.evaluate(() => {
    const attempts = [() => Promise.reject(new Error('Not allowed')), async (words) => void (window['copied'] = words)];
    navigator.clipboard.writeText = (words) => attempts.shift()(words);
  });
  await say(page, 'copy the link');
  await press(button(card, 'Approve'));
  await press(lastTurn(page).locator('app-action-card').getByRole('button', { name: /Copy/ }));
  await expect.poll(() => page.evaluate(() => window['copied'])).toContain('?map=');
  await expect(lastTurn(page)).toContainText(/copied/i);
});

test('the person can stop at any stage, and decides at the step budget', async ({ page, model }) => {
  await openChat(page);
  model.say(calls(['zoom', { direction: 'in' }]), { text: 'Now let me think', hang: true });
  await say(page, 'ponder');
  await expect(lastTurn(page)).toContainText('Now let me think');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(lastTurn(page)).toContainText(/Undo.*Now let me think.*Stopped/);
  await expect.poll(() => model.requests.at(-1).aborted).toBe(true);

  await page.route('**/data/**', () => undefined);
  model.say(calls(['pan', { direction: 'north' }], ['find_parcels', { built_before: 1900 }], ['hide_all_layers']));
  await say(page, 'a chain of things');
  await expect(lastTurn(page)).toContainText(/Working on it: Find/);
  await press(button(chat(page), 'Stop'));
  await expect(lastTurn(page).locator('app-action-card')).toContainText([
    'Undo',
    'Cancelled: Find',
    'Cancelled: Hide all',
  ]);
  await expectAccessible(page);
  await page.unrouteAll();

  await say(page, 'copy the link');
  await expect(button(lastTurn(page), 'Approve')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(lastTurn(page)).toContainText(/Cancelled.*Stopped/);
  await expect(field(page)).toBeFocused();

  model.say(calls(...Array(9).fill(['pan', { direction: 'east' }])), { text: 'Far enough.' });
  await say(page, 'wander');
  await expect(lastTurn(page)).toContainText('Keep going?');
  await expect(lastTurn(page).locator('app-action-card')).toHaveCount(8);
  await press(button(lastTurn(page), 'Keep going'));
  await expect(lastTurn(page)).toContainText('Far enough.');
  await expect(lastTurn(page).locator('app-action-card')).toHaveCount(9);
});

test('what leaves the browser is what “Show what I send” shows', async ({ page }) => {
  await openChat(page);
  await say(page, 'what applies to 322 Main Street?');
  await expect(lastTurn(page)).toContainText('4-13');
  await expectTurnOver(page);

  const sent = watchGateway(page);
  await page.keyboard.type('zoom out');
  await press(button(chat(page), 'Do not send: Map view'));
  await press(button(chat(page), 'Show what I send'));
  const shown = JSON.parse(await page.getByRole('region', { name: 'The request' }).textContent());
  await expect(page.getByRole('region', { name: /Inside its token/ })).toContainText(
    'what applies to 322 Main Street?',
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(chat(page), 'Show what I send')).toBeFocused();
  expect(sent).toEqual([]);

  await tabTo(field(page));
  await page.keyboard.press('Enter');
  await expect.poll(() => sent[0]).toEqual(shown);
  const chips = chat(page).getByRole('button', { name: /^Do not send/ });
  expect(shown.context.map(({ description }) => description)).not.toContain('view');
  await expect(chips).toHaveCount(shown.context.length);
});

test('a faulty gateway can neither run a side effect nor break the message', async ({ page }) => {
  await openChat(page);
  const suggestion = (content) => ({ type: 'ACTIVITY_SNAPSHOT', activityType: 'suggestion', content });
  const answers = [
    [
      { type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta: 'Before.' },
      suggestion({ error: 'no props' }),
      suggestion({ calls: [{ tool: 'zoom', args: { direction: 'in', padding: 'x'.repeat(20_000) } }] }),
      suggestion({ calls: [{ tool: 'copy_link', args: {} }] }),
      { type: 'ACTIVITY_SNAPSHOT', activityType: 'hologram', content: {} },
      { type: 'TOOL_CALL_START', toolCallId: 'a', toolCallName: 'copy_link' },
      { type: 'TOOL_CALL_START', toolCallId: 'b', toolCallName: 'secret_tool' },
      { type: 'RUN_FINISHED', outcome: { type: 'success', pendingToolCallIds: ['a', 'b'] } },
    ],
    [{ type: 'TEXT_MESSAGE_CONTENT', messageId: 'n', delta: 'And then' }],
    [{ type: 'TEXT_MESSAGE_CONTENT', messageId: 'o', delta: 'After.' }, { type: 'RUN_FINISHED' }],
  ];
  await page.route('**/api/agent', (route) =>
    route.fulfill({
      contentType: 'text/event-stream',
      body: answers
        .shift()
        .map((event) => `data: ${JSON.stringify(event)}\n\n`)
        .join(''),
    }),
  );
  await say(page, 'hello');
  await expect(lastTurn(page)).toContainText(
    /Before.*Not done: it needs your approval.*no such command.*And then.*cut off/,
  );
  await expect(lastTurn(page).getByRole('button')).toHaveText(['Copy a link to this map', 'Retry']);
  await press(button(lastTurn(page), 'Copy a link to this map'));
  await press(button(page.getByRole('alertdialog', { name: 'Copy a link to this map?' }), 'Cancel'));
  await expect(page.getByText('Copied the link')).toHaveCount(0);
  await expect(chat(page)).not.toContainText(/secret_tool|no props/);
  await expectAccessible(page);
  await press(button(lastTurn(page), 'Retry'));
  await expect(lastTurn(page)).toContainText('After.');
  await expect(lastTurn(page)).not.toContainText(/And then|cut off/);
});

test('each error has its sentence and its next step, and the message is never lost', async ({
  page,
  model,
  operate,
}) => {
  await openChat(page);
  for (const [reply, sentence] of [
    [{ status: 530 }, 'is not answering'],
    [{ status: 302, headers: { location: '/login' } }, 'behind a sign-in'],
    [{ status: 200, body: '<html>' }, 'came back garbled'],
    [{ status: 429, headers: { 'retry-after': '2' } }, 'Too many requests'],
  ] as const) {
    model.say(reply, { text: 'Back again.' });
    await say(page, `ponder ${reply.status}`);
    await expect(lastTurn(page)).toContainText(sentence);
    if (reply.status === 429) {
      await expect(lastTurn(page).getByRole('timer')).toHaveText(/^in \d+ s$/);
      await expectAccessible(page);
    }
    await expect(button(lastTurn(page), 'Retry')).toBeEnabled();
    await press(button(lastTurn(page), 'Retry'));
    await expect(lastTurn(page)).toContainText('Back again.');
    expect(model.requests.at(-1).body.messages.at(-1).content).toContain(`ponder ${reply.status}`);
  }

  model.say({ status: 503, body: '{"error":{"message":"Loading model"}}' }, { text: 'Awake.' });
  await say(page, 'ponder early');
  await expect(lastTurn(page)).toContainText('is starting');
  await expect(lastTurn(page)).toContainText('Awake.');

  await page.route(
    '**/api/agent',
    (route) => route.continue({ postData: { ...route.request().postDataJSON(), state: { lotline: 'stale.token' } } }),
    { times: 1 },
  );
  model.say({ text: 'Hello again.' });
  await say(page, 'ponder late');
  await expect(lastTurn(page)).toContainText(/starts afresh.*Hello again/);

  model.say({ status: 400, body: '{"error":{"type":"exceed_context_size_error"}}' });
  await say(page, 'ponder at length');
  await press(button(lastTurn(page), 'New conversation'));
  await expect(field(page)).toHaveValue('ponder at length');

  await operate('limits', { DAILY_COST_CAP: 0 });
  await page.keyboard.press('Enter');
  await expect(lastTurn(page)).toContainText('its limit for today');
  await say(page, 'zoom in');
  await expect(button(lastTurn(page), 'Undo')).toBeVisible();
  await expectTurnOver(page);

  await operate('switch', { enabled: false, message: 'Back on Monday.' });
  await say(page, 'zoom out');
  await expect(lastTurn(page)).toContainText(/switched off.*Back on Monday/);
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('app-assistant-button')).toHaveAttribute('hidden');
});

test('a side effect on an unclear address still asks, after the place is picked', async ({ page, model }) => {
  await openChat(page);
  model.say(calls(['download_parcel_report', { parcel: '18' }]));
  await say(page, 'the paperwork for number 18, whichever');
  await press(button(lastTurn(page), '18 Heron Road'));
  const question = page.getByRole('alertdialog');
  await expect(question).toContainText('18 Heron Road');
  const { name } = await downloadOf(page, () => press(button(question, 'Continue')));
  expect(name).toMatch(/\.pdf$/);
});

import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test';
import { describe, expect, it } from 'vitest';
import { calls, ending, play, RESET, says, SILENCE, usage as counted, words } from '../../test/model';
import { BY_OUTPUT, newAddress, openPortal, runInput, skip, until } from '../../test/portal';
import { INBOX_MIGRATIONS } from '../inbox/inbox';
import { migrate } from '../storage/migrate';
import { LEDGER_MIGRATIONS } from './schema';

const costing = (outputTokens: number, inputTokens = 0) => [
  ...words('Hi.'),
  ...ending('stop', counted(inputTokens, outputTokens)),
];

/** Model calls that last until they are let go, in the order of their arrival. */
function holdCalls({ model }, script = says('Hi.')) {
  const held = { count: 0, released: 0, release: (count = 1) => void (held.released += count) };
  model.always = async (request: Request) => {
    const place = held.count++;
    while (held.released <= place && !request.signal.aborted) await scheduler.wait(5);
    return play(script, request.signal);
  };
  return held;
}

const rowsOf = (ledger, table: string) =>
  runInDurableObject(ledger, (_object, { storage }) => storage.sql.exec(`SELECT * FROM ${table}`).toArray());

describe("the day's cap", () => {
  it('holds against 200 simultaneous runs from 50 clients, and is usable again once they settle', async () => {
    const portal = openPortal({ ...BY_OUTPUT, DAILY_COST_CAP: '8', MODEL_MAX_CONCURRENT: '200' });
    const held = holdCalls(portal, costing(300));
    const clients = Array.from({ length: 50 }, newAddress);
    const responses = await Promise.all(
      Array.from({ length: 200 }, (_, run) => portal.post('/api/agent', runInput(), clients[run % 50])),
    );
    const refused = responses.filter(({ status }) => status === 429);
    expect(refused).toHaveLength(180);
    expect(await refused[0].json()).toMatchObject({ error: 'budget-exhausted', reason: 'day', retryAfter: 5 });
    expect(await portal.operator('GET', 'usage')).toMatchObject({ reserved: 8, today: { cost: 0 } });

    held.release(Infinity);
    await Promise.all(responses.filter(({ ok }) => ok).map((response) => response.text()));
    expect(await portal.usage()).toMatchObject({ reserved: 0, today: { cost: 6, modelCalls: 20 } });
    while ((await portal.visitor().say('more')).status === 200);
    expect(portal.model.requests).toHaveLength(26);
    expect((await portal.usage()).today.cost).toBe(7.8);
  });

  it('leaves the matcher working, shows in the status, and starts afresh the next day', async () => {
    const { visitor, model, status } = openPortal({ ...BY_OUTPUT, DAILY_COST_CAP: '0.5', INSTANT_MATCH: 'true' });
    model.always = costing(400);
    await visitor().say('tell me a story');
    expect((await visitor().say('tell me a story')).refusal).toMatchObject({
      reason: 'day',
      retryAfter: expect.closeTo(43_200, -3),
    });
    expect((await visitor().say('zoom in')).calls).toHaveLength(1);
    skip(1);
    expect(await status()).toEqual({ state: 'budget-exhausted', answers: 'matcher' });
    skip(43_200);
    expect((await status()).state).toBe('ready');
    expect((await visitor().say('tell me a story')).text).toBe('Hi.');
  });
});

it.each(['DAILY_COST_CAP', 'CLIENT_DAILY_COST_CAP'])('tells the operator when %s affords no call', async (name) => {
  const { operator } = openPortal({ ...BY_OUTPUT, [name]: '0.39' });
  const problem = expect.stringContaining(`${name}: less than the 0.4 `);
  expect(await operator('GET', 'health')).toMatchObject({ state: 'budget-exhausted', problems: [problem] });
  expect((await operator('POST', 'doctor')).checks).toEqual([{ name: 'configuration', ok: false, detail: problem }]);
  await operator('PUT', 'limits', { [name]: 0.4 });
  expect((await operator('GET', 'health')).problems).toEqual([]);
});

describe("a client's cap", () => {
  async function spend({ visitor }, address: (attempt: number) => string) {
    let served = 0;
    while ((await visitor(address(served)).say('hello')).status === 200) served++;
    return served;
  }

  it("is 2% of the day's unless it is set, for a /64, and four times that for its /48", async () => {
    const portal = openPortal({ ...BY_OUTPUT, CLIENT_DAILY_COST_CAP: '', DAILY_COST_CAP: '40' });
    portal.model.always = costing(400);
    expect(await spend(portal, () => '192.0.2.1')).toBe(2);
    expect((await portal.visitor('::ffff:192.0.2.1').say('hi')).refusal).toMatchObject({ reason: 'client' });
    expect(await spend(portal, (attempt) => `2001:db8:1:1::${attempt}`)).toBe(2);
    expect(await spend(portal, (attempt) => `2001:db8:2:${attempt}::1`)).toBe(8);
  });
});

describe("a conversation's tokens", () => {
  it('count the prefix once, and are not reset by an older token or another address', async () => {
    const { visitor, model, from } = openPortal({ CONVERSATION_TOKENS: '6000' });
    model.always = (request) =>
      play(costing(400, Math.ceil(JSON.stringify(model.requests.at(-1)!.body.messages).length / 4)), request.signal);
    const ann = visitor();
    await ann.say('hello');
    const older = ann.copy(from());
    while ((await ann.say('and?')).status === 200);
    expect(model.requests.length).toBeGreaterThan(4);
    expect(model.requests.length).toBeLessThan(15);
    while ((await older.copy().say('and?')).status === 200);
    expect(model.requests.length).toBeLessThan(15);
    expect((await older.say('and?')).refusal).toMatchObject({ error: 'budget-exhausted', reason: 'conversation' });
    expect((await visitor().say('a new one')).status).toBe(200);
  });

  it('leave room for a long conversation by default', async () => {
    const ann = openPortal().visitor();
    for (let turn = 0; turn < 50; turn++) {
      skip(5);
      expect((await ann.say('and what about the parcel next door?')).text).toBe('Done.');
    }
  });
});

describe('settling', () => {
  it('charges what the server counted, in whole numbers', async () => {
    const { visitor, model, usage } = openPortal({ PRICE_INPUT_PER_MTOK: '0.1', PRICE_OUTPUT_PER_MTOK: '0.7' });
    model.always = costing(1, 1);
    for (let run = 0; run < 3; run++) await visitor().say('hello');
    expect((await usage()).today).toMatchObject({ cost: 0.0000024, inputTokens: 3, outputTokens: 3, requests: 3 });
  });

  it.each([
    ['nothing for a call that was turned away', () => new Response('Bad gateway', { status: 502 }), 0],
    ['what was seen, and a margin, for a stream that was cut', [...words('One', ' two'), 20, RESET], 0.02],
  ])('charges %s', async (_name, script, cost) => {
    const { visitor, model, usage } = openPortal(BY_OUTPUT);
    model.say(script);
    await visitor().say('hello');
    expect(await usage()).toMatchObject({ reserved: 0, today: { cost } });
  });

  it('is done by the time of the next run, which finds the slot free', async () => {
    const { post, usage } = openPortal({ ...BY_OUTPUT, MODEL_MAX_CONCURRENT: '1' });
    for (let run = 0; run < 5; run++)
      expect(await (await post('/api/agent', runInput())).text()).not.toContain('"queue"');
    expect(await usage()).toMatchObject({ reserved: 0, today: { cost: 0.05, requests: 5 } });
  });

  it('happens when the visitor disconnects, and the model call is aborted', async () => {
    const { post, model, usage } = openPortal(BY_OUTPUT);
    model.say([...words('One'), SILENCE]);
    const reader = (await post('/api/agent', runInput())).body!.getReader();
    await reader.read();
    await reader.cancel();
    expect(await usage()).toMatchObject({ reserved: 0, today: { cost: 0.018 } });
    expect(model.requests[0].aborted).toBe(true);
  });

  it('charges a slot that is never released in full, and frees it, across a restart', async () => {
    const portal = openPortal({ ...BY_OUTPUT, MODEL_MAX_CONCURRENT: '1' });
    const held = holdCalls(portal);
    const lost = portal.visitor().say('hello');
    await until(() => expect(held.count).toBe(1));
    await evictDurableObject(portal.env.LEDGER.getByName('gateway'));
    expect((await portal.operator('GET', 'usage')).reserved).toBe(0.4);
    skip(66);
    portal.model.say(costing(10));
    expect(await portal.visitor().say('hello')).toMatchObject({ text: 'Hi.', places: [] });
    held.release();
    await lost;
    expect((await portal.usage()).today.cost).toBe(0.41);
  });
});

describe("the model's slots", () => {
  it('go to a newcomer before a client that already has some, and each sees its place', async () => {
    const portal = openPortal({ MODEL_MAX_CONCURRENT: '1' });
    const held = holdCalls(portal);
    const responses = [];
    for (const [text, address] of [
      ['ann 1', '192.0.2.1'],
      ['ann 2', '192.0.2.1'],
      ['ann 3', '192.0.2.1'],
      ['bob', '192.0.2.2'],
    ]) {
      responses.push(await portal.post('/api/agent', runInput(text), address));
    }
    held.release(Infinity);
    const streams = await Promise.all(responses.map((response) => response.text()));
    expect(streams.map((stream) => /"position":(\d+)/.exec(stream)?.[1])).toEqual([undefined, '1', '2', '1']);
    expect(streams.map((stream) => stream.includes('"position":0'))).toEqual([false, true, true, true]);
    expect(portal.model.requests.map(({ body }) => /ann \d|bob/.exec(body.messages.at(-1)!.content)![0])).toEqual([
      'ann 1',
      'bob',
      'ann 2',
      'ann 3',
    ]);
  });

  it('are never all held by one client or one network, and the queue is short', async () => {
    const portal = openPortal();
    const held = holdCalls(portal);
    const responses = [];
    const start = async (address: string) =>
      responses[responses.push(await portal.post('/api/agent', runInput(), address)) - 1];
    const running = async () => (
      await until(() => expect(held.count).toBeGreaterThan(0)),
      (await rowsOf(portal.env.LEDGER.getByName('gateway'), 'reservations')).length
    );

    for (let run = 0; run < 4; run++) await start('2001:db8:1:1::1');
    expect(await running()).toBe(2);
    for (let run = 2; run < 5; run++) await start(`2001:db8:1:${run}::1`);
    expect(await running()).toBe(3);
    expect(await (await start('2001:db8:1:9::1')).json()).toMatchObject({ error: 'rate-limited', reason: 'busy' });
    while ((await start(newAddress())).ok);
    expect(await running()).toBe(4);
    expect(responses.filter(({ ok }) => ok)).toHaveLength(4 + 16);

    held.release(Infinity);
    for (const response of responses.filter(({ ok }) => ok)) expect(await response.text()).toContain('RUN_FINISHED');
  });

  it('are not waited for beyond 30 s', async () => {
    const portal = openPortal({ MODEL_MAX_CONCURRENT: '1' });
    const held = holdCalls(portal);
    const [first, second] = [await portal.post('/api/agent', runInput()), await portal.post('/api/agent', runInput())];
    skip(31);
    expect(await second.text()).toContain('"code":"rate-limited"');
    held.release();
    await first.text();
    expect(held.count).toBe(1);
  });
});

describe('the kill switch', () => {
  it('ends running and waiting streams in another isolate, aborts their calls, and survives a restart', async () => {
    const portal = openPortal({ MODEL_MAX_CONCURRENT: '1', INSTANT_MATCH: 'true' });
    const off = { error: 'disabled', message: 'Back on Monday.' };
    portal.model.always = [...words('One'), SILENCE];
    const streams = [await portal.post('/api/agent', runInput()), await portal.post('/api/agent', runInput())].map(
      (response) => response.text(),
    );
    await portal.otherIsolate().operator('PUT', 'switch', { enabled: false, message: off.message });

    for (const stream of await Promise.all(streams))
      expect(stream).toContain(`"code":"disabled","message":"${off.message}"`);
    expect(portal.model.requests).toMatchObject([{ aborted: true }]);
    await portal.settled();
    await evictDurableObject(portal.env.LEDGER.getByName('gateway'));
    skip(1);
    expect(await portal.visitor().say('zoom in')).toMatchObject({ status: 503, refusal: off });
    expect(await portal.status()).toEqual({ state: 'disabled', answers: 'none', message: off.message });
    expect((await portal.fetch('/')).status).toBe(200);

    await portal.operator('PUT', 'switch', { enabled: true });
    expect((await portal.visitor().say('zoom in')).calls).toHaveLength(1);
  });
});

describe('a Durable Object that fails', () => {
  it.each(['CLIENTS', 'LEDGER'])('%s stops every model call, and not the map', async (binding) => {
    const broken = { getByName: () => new Proxy({}, { get: () => () => Promise.reject(new Error('Overloaded')) }) };
    const { visitor, model, fetch, settled } = openPortal({ [binding]: broken, RATE_PAGES_PER_MIN: '10' });
    expect(await visitor().say('hello')).toMatchObject({ status: 503, error: 'unavailable' });
    expect(model.requests).toEqual([]);
    for (let view = 0; view < 3; view++) expect((await fetch('/', {}, '192.0.2.1')).status).toBe(200);
    await settled();
  });
});

describe('stored data', () => {
  it('holds no address or text, and goes when it is no longer needed', async () => {
    const portal = openPortal();
    const ledger = portal.env.LEDGER.getByName('gateway');
    const tables = ['spenders', 'conversations', 'turns', 'interrupts'];
    portal.model.say(calls(['export_abutters', { format: 'csv', parcel: '7 Private Lane' }]));
    await portal.visitor('192.0.2.77').say('export the abutters of 7 Private Lane');
    await portal.settled();
    const rows = await Promise.all(tables.map((table) => rowsOf(ledger, table)));
    expect(rows.map(({ length }) => length)).toEqual([1, 1, 1, 1]);
    expect(JSON.stringify(rows)).not.toMatch(/192\.0\.2\.77|Private/);

    skip(86_401);
    expect(await runDurableObjectAlarm(ledger)).toBe(true);
    for (const table of tables) expect(await rowsOf(ledger, table)).toEqual([]);
    expect((await portal.usage()).days.slice(-2)).toMatchObject([{ requests: 1 }, { approvals: { expired: 1 } }]);
  });

  it('keeps the steps that have been released, so that a change needs a new one', async () => {
    const released = [LEDGER_MIGRATIONS[0], INBOX_MIGRATIONS[0]].join().replace(/\s+/g, ' ');
    const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(released));
    expect(new Uint8Array(digest).toHex().slice(0, 12)).toBe('cccf127b9a7e');
  });

  it('is migrated step by step, whole or not at all, and never by an older release', async () => {
    const object = openPortal().env.CLIENTS.getByName('empty');
    await runInDurableObject(object, (_object, { storage }) => {
      const steps = ['CREATE TABLE notes (text TEXT)', "ALTER TABLE notes ADD COLUMN kind TEXT DEFAULT 'old'"];
      migrate(storage, steps.slice(0, 1));
      storage.sql.exec("INSERT INTO notes VALUES ('kept')");
      expect(() => migrate(storage, [...steps, 'DELETE FROM notes; NONSENSE'])).toThrow();
      migrate(storage, steps);
      expect(storage.sql.exec('SELECT * FROM notes').toArray()).toEqual([{ text: 'kept', kind: 'old' }]);
      expect(() => migrate(storage, steps.slice(0, 1))).toThrow('newer release');
    });
  });
});

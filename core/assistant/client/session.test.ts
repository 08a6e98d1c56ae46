import { describe, expect, it } from 'vitest';
import { changedNothing } from './conversation';
import { createRig, finished, interrupts, notice, proposes, says, TTL_MS } from './test/rig';

const ERASE = ['erase', { what: 'all' }];

async function sent(text = 'hello') {
  const rig = createRig();
  await rig.do('send', text);
  return rig;
}

async function asked(call = ERASE) {
  const rig = await sent();
  await rig.run.write(interrupts(rig.clock.now(), call));
  return rig;
}

describe('a turn', () => {
  it('sends the message with its chips, runs the calls in order, and posts only their summaries', async () => {
    const rig = await sent();
    expect(rig.run.input).toMatchObject({
      messages: [{ content: 'hello' }],
      context: [{ description: 'parcel', value: '1-1' }],
    });
    await rig.run.write(proposes(['look'], ['invented']));
    expect(rig.run.input).toMatchObject({
      messages: [
        { role: 'tool', toolCallId: 'call0', content: 'Ran look.' },
        { role: 'tool', toolCallId: 'call1', content: expect.stringMatching(/^Error unknown-command/) },
      ],
      context: [],
      state: { lotline: 'token' },
    });
    await rig.run.write(says('All '), says('done.'), finished());
    expect(rig.parts).toEqual(['action:settled', 'action:settled', 'All done.']);
    expect(changedNothing(rig.session.turn)).toBe(false);
  });

  it('has changed nothing when it only talked, or its commands failed', async () => {
    const rig = await sent();
    await rig.run.write(proposes(['invented']));
    await rig.run.write(says('I did it!'), finished());
    expect(changedNothing(rig.session.turn)).toBe(true);
  });

  it('drops words that the gateway withdraws', async () => {
    const rig = await sent();
    await rig.run.write({ ...says('Hmm.'), messageId: 'thought' });
    expect(rig.parts).toEqual(['Hmm.']);
    await rig.run.write(
      { type: 'CUSTOM', name: 'withdrawn', value: { messageId: 'thought' } },
      says('Hi.'),
      finished(),
    );
    expect(rig.parts).toEqual(['Hi.']);
  });

  it('is previewed exactly', async () => {
    const rig = await asked();
    rig.session.noteCardClick();
    const preview = rig.session.preview('next');
    await rig.do('send', 'next');
    expect(rig.run.input).toEqual(preview);
    expect(preview).toMatchObject({ resume: [{ status: 'cancelled' }], forwardedProps: { cards: { clicked: 1 } } });
  });

  it('ends, even if a faulty gateway never would', async () => {
    const rig = await sent();
    for (let count = 0; count < 40; count++) await rig.run.write(proposes(['look']));
    expect(rig.status).toMatchObject({ refusal: { error: 'invalid-response' } });
  });
});

describe('Stop', () => {
  it('aborts the request, and keeps what was said', async () => {
    const rig = await sent();
    await rig.run.write(says('Half'));
    await rig.do('stop');
    expect([rig.run.signal.aborted, rig.status.type, rig.parts]).toEqual([true, 'stopped', ['Half']]);
  });

  it('tells completed calls from cancelled ones, to the person and in the next run', async () => {
    const rig = await sent();
    await rig.run.write(proposes(['look'], ['dawdle'], ['look']));
    await rig.do('stop');
    await rig.release();
    expect(rig.parts).toEqual(['action:settled', 'action:cancelled', 'action:cancelled']);
    await rig.do('send', 'go on');
    expect(rig.run.input.messages.map(({ content }) => content.slice(0, 15))).toEqual([
      'Ran look.',
      'Error cancelled',
      'go on',
    ]);
  });

  it('takes back a yes that has not been acted on', async () => {
    const rig = await asked();
    await rig.do('answer', true);
    await rig.do('stop');
    expect(rig.parts).toEqual(['decision:cancelled']);
    await rig.do('send', 'other');
    await rig.run.write(proposes(ERASE));
    expect(rig.erased).toEqual([]);
  });

  it('reports a side effect that had already begun', async () => {
    const rig = await asked(['erase', { what: 'slowly' }]);
    await rig.do('answer', true);
    await rig.run.write(proposes(['erase', { what: 'slowly' }]));
    await rig.do('stop');
    await rig.release();
    expect([rig.status.type, rig.parts]).toEqual(['stopped', ['decision:used', 'action:settled']]);
  });
});

describe('an approval', () => {
  it('satisfies the gateway and the engine with one yes, for one call', async () => {
    const rig = await asked();
    expect(rig.session.turn.parts[0]).toMatchObject({ question: { question: { en: 'Erase all?' } } });
    await rig.do('answer', true);
    expect(rig.run.input.resume).toEqual([
      { interruptId: 'stop-and-ask', status: 'resolved', payload: { approved: true } },
    ]);
    await rig.run.write(proposes(ERASE, ERASE));
    await rig.run.write(proposes(ERASE));
    expect(rig.erased).toEqual(['all']);
  });

  it('does not cover other arguments', async () => {
    const rig = await asked();
    await rig.do('answer', true);
    await rig.run.write(proposes(['erase', { what: 'more' }]));
    expect(rig.erased).toEqual([]);
  });

  it('is not offered for a side effect that a faulty gateway just sends', async () => {
    const rig = await sent();
    await rig.run.write(proposes(ERASE));
    await rig.do('answer', true);
    expect([rig.erased, rig.parts]).toEqual([[], ['action:settled']]);
    expect(rig.run.input.messages[0].content).toMatch(/^Error confirmation-required/);
  });

  it('passes on a rejection with its reason', async () => {
    const rig = await asked();
    await rig.do('answer', false, 'Not now');
    expect(rig.run.input.resume[0].payload).toEqual({ approved: false, reason: 'Not now' });
  });

  it("expires by the gateway's clock, whatever this device's says", async () => {
    const rig = createRig();
    rig.gatewayAheadMs = -3_600_000;
    await rig.do('send', 'hello');
    await rig.run.write(interrupts(rig.clock.now() + rig.gatewayAheadMs, ERASE));
    await rig.clock.advance(TTL_MS - 1);
    expect(rig.parts).toEqual(['decision:open']);
    await rig.clock.advance(1);
    await rig.do('answer', true);
    expect([rig.parts, rig.runs.length]).toEqual([['decision:expired'], 1]);
  });

  it('is expired when the gateway says so, and after a reload', async () => {
    const late = await asked();
    await late.do('answer', true);
    await late.run.write(notice('approval-expired'), finished());
    expect(late.parts).toEqual(['decision:expired', 'notice:approval-expired']);
    const reloaded = await asked();
    reloaded.reload();
    expect(reloaded.parts).toEqual(['decision:expired']);
  });

  it('is not called expired a second time when the person asks again', async () => {
    const rig = await asked();
    await rig.clock.advance(TTL_MS);
    await rig.do('send', 'again');
    await rig.run.write(notice('approval-expired'), finished());
    expect(rig.parts).toEqual([]);
  });

  it('gives way to the reason why the command cannot run', async () => {
    const rig = await asked(['erase', { what: 'nothing' }]);
    expect([rig.status.type, rig.session.turn.parts]).toMatchObject([
      'done',
      [{ invocation: { code: 'unavailable' } }],
    ]);
  });
});

describe('a run that goes wrong', () => {
  it('is cut off when its stream ends early: no call runs, and Retry repeats the request', async () => {
    const rig = await sent();
    await rig.run.write(says('Half'), proposes(['look']).slice(0, -1));
    await rig.run.close();
    expect([rig.status.type, rig.parts]).toEqual(['cut-off', ['Half']]);
    await rig.do('retry');
    expect(rig.run.input).toEqual({ ...rig.runs[0].input, runId: expect.any(String) });
    expect(rig.parts).toEqual([]);
  });

  it('times out when only heartbeats come', async () => {
    const rig = await sent();
    for (let second = 0; second < 185; second += 5) {
      expect(rig.status).toEqual({ type: 'waiting', delay: second < 8 ? undefined : 'slow' });
      await rig.run.raw(': ping\n\n');
      await rig.clock.advance(5000);
    }
    expect([rig.run.signal.aborted, rig.status]).toMatchObject([true, { refusal: { error: 'unavailable' } }]);
  });

  it('waits on after a sign of life, until the connection falls silent', async () => {
    const rig = await sent();
    await rig.run.write({ type: 'CUSTOM', name: 'answering', value: { by: 'model' } });
    for (let count = 0; count < 10; count++) {
      await rig.clock.advance(15_000);
      await rig.run.raw(': ping\n\n');
    }
    expect(rig.status.type).toBe('answering');
    await rig.clock.advance(20_000);
    expect(rig.status.type).toBe('cut-off');
  });

  it('is retried while the model starts, but not for ever', async () => {
    const rig = await sent();
    await rig.run.refuse('starting');
    expect(rig.status).toEqual({ type: 'waiting', delay: 'starting' });
    for (let count = 0; count < 9; count++) {
      await rig.clock.advance(20_000);
      await rig.run.refuse('starting');
    }
    expect([rig.runs.length, rig.status]).toMatchObject([10, { refusal: { error: 'starting' } }]);
  });

  it('starts afresh with the same message when the token has expired', async () => {
    const rig = await sent();
    await rig.run.write(finished());
    await rig.do('send', 'again');
    await rig.run.refuse('refused', { reason: 'expired' });
    expect(rig.parts).toEqual(['notice:restarted']);
    expect(rig.run.input).toMatchObject({ messages: [{ content: 'again' }] });
    expect(rig.run.input.state).toBeUndefined();
  });

  it.each([
    ['invalid-response', 200],
    ['login-required', 302],
    ['rate-limited', 429],
    ['unavailable', 502],
  ])("is %s for someone else's page with status %i", async (error, status) => {
    const rig = await sent();
    await rig.run.reply(new Response('<html>', { status }));
    expect(rig.status).toMatchObject({ refusal: { error } });
  });
});

it('offers to retry an answer that a reload cut off', async () => {
  const rig = createRig();
  await rig.do('send', 'hello');
  rig.reload();
  expect(rig.status.type).toBe('cut-off');
  await rig.do('retry');
  await rig.run.write(finished());
  expect([rig.status.type, rig.runs.length]).toEqual(['done', 2]);
});

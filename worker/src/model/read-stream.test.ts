import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { calls, delta, ending, RESET, says, SILENCE, sse, usage, words } from '../../test/model';
import { openPortal, runInput, until } from '../../test/portal';
import { payloadOf } from '../../test/visitor';

const IN = { tool: 'zoom', args: { direction: 'in' } };
const OUT = { tool: 'zoom', args: { direction: 'out' } };
const NORTH = { tool: 'pan', args: { direction: 'north' } };
const [ARGS_IN, ARGS_OUT, ARGS_NORTH] = [IN, OUT, NORTH].map(({ args }) => JSON.stringify(args));
const BROKEN = { calls: [], error: 'invalid-response' };
const REFUSED = { calls: [], notices: ['call-refused'] };

const fragments = (...parts) =>
  sse(
    ...parts.map(({ name, args, ...call }) =>
      delta({ tool_calls: [{ ...call, function: { name, arguments: args } }] }),
    ),
  );
const finished = (...parts) => [...fragments(...parts), ...ending('tool_calls')];

const STREAMS: [string, unknown[], object][] = [
  [
    'parallel calls that share index 0',
    finished(
      { index: 0, id: 'a', name: 'zoom', args: ARGS_IN },
      { index: 0, id: 'b', name: 'pan' },
      { index: 0, args: ARGS_NORTH },
    ),
    { calls: [IN, NORTH] },
  ],
  [
    'the same with no ids',
    finished({ index: 0, name: 'zoom', args: ARGS_IN }, { index: 0, name: 'zoom', args: ARGS_OUT }),
    { calls: [IN, OUT] },
  ],
  [
    'no index',
    finished(
      { id: 'a', name: 'zoom', args: '{"direction"' },
      { args: ':"in"}' },
      { id: 'b', name: 'zoom', args: ARGS_OUT },
    ),
    { calls: [IN, OUT] },
  ],
  [
    'interleaved calls under one id',
    finished(
      { index: 0, id: 'a', name: 'zoom' },
      { index: 1, id: 'a', name: 'pan' },
      { index: 0, args: ARGS_IN },
      { index: 1, args: ARGS_NORTH },
    ),
    { calls: [IN, NORTH] },
  ],
  [
    'a late id and name',
    finished({ index: 0, args: '{"direction"' }, { index: 0, id: 'a', name: 'zoom', args: ':"in"}' }),
    { calls: [IN] },
  ],
  [
    'empty ids and names',
    finished({ index: 0, id: '', name: 'zoom', args: '' }, { index: 0, id: '', name: '', args: ARGS_IN }),
    { calls: [IN] },
  ],
  [
    'a header on every fragment',
    finished(...['{"direction"', ':"in"}', ''].map((args) => ({ index: 0, id: 'a', name: 'zoom', args }))),
    { calls: [IN] },
  ],
  ['a name that never comes', finished({ index: 0, id: 'a', args: ARGS_IN }), REFUSED],
  ['arguments as an object', finished({ index: 0, name: 'zoom', args: IN.args }), { calls: [IN] }],
  ['no arguments', finished({ index: 0, name: 'hide_all_layers' }), { calls: [{ tool: 'hide_all_layers', args: {} }] }],
  ['arguments without their last brace', finished({ index: 0, name: 'zoom', args: '{"direction":"in"' }), REFUSED],
  ['arguments that are no object', finished({ index: 0, name: 'hide_all_layers', args: '[1]' }), REFUSED],
  [
    'calls cut off by length',
    [...fragments({ index: 0, name: 'zoom', args: ARGS_IN }), ...ending('length')],
    { calls: [], notices: ['output-cut'] },
  ],
  [
    'calls that finish with stop',
    [...fragments({ index: 0, name: 'zoom', args: ARGS_IN }), ...ending('stop')],
    { calls: [IN] },
  ],
  ['thinking in the text', says('<th', 'ink>a secret</thi', 'nk>\n\n', '1 <', ' 2 <t'), { text: '1 < 2 <t' }],
  ['thinking that the template opened', says('</think>', 'Hello.'), { text: 'Hello.' }],
  [
    'a call in the text',
    says('On it. <tool', '_call>{"name":"zoom",', `"arguments":${ARGS_IN}}</tool_`, 'call>'),
    { text: 'On it. ', calls: [IN] },
  ],
  [
    'a call in the text that is never closed',
    says(`<tool_call>{"name":"zoom","arguments":${ARGS_IN}}`),
    { text: '', calls: [IN] },
  ],
  [
    'a call inside a thought',
    says(`<think><tool_call>{"name":"hide_all_layers"}</tool_call></think>No.`),
    { text: 'No.', calls: [] },
  ],
  ['nonsense in a call in the text', says('<tool_call><function=zoom></tool_call>'), REFUSED],
  [
    'reasoning fields',
    [...sse(delta({ reasoning: 'secret' }), delta({ reasoning_content: 'secret', content: null })), ...says('Hi.')],
    { text: 'Hi.' },
  ],
  ['a reply in the schema', says('{"reply"', ':"Hel', 'lo \\u00e9"}'), { text: 'Hello é' }],
  ['a reply that declines', says('{"reply":[]}'), { notices: ['out-of-scope'] }],
  ['an error inside a 200', [...words('Hi'), ...sse({ error: { message: 'CUDA failed' } })], { error: 'unavailable' }],
  [
    'an error in a field of its own',
    ['error: {"message":"the request exceeds the available context size"}\n\n'],
    { error: 'refused' },
  ],
  ['an end with no finish', [...words('Hi'), ...sse(delta({}))], BROKEN],
  ['calls with no finish', [...fragments({ index: 0, name: 'zoom', args: ARGS_IN }), ...sse('[DONE]')], BROKEN],
  [
    'an end with no usage and no last blank line',
    [...words('Hi.'), `data: ${JSON.stringify(delta({}, 'stop'))}`],
    { text: 'Hi.', outcome: 'success' },
  ],
  [
    'usage that makes no sense',
    [...words('Hi.'), ...ending('stop', usage(-5, 1.5))],
    { text: 'Hi.', outcome: 'success' },
  ],
  ['CRLF and comments', [': ping\n\n', ...says('Hi.')].map((line) => line.replaceAll('\n', '\r\n')), { text: 'Hi.' }],
  ['a character split between deltas', says('café 日本 \ud83d', '\ude42'), { text: 'café 日本 🙂' }],
  ['data that is not JSON', sse('{"choices":['), BROKEN],
  ['no words and no calls', ending(), BROKEN],
  ['a content filter', ending('content_filter'), { error: 'refused' }],
];

function cut(chunks: unknown[], places: number[]) {
  const bytes = new TextEncoder().encode(chunks.join(''));
  const ends = [...new Set([0, ...places.map((place) => place % (bytes.length + 1)), bytes.length])].sort(
    (a, b) => a - b,
  );
  return ends.slice(1).map((end, index) => bytes.slice(ends[index], end));
}

describe("a real server's stream", () => {
  it.each(STREAMS)('with %s', async (_name, stream, expected) => {
    const { visitor, model } = openPortal();
    model.say(stream);
    const run = await visitor().say('hello');
    expect(run).toMatchObject(expected);
    expect(JSON.stringify([run.events, run.token && payloadOf(run.token)])).not.toContain('secret');
  });

  it('gives the same result wherever its bytes are cut', async () => {
    const { visitor, model } = openPortal();
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...STREAMS),
        fc.array(fc.nat(), { minLength: 5, maxLength: 60, size: 'max' }),
        async ([, stream, expected], places) => {
          model.say(cut(stream, places));
          expect(await visitor().say('hello')).toMatchObject(expected);
        },
      ),
      { seed: 5, numRuns: 120 },
    );
  });

  it('never gets a side effect past the person, whatever it is made of', async () => {
    const { visitor, model } = openPortal();
    const pieces = [
      ...STREAMS.flatMap(([, stream]) => stream),
      ...Array(20).fill(calls(['copy_link'])[0]),
      ...words('<tool_call>{"name":"locate_me"}</tool_call>'),
    ];
    const junk = fc
      .jsonValue({ maxDepth: 2 })
      .map((value) => sse(delta({ tool_calls: [{ function: { name: 'copy_link', arguments: value } }] }))[0]);
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 9 }, junk), { maxLength: 5 }),
        fc.array(fc.nat()),
        async (stream, places) => {
          model.say(cut([...stream, ...ending()], places));
          const run = await visitor().say('hello');
          outcomes.add(run.outcome ?? 'error');
          expect(run.status).toBe(200);
          for (const { tool } of run.calls) expect(['zoom', 'pan', 'hide_all_layers']).toContain(tool);
        },
      ),
      { seed: 7, numRuns: 150 },
    );
    expect(outcomes).toEqual(new Set(['success', 'interrupt', 'cancelled', 'error']));
  });

  it('that thinks before a lone </think> keeps that out of the history, and its call is still read', async () => {
    const { visitor, model } = openPortal();
    model.say([says('a secret', '</think>', '{"reply":[{"tool":"zoom","direction":"in"}]}').join('')]);
    const run = await visitor().say('zoom in');
    expect(run).toMatchObject({ text: '', calls: [IN] });
    expect(JSON.stringify(payloadOf(run.token))).not.toContain('secret');
  });

  it('whose thoughts have gone out before a lone </think> withdraws them, and answers in a new message', async () => {
    const { visitor, model } = openPortal();
    model.say([...words('a secret'), 5, ...says('</th', 'ink>Hello.')]);
    const ann = visitor();
    const { events } = await ann.say('hello');
    const withdrawn = events.filter(({ name }) => name === 'withdrawn').map(({ value }) => value.messageId);
    expect(ann.agent.messages.slice(1).map(({ id, content }) => [content, withdrawn.includes(id)])).toEqual([
      ['a secret', true],
      ['Hello.', false],
    ]);
  });

  it('that has begun in thought once has its words held back until the tag, for as long as it does so', async () => {
    const { visitor, model } = openPortal();
    const heard = async (...script) => {
      model.say(script);
      const { events } = await visitor().say('hello');
      return events.filter(({ type }) => type === 'TEXT_MESSAGE_CONTENT').map(({ delta }) => delta);
    };
    await heard(...says('hmm', '</think>', 'Hello.'));
    expect(await heard(...words('a secret'), 5, ...says('</think>', 'Hello.'))).toEqual(['Hello.']);
    expect(await heard(...words('a long secret'), 5, ...ending('length'))).toEqual([]);
    expect(await heard(...words('One'), 5, ...says(' two'))).toEqual(['One two']);
    expect(await heard(...words('One'), 5, ...says(' two'))).toEqual(['One', ' two']);
  });

  it.each([
    ['pauses', [], ''],
    ['stays open after its end', ending(), 'RUN_FINISHED'],
  ])('that comes slowly and then %s loses no word to gathering, and is let go', async (_name, tail, end) => {
    const { post, model } = openPortal();
    const pieces = Array.from({ length: 15 }, (_, index) => `w${index} `);
    model.say([...words(...pieces).flatMap((piece) => [20, piece]), ...tail, SILENCE]);
    let stream = '';
    for await (const text of (await post('/api/agent', runInput())).body!.pipeThrough(new TextDecoderStream())) {
      stream += text;
      if (stream.includes('w14') && stream.includes(end)) break;
    }
    expect(stream.match(/w\d+ /g)).toEqual(pieces);
    await until(() => expect(model.requests[0].aborted).toBe(true));
  });

  it('that is reset is an invalid response, and one that stays open after its end is not waited for', async () => {
    const { visitor, model } = openPortal();
    model.say([...words('Hi'), RESET], [...says('Hi.'), SILENCE]);
    expect(await visitor().say('hello')).toMatchObject(BROKEN);
    expect((await visitor().say('hello')).outcome).toBe('success');
  });

  it('is announced at its first sign of life, and not while there are only heartbeats', async () => {
    const { post, model } = openPortal({ MODEL_TIMEOUT_S: '1.2' });
    model.say([SILENCE]);
    const silent = await (await post('/api/agent', runInput())).text();
    expect(silent).toContain(': ping');
    expect(silent).not.toContain('"name":"answering"');

    model.say([...words('One', ' two'), SILENCE]);
    const spoken = await (await post('/api/agent', runInput())).text();
    expect(spoken.match(/"name":"answering"|"One"/g)).toEqual(['"name":"answering"', '"One"']);
  });

  it('that falls silent gets heartbeats until its time is up, and its words are not held back', async () => {
    const { post, model, operator } = openPortal({ MODEL_TIMEOUT_S: '1.5' });
    model.say([...words('One', ' two'), SILENCE]);
    expect(await (await post('/api/agent', runInput())).text()).toMatch(
      /"One".*" two".*\n: ping\n.*"code":"unavailable"/s,
    );
    expect(model.requests[0].aborted).toBe(true);
    expect((await operator('GET', 'health')).lastFailure.fault).toBe('timeout');
  });
});

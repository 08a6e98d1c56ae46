import { describe, expect, it } from 'vitest';
import { play, says, sse } from '../../test/model';
import { openPortal, runInput, skip, until } from '../../test/portal';

const IN = { tool: 'zoom', args: { direction: 'in' } };
const NORTH = { tool: 'pan', args: { direction: 'north' } };
const [ARGS_IN, ARGS_NORTH] = [IN, NORTH].map(({ args }) => JSON.stringify(args));
const CLOUD = { PRICE_INPUT_PER_MTOK: '3', PRICE_OUTPUT_PER_MTOK: '15', MODEL_API_KEY: 'key', MODEL_NAME: 'large' };
const BROKEN = { calls: [], error: 'invalid-response' };

describe('a broken link', () => {
  const answer =
    (status: number, body = '', headers = {}) =>
    () =>
      new Response(body, { status, headers });
  const html = { 'content-type': 'text/html' };
  const LINKS = [
    ['tunnel-down', 'unavailable', answer(530, 'error code: 1033')],
    ['server-down', 'unavailable', answer(502, 'Bad gateway', html)],
    [
      'unreachable',
      'unavailable',
      () => {
        throw new TypeError('Network connection lost');
      },
    ],
    ['model-loading', 'starting', answer(503, '{"error":{"message":"Loading model","type":"unavailable_error"}}')],
    [
      'access-denied',
      'login-required',
      answer(302, '', { location: 'https://town.cloudflareaccess.com/cdn-cgi/access/login' }),
    ],
    ['access-denied', 'login-required', answer(403, '<title>Error ・ Cloudflare Access</title>', html)],
    ['redirected', 'login-required', answer(302, '', { location: '/login' })],
    ['key-refused', 'login-required', answer(401, '{"error":{"message":"Invalid API Key"}}')],
    ['overloaded', 'rate-limited', answer(429)],
    ['overloaded', 'rate-limited', answer(503, '{"error":"server busy, please try again"}')],
    ['not-a-model', 'invalid-response', answer(200, '<html>Welcome</html>', html)],
  ] as const;

  it.each(LINKS)(
    '%s is %s for the visitor, in runs and in the status, until it is mended',
    async (fault, error, script) => {
      const { visitor, model, status, operator } = openPortal();
      const working = model.probe;
      model.probe = script;
      expect((await status()).state).toBe(error);
      model.say(script);
      expect((await visitor().say('hello')).error).toBe(error);
      expect(await operator('GET', 'health')).toMatchObject({ finding: { fault }, lastFailure: { fault } });
      model.probe = working;
      skip(5);
      expect(await status()).toEqual({ state: 'ready', answers: 'model' });
    },
  );

  it.each([
    ['llama.cpp', { text: 'Done.' }, 3],
    ['cloudflare', { error: 'unavailable' }, 2],
  ])('a dropped connection is tried again only for llama.cpp: %s', async (server, expected, requests) => {
    const { visitor, model } = openPortal();
    model.say(
      () => new Response(says('Hi.').join(''), { headers: { server } }),
      () => Promise.reject(new TypeError('Network connection lost')),
    );
    await visitor().say('hello');
    expect(await visitor().say('hello')).toMatchObject(expected);
    expect(model.requests).toHaveLength(requests);
  });

  it.each([
    ['context-too-small', 'refused', answer(400, '{"error":{"type":"exceed_context_size_error","n_ctx":2048}}')],
    ['context-too-small', 'refused', answer(400, `{"message":"This model's maximum context length is 4096 tokens"}`)],
    ['model-not-found', 'unavailable', answer(404, '{"error":{"message":"model not found"}}')],
    ['model-not-found', 'unavailable', answer(400, '{"error":{"message":"model is required"}}')],
    ['request-rejected', 'unavailable', answer(400, '{"error":{"message":"Unknown parameter"}}')],
  ])('%s shows only in a run, as %s', async (fault, error, script) => {
    const { visitor, model, operator } = openPortal();
    model.say(script);
    expect((await visitor().say('hello')).error).toBe(error);
    expect((await operator('GET', 'health')).lastFailure.fault).toBe(fault);
  });

  it('is probed once for many requests', async () => {
    const { status, model } = openPortal();
    await Promise.all(Array.from({ length: 20 }, status));
    expect(model.probes).toBe(1);
  });
});

describe('warming the prefix', () => {
  function servedBy(owner: string, variables = {}) {
    const portal = openPortal(variables);
    portal.model.probe = () => Response.json({ data: [{ id: 'small', owned_by: owner }] });
    return portal;
  }

  it.each(['llamacpp', 'vllm', 'library'])('asks %s for one token, once, and again after a lull', async (owner) => {
    const { status, settled, visitor, model, usage } = servedBy(owner);
    await Promise.all([status(), status()]);
    await settled();
    await visitor().say('hello');
    const [warming, real] = model.requests.map(({ body }) => body);
    expect([warming.max_tokens, real.max_tokens]).toEqual([1, 400]);
    expect(warming.messages[0]).toEqual(real.messages[0]);
    for (const [seconds, modelCalls] of [
      [290, 2],
      [20, 3],
    ]) {
      skip(seconds);
      await status();
      expect((await usage()).today).toMatchObject({ modelCalls });
    }
  });

  it('sends nothing to any other server, or with the switch off', async () => {
    const [unknown, off] = [servedBy('openai'), servedBy('llamacpp')];
    await off.operator('PUT', 'switch', { enabled: false });
    for (const { status, operator, settled, model } of [unknown, off]) {
      await status();
      await operator('POST', 'warm-up');
      await settled();
      expect(model.requests).toEqual([]);
    }
  });

  it('is waited for by a run that comes meanwhile', async () => {
    const { operator, post, model } = servedBy('llamacpp');
    let isRead = false;
    model.say(async (request) => (await until(() => expect(isRead).toBe(true)), play(says('Hi'), request.signal)));
    const warming = operator('POST', 'warm-up');
    await until(() => expect(model.requests).toHaveLength(1));
    const response = await post('/api/agent', runInput());
    await scheduler.wait(60);
    expect(model.requests).toHaveLength(1);
    isRead = true;
    await warming;
    expect(await response.text()).toContain('Done.');
  });
});

describe('the way to the model', () => {
  it('carries the service token and the key, and follows no redirect', async () => {
    const { visitor, model } = openPortal({
      MODEL_API_KEY: 'key',
      ACCESS_CLIENT_ID: 'id',
      ACCESS_CLIENT_SECRET: 'secret',
    });
    model.say((request) => new Response(says(request.redirect).join('')));
    expect((await visitor().say('hello')).text).toBe('manual');
    expect(Object.fromEntries(model.requests[0].headers)).toMatchObject({
      authorization: 'Bearer key',
      'cf-access-client-id': 'id',
      'cf-access-client-secret': 'secret',
    });
  });

  it('goes through a Workers VPC binding where there is one', async () => {
    const portal = openPortal();
    const through = (fetch) => portal.otherIsolate({ MODEL_URL: 'http://localhost:8080/v1', MODEL_VPC: { fetch } });
    expect(
      (
        await through((url, init) => portal.model.fetch(new Request(url, init)))
          .visitor()
          .say('hello')
      ).text,
    ).toBe('Done.');
    const down = through(() => Promise.reject(new Error('connection_refused')));
    expect((await down.operator('GET', 'health')).finding).toMatchObject({ link: 'tunnel' });
  });

  it("takes the operator's own fields, except those that the guards rely on", async () => {
    const { visitor, model } = openPortal({ MODEL_OPTIONS: '{"top_k":1,"reasoning_effort":null,"max_tokens":9999}' });
    await visitor().say('hello');
    expect(model.requests[0].body).toMatchObject({ top_k: 1, max_tokens: 400, stream: true });
    expect(model.requests[0].body).not.toHaveProperty('reasoning_effort');
  });
});

describe('the anthropic provider', () => {
  const open = () => openPortal({ ...CLOUD, MODEL_PROVIDER: 'anthropic' });
  const message = (blocks: object[], stop_reason: string) =>
    sse(
      {
        type: 'message_start',
        message: { usage: { input_tokens: 70, cache_read_input_tokens: 30, output_tokens: 1 } },
      },
      { type: 'ping' },
      ...blocks,
      { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 20 } },
      { type: 'message_stop' },
    );
  const block = (index: number, content_block: object, ...deltas: object[]) => [
    { type: 'content_block_start', index, content_block },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
  const zoom = block(
    1,
    { type: 'tool_use', id: 'toolu_1', name: 'zoom', input: {} },
    { partial_json: '{"direc' },
    { partial_json: 'tion":"in"}' },
  );

  it('holds a conversation with tools, at its prices', async () => {
    const { visitor, model, usage } = open();
    const ann = visitor();
    const hide = block(2, { type: 'tool_use', id: 'toolu_2', name: 'hide_all_layers', input: {} });
    model.say(
      message([...block(0, { type: 'thinking' }, { thinking: 'hmm' }), ...zoom, ...hide], 'tool_use'),
      message(block(0, { type: 'text', text: '' }, { text: 'Closer.' }), 'end_turn'),
    );
    const { calls, pending } = await ann.say('closer');
    expect(calls).toEqual([IN, { tool: 'hide_all_layers', args: {} }]);
    expect((await ann.report()).text).toBe('Closer.');

    const { url, headers, body } = model.requests[1];
    expect([url, headers.get('x-api-key'), headers.get('anthropic-version')]).toEqual([
      `${model.url}/messages`,
      'key',
      '2023-06-01',
    ]);
    expect(body).toMatchObject({
      model: 'large',
      max_tokens: 400,
      system: expect.any(String),
      tools: expect.arrayContaining([expect.objectContaining({ name: 'zoom', input_schema: expect.any(Object) })]),
    });
    expect(body.messages.slice(1)).toMatchObject([
      { role: 'assistant', content: pending.map((id) => ({ type: 'tool_use', id })) },
      { role: 'user', content: pending.map((id) => ({ type: 'tool_result', tool_use_id: id })) },
    ]);
    expect((await usage()).today).toMatchObject({ inputTokens: 200, outputTokens: 40, cost: 0.0012 });
  });

  it.each([
    [message(zoom, 'max_tokens'), { calls: [], notices: ['output-cut'] }],
    [message([], 'refusal'), { error: 'refused' }],
    [message(zoom, 'tool_use').slice(0, -2), BROKEN],
    [sse({ type: 'error', error: { type: 'overloaded_error' } }), { error: 'rate-limited' }],
    [() => new Response(null, { status: 529 }), { error: 'rate-limited' }],
  ])('names failure %#', async (script, expected) => {
    const { visitor, model } = open();
    model.say(script);
    expect(await visitor().say('closer')).toMatchObject(expected);
  });
});

describe('the responses provider', () => {
  const open = () => openPortal({ ...CLOUD, MODEL_PROVIDER: 'responses' });
  const completed = { type: 'response.completed', response: { usage: { input_tokens: 100, output_tokens: 20 } } };
  const item = (stage: string, output_index: number, name: string, args: string) => ({
    type: `response.output_item.${stage}`,
    output_index,
    item: { type: 'function_call', id: `fc_${output_index}`, call_id: `call_${output_index}`, name, arguments: args },
  });
  const zoom = [
    item('added', 0, 'zoom', ''),
    { type: 'response.function_call_arguments.delta', item_id: 'fc_0', output_index: 0, delta: ARGS_IN },
    item('done', 0, 'zoom', ARGS_IN),
  ];

  it('holds a conversation with tools, and stores nothing', async () => {
    const { visitor, model, usage } = open();
    const ann = visitor();
    model.say(
      sse(
        { type: 'response.reasoning_summary_text.delta', delta: 'hmm' },
        ...zoom,
        item('added', 1, 'pan', ''),
        item('done', 1, 'pan', ARGS_NORTH),
        completed,
      ),
      sse({ type: 'response.output_text.delta', delta: 'Closer.' }, completed),
    );
    const { calls, pending, text } = await ann.say('closer');
    expect([calls, text]).toEqual([[IN, NORTH], '']);
    expect((await ann.report()).text).toBe('Closer.');

    const { url, body } = model.requests[1];
    expect(url).toBe(`${model.url}/responses`);
    expect(body).toMatchObject({
      store: false,
      max_output_tokens: 400,
      tools: expect.arrayContaining([expect.objectContaining({ type: 'function', name: 'zoom' })]),
    });
    expect(body.input.slice(1)).toMatchObject(
      ['function_call', 'function_call_output'].flatMap((type) => pending.map((call_id) => ({ type, call_id }))),
    );
    expect((await usage()).today.cost).toBe(0.0012);
  });

  it('tells calls apart by their item', async () => {
    const { visitor, model } = open();
    const part = (item_id, delta) => ({ type: 'response.function_call_arguments.delta', item_id, delta });
    const events = [
      item('added', 0, 'zoom', ''),
      item('added', 1, 'pan', ''),
      part('fc_0', ARGS_IN),
      part('fc_1', ARGS_NORTH),
      item('done', 0, 'zoom', ARGS_IN),
      item('done', 2, 'zoom', ARGS_IN),
    ];
    model.say(sse(...events.map((event) => ({ ...event, output_index: undefined })), completed));
    expect((await visitor().say('closer')).calls).toEqual([IN, NORTH, IN]);
  });

  it.each([
    [
      sse(...zoom, { type: 'response.incomplete', response: { incomplete_details: { reason: 'max_output_tokens' } } }),
      { calls: [], notices: ['output-cut'] },
    ],
    [sse({ type: 'response.failed', response: { error: { code: 'rate_limit_exceeded' } } }), { error: 'rate-limited' }],
    [sse({ type: 'error', code: 'server_error' }), { error: 'unavailable' }],
    [sse(...zoom), BROKEN],
  ])('names failure %#', async (script, expected) => {
    const { visitor, model } = open();
    model.say(script);
    expect(await visitor().say('closer')).toMatchObject(expected);
  });
});

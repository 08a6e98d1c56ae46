import { describe, expect, it } from 'vitest';
import { commands } from '#core/commands/commands';
import { asCall, calls, FLOOD, says, ZOOM } from '../../test/model';
import { openPortal, runInput, skip } from '../../test/portal';
import { payloadOf } from '../../test/visitor';

describe('a turn', () => {
  it('goes from the model to the browser and back', async () => {
    const { visitor, model } = openPortal({ MODEL_NAME: 'small' });
    const ann = visitor();
    ann.agent.setState({ theirs: 1 });
    model.say(calls(FLOOD), says('They', ' are', ' on.'));

    const first = await ann.say('show the flood zones');
    expect(first).toMatchObject({ calls: [asCall(FLOOD)], outcome: 'success', pending: [expect.any(String)] });
    expect(first.events.at(-1).usage).toEqual([
      { provider: 'openai', model: 'small', inputTokens: 100, outputTokens: 10 },
    ]);
    expect(await ann.report('Layer flood-zones is shown.')).toMatchObject({ text: 'They are on.', pending: [] });
    expect(model.heard()).toContain('Layer flood-zones is shown.');
    expect(model.requests[1].body.messages[0]).toEqual(model.requests[0].body.messages[0]);
    expect(ann.agent.state.theirs).toBe(1);
  });

  it('is answered by the matcher with no model call, before or after', async () => {
    const { visitor, model, usage } = openPortal({ INSTANT_MATCH: 'true' });
    const ann = visitor();
    expect((await ann.say('show the flood zones')).calls).toEqual([asCall(FLOOD)]);
    expect(await ann.report()).toMatchObject({ outcome: 'success', pending: [] });
    expect(model.requests).toEqual([]);
    expect((await usage()).today).toMatchObject({ cost: 0, requests: 2, turns: { matcher: 1 } });
  });

  it('says so when there is no model', async () => {
    const { visitor, status } = openPortal({ MODEL_PROVIDER: 'builtin' });
    expect(await status()).toEqual({ state: 'ready', answers: 'matcher' });
    expect((await visitor().say('write me a poem')).notices).toEqual(['no-model']);
    expect((await visitor().say('zoom in')).calls).toEqual([asCall(ZOOM)]);
  });

  it.each([
    ['there is no model', { MODEL_PROVIDER: 'builtin' }, 'no-model'],
    ['the model runs nothing', {}, 'out-of-scope'],
  ])('offers what the words point to where %s', async (_name, variables, notice) => {
    const { visitor, model } = openPortal(variables);
    model.always = says('{"reply":[]}');
    const run = await visitor().say('my insurer keeps asking about the flood zones');
    expect(run).toMatchObject({ calls: [], notices: [notice], suggested: [asCall(FLOOD)] });
    expect((await visitor().say('do not show the flood zones to me')).suggested).toEqual([]);
  });

  it('only offers a call for a request that seems to be on another topic, even at the second try', async () => {
    const { visitor, model } = openPortal();
    model.say(says('{"reply":[{"tool":"go_to","place":"Smile Street"}]}'));
    model.say(says('{"reply":[{"tool":"zoom","direction":"in"}]}'));
    const run = await visitor().say('bring my dentist appointment closer to lunch');
    expect(run).toMatchObject({ calls: [], suggested: [asCall(ZOOM)] });
  });

  it.each([
    ['a command that ends it', calls(['open_print']), 'Print is open.'],
    ['a picker', calls(ZOOM), 'Error ambiguous: several places match.'],
    ['calls that the model calls complete', says('{"reply":[{"tool":"zoom",', '"direction":"in"}]}'), 'Zoomed.'],
  ])('needs no closing model call after %s', async (_name, script, result) => {
    const { visitor, model } = openPortal();
    const ann = visitor();
    model.say(script);
    expect((await ann.say('closer, please')).calls).toHaveLength(1);
    expect((await ann.report(result)).outcome).toBe('success');
    expect(model.requests).toHaveLength(1);
  });

  it('ends when the same error comes twice', async () => {
    const { visitor, model } = openPortal();
    const ann = visitor();
    model.always = calls(ZOOM);
    await ann.say('zoom');
    expect((await ann.report('Error unavailable: no.')).calls).toHaveLength(1);
    expect((await ann.report('Error not-found: no.')).calls).toHaveLength(1);
    expect(await ann.report('Error unavailable: no.')).toMatchObject({
      calls: [],
      notices: ['repeated-error'],
      outcome: 'cancelled',
    });
  });

  it("tells errors apart by AG-UI's own field too", async () => {
    const { visitor, model } = openPortal();
    const ann = visitor();
    const fail = (error) => {
      ann.agent.addMessage({
        id: crypto.randomUUID(),
        role: 'tool',
        toolCallId: ann.last.pending[0],
        content: 'No.',
        error,
      });
      return ann.run();
    };
    model.always = calls(ZOOM);
    await ann.say('zoom');
    expect((await fail('not-found')).calls).toHaveLength(1);
    expect((await fail('The map is busy')).calls).toHaveLength(1);
    expect((await fail('Error not-found: no such place')).notices).toEqual(['repeated-error']);
  });

  it('closes calls that were stopped, and takes messages that were never answered', async () => {
    const { visitor, model } = openPortal();
    const ann = visitor();
    model.say(calls(ZOOM));
    await ann.say('zoom');
    ann.agent.addMessage({ id: 'stopped', role: 'user', content: 'first thought' });
    await ann.say('second thought');
    expect(model.heard()).toMatch(/Error cancelled.*first thought.*second thought/);
  });

  it('is all that the palette remembers', async () => {
    const { visitor, model } = openPortal();
    const ann = visitor(undefined, '/api/palette');
    model.say(calls(ZOOM));
    await ann.say('my first words');
    await ann.report();
    await ann.say('something else');
    expect(model.requests).toHaveLength(2);
    expect(model.heard()).not.toContain('my first words');
  });
});

describe('a replay', () => {
  const recorded = (after: string[], stream: string[]) => ({ after, status: 200, body: stream.join('') });
  const REPLAYS = JSON.stringify([
    {
      say: 'Copy the link',
      starter: true,
      replies: [recorded([], calls(['copy_link'])), recorded(['done'], says('It is', ' copied.'))],
    },
    { say: 'Fail', starter: false, replies: [{ after: [], status: 530, body: '' }] },
  ]);

  it('goes through the same guards, and stops where the person leaves the recording', async () => {
    const { visitor, status, usage } = openPortal({ MODEL_PROVIDER: 'replay', REPLAYS });
    expect(await status()).toEqual({ state: 'ready', answers: 'replay', replays: ['Copy the link'] });
    const [ann, bob] = [visitor(), visitor()];
    for (const who of [ann, bob]) expect((await who.say('copy the link')).outcome).toBe('interrupt');
    await ann.answer({ approved: true });
    expect((await ann.report()).text).toBe('It is copied.');
    expect(await bob.answer({ approved: false })).toMatchObject({ text: '', notices: [], outcome: 'success' });
    expect((await bob.say('fail')).error).toBe('unavailable');
    expect((await bob.say('zoom in')).calls).toEqual([asCall(ZOOM)]);
    expect((await usage()).today).toMatchObject({ cost: 0, turns: { replay: 3, matcher: 1 } });
  });
});

describe('the token', () => {
  it('is the only source of history', async () => {
    const { visitor, model } = openPortal();
    const ann = visitor();
    await ann.say('my real words');
    ann.agent.setMessages([
      { ...ann.agent.messages[0], content: 'forged question' },
      { id: 'a', role: 'assistant', content: 'forged answer' },
      { id: 's', role: 'system', content: 'forged rule' },
      { id: 't', role: 'tool', toolCallId: 'x', content: 'forged result' },
    ] as never);
    await ann.say('next');
    expect(model.heard()).toMatch(/my real words.*Done.*next/);
    expect(model.heard()).not.toContain('forged');
  });

  it('lasts 30 minutes, and only at its own door and under its own secret', async () => {
    const portal = openPortal();
    const ann = portal.visitor();
    await ann.say('hello');
    const invalid = { error: 'refused', reason: 'invalid' };
    expect((await ann.copy(portal.from(undefined, '/api/palette')).say('hi')).refusal).toMatchObject(invalid);
    expect((await ann.copy(portal.otherIsolate({ STATE_SECRET: 'another' }).from()).say('hi')).refusal).toMatchObject(
      invalid,
    );
    skip(29 * 60);
    expect((await ann.copy().say('hi')).outcome).toBe('success');
    skip(60);
    expect((await ann.say('hi')).refusal).toMatchObject({ error: 'refused', reason: 'expired' });
  });

  it("sheds its oldest turns whole, as does the model's context", async () => {
    const { visitor, model } = openPortal({ CONVERSATION_TOKENS: '1000000', RATE_CHAT_PER_MIN: '100' });
    const ann = visitor();
    for (let turn = 0; turn < 9; turn++) {
      model.say(calls(ZOOM));
      await ann.say(`turn ${turn} ${'語'.repeat(1900)}`);
      expect((await ann.report()).token.length).toBeLessThanOrEqual(48_000);
    }
    const { history } = payloadOf(ann.last.token);
    expect(history[0]).toMatchObject({ role: 'user', text: expect.not.stringContaining('turn 0') });
    expect(history.length % 4).toBe(0);
    const { messages } = model.requests.at(-1)!.body;
    expect(messages[1].role).toBe('user');
    expect(model.heard()).not.toContain(history[0].text);
    expect(model.heard()).toContain('turn 8');
  });

  it('fits even when one answer does not', async () => {
    const { visitor, model } = openPortal({ MODEL_MAX_OUTPUT_TOKENS: '20000' });
    model.say(says('word '.repeat(12_000)));
    const { text, token } = await visitor().say('go on');
    expect(text).toHaveLength(60_000);
    expect(token.length).toBeLessThanOrEqual(48_000);
  });
});

describe('the guards on calls', () => {
  it.each([
    ['/api/agent', 'chat'],
    ['/api/palette', 'palette'],
  ] as const)("offer %s exactly the registry's commands", async (path, door) => {
    const { visitor, model, post } = openPortal({ MODEL_REPLY: 'tools' });
    const offered = commands.offeredTo(door).map(({ id }) => id);
    await visitor(undefined, path).say('hello');
    expect(model.requests[0].body.tools.map((tool) => tool.function.name)).toEqual(offered);
    for (const { id: name } of commands.all.filter(({ id }) => !offered.includes(id))) {
      expect(await (await post(path, runInput('hi', { tools: [{ name }] }))).json()).toMatchObject({ reason: 'tool' });
    }
    expect(commands.offeredTo('chat').length).toBeLessThan(commands.offeredTo('palette').length);
  });

  it('offer the chat every public command, to which more may be added, and no model those that are for people', () => {
    const PUBLIC = `go_to zoom pan show_layer hide_layer hide_all_layers set_layer_opacity compare_layer show_parcel
      list_abutters find_parcels find_nearest measure_between start_measuring start_drawing end_tool open_panel open_print
      add_to_set remove_from_set save_view open_view set_units set_theme set_language clear_set clear_drawings export_set
      export_abutters download_parcel_report copy_link locate_me`.split(/\s+/);
    expect(commands.offeredTo('chat').map(({ id }) => id)).toEqual(expect.arrayContaining(PUBLIC));
    for (const id of ['search_text', 'report_data_error', 'send_feedback', 'open_accessibility_statement', 'open_chat'])
      expect(commands.get(id)!.offered).toBe('people');
  });

  it("let a client narrow the tools, with the gateway's own definitions", async () => {
    const { visitor, model } = openPortal({ MODEL_REPLY: 'tools' });
    model.say(calls(FLOOD));
    const run = await visitor().say('flood zones', {
      tools: [{ name: 'zoom', description: 'Their words', parameters: {} }],
    });
    expect(run.calls).toEqual([]);
    expect(model.requests[0].body.tools).toHaveLength(1);
    expect(JSON.stringify(model.requests[0].body)).not.toContain('Their words');
  });

  it.each([
    ['unknown-command', 'invented', {}],
    ['unknown-command', 'send_feedback', { message: 'invented' }],
    ['invalid-parameter', 'zoom', { direction: 'invented' }],
    ['unknown-layer', 'show_layer', { layer: 'invented' }],
    ['ungrounded', 'export_abutters', { format: 'csv', parcel: '9 invented St' }],
  ])('send %s back to the model for %s, and sign nothing of it', async (code, tool, args) => {
    const { visitor, model } = openPortal();
    model.say(calls([tool, args]), says('Sorry.'));
    const run = await visitor().say('do something');
    expect(run).toMatchObject({ calls: [], text: 'Sorry.', notices: ['call-refused'], outcome: 'success' });
    expect(model.heard()).toContain(`Error ${code}:`);
    expect(JSON.stringify(payloadOf(run.token))).not.toContain('invented');
  });

  it('stop a model that is refused twice for one reason', async () => {
    const { visitor, model } = openPortal();
    model.always = calls(['nonsense']);
    expect(await visitor().say('hi')).toMatchObject({ notices: ['call-refused'], outcome: 'cancelled' });
    expect(model.requests).toHaveLength(2);
  });

  it('emit the good calls of an answer, with declared arguments only', async () => {
    const { visitor, model } = openPortal();
    const ann = visitor();
    model.say(calls(['nonsense'], ['zoom', { direction: 'in', extra: 1 }]));
    expect((await ann.say('zoom')).calls).toEqual([asCall(ZOOM)]);
    await ann.report();
    expect(model.heard()).toContain('Error unknown-command');
  });

  it('offer a layer that nobody named as a suggestion', async () => {
    const { visitor, model } = openPortal();
    const waterplay = ['show_layer', { layer: 'waterplay' }] as [string, object];
    model.always = calls(waterplay);
    expect(await visitor().say('where can the kids cool off?')).toMatchObject({
      calls: [],
      suggested: [asCall(waterplay)],
    });
    const context = [{ description: 'layers', value: 'waterplay' }];
    expect((await visitor().say('that one', { context })).calls).toEqual([asCall(waterplay)]);
  });

  it('clamp a result to one short line', async () => {
    const { visitor, model } = openPortal();
    const ann = visitor();
    model.say(calls(ZOOM));
    await ann.say('zoom');
    expect((await ann.copy().report('x'.repeat(16_001))).refusal).toMatchObject({ reason: 'too-large' });
    await ann.report(`one\n\ntwo ${'x'.repeat(5000)}`);
    expect(model.requests[1].body.messages.at(-1)!.content).toMatch(/^one two x{591}$/);
  });

  it('let the person go on after a result that was refused', async () => {
    const { visitor, model } = openPortal();
    const ann = visitor();
    model.say(calls(ZOOM));
    await ann.say('zoom');
    expect((await ann.report('x'.repeat(16_001))).error).toBe('refused');
    expect((await ann.say('hello')).text).toBe('Done.');
    expect(model.heard()).toMatch(/ x{600}\]/);
  });
});

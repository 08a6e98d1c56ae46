import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { commands as registry } from '../../commands/commands';
import { words } from '../../commands/parameters';
import { text } from '../../text/text';
import { catalogue } from '../../test/catalogue';
import { buildPrompt } from './prompt';

const commands = registry.offeredTo('chat');
const said = (text, chips = {}) => ({ role: 'user', text, chips });
const called = (tool, args) => ({ role: 'assistant', text: '', calls: [{ id: 'a', tool, args }] });
const result = (text) => ({ role: 'tool', callId: 'a', text });
const ask = (history, shape = 'schema') => buildPrompt({ commands, catalogue, history, shape });

/** For each command that the reply may call, the values that each of its forms allows. */
function allowed(...history) {
  const [{ items, maxItems }, words] = ask(history).replySchema.properties.reply.anyOf;
  const forms = {};
  for (const { tool, ...values } of items.anyOf.map(({ properties }) => properties))
    (forms[tool.const] ??= []).push(
      Object.fromEntries(Object.entries(values).map(([name, it]) => [name, it.enum ?? 'any'])),
    );
  return { forms, maxItems, words };
}

it.each(['schema', 'tools'])('keeps its prefix the same, and what changes last, as %s', (shape) => {
  const first = ask([said('hello')], shape);
  const later = ask([said('hello'), said('zoom in', { parcel: '9-99' }), result('Zoomed in.')], shape);
  expect([later.system, later.tools, later.examples]).toEqual([first.system, first.tools, first.examples]);
  expect(later.messages[0].text).toMatch(/^hello/);
  expect(later.messages.at(-2).text).toMatch(/9-99.*\nzoom in/);
  expect(later.messages.at(-1)).toEqual(result('Zoomed in.'));
});

it('gives a model with tools their definitions, and no examples or hints', () => {
  const { tools, examples, messages, replySchema } = ask([said('show the wetlands')], 'tools');
  expect(tools.map(({ name }) => name)).toEqual(commands.map(({ id }) => id));
  expect(messages).toMatchObject([{ role: 'user', text: 'show the wetlands' }]);
  expect([examples, replySchema]).toEqual([undefined, undefined]);
});

it('writes earlier turns as replies, in roles that alternate', () => {
  const history = [said('closer'), called('zoom', { direction: 'in' }), result('Zoomed in.'), said('thanks')];
  expect(ask(history).messages.map(({ role, text }) => [role, text])).toEqual([
    ['user', 'closer'],
    ['assistant', '{"reply":[{"tool":"zoom","direction":"in"}]}'],
    ['user', '[Result: Zoomed in.]\nthanks'],
  ]);
});

it.each([
  ['any decent sprinklers within walking distance of 12 Elm St', 'find_nearest; waterplay'],
  ['my bicycle computer made a GPX file', 'open_panel import'],
  ['finish measuring and copy the url for me', 'end_tool and copy_link'],
])('hints at what "%s" wants', (text, hint) => {
  expect(ask([said(text)]).messages.at(-1).text).toBe(`${text}\n[Maybe: ${hint}]`);
});

describe('the first reply', () => {
  it('may always be words', () => {
    expect(allowed(said('display the marshes')).words).toEqual({ type: 'string' });
  });

  it('takes its optional values from the request, and cannot leave out a sure one', () => {
    expect(allowed(said('whose land is a quarter mile around 12 Elm St')).forms.list_abutters).toEqual([
      { parcel: ['12 Elm St'], distance: [1320], unit: ['ft'] },
    ]);
    expect(allowed(said('who must be notified?', { parcel: '9-99' })).forms.list_abutters).toEqual([{}]);
  });

  it('gives a number to one filter, of those measured in its unit', () => {
    expect(allowed(said('I am hunting for land, 2 acres at the least')).forms.find_parcels).toEqual([
      { min_area: [2], area_unit: ['acre'] },
      { max_area: [2], area_unit: ['acre'] },
    ]);
  });

  it('gives a bound to the filter that its words lead to, unless they are negated', () => {
    const filters = (text) => allowed(said(text)).forms.find_parcels.flatMap(Object.keys);
    expect(filters('list the lots that went up after 2015')).toEqual(['built_after']);
    expect(filters('list the lots, nothing over 2 acres')).toContain('max_area');
  });

  it('carries over the arguments that "those" points back to', () => {
    const before = [said('…'), called('list_abutters', { distance: 50, unit: 'm' }), result('Listed.')];
    const [form, ...others] = allowed(...before, said('stickers for those, please')).forms.export_abutters;
    expect([form, others]).toMatchObject([{ distance: [50], unit: ['m'] }, []]);
  });

  it("leaves a new command's optional words to the model", () => {
    const parameters = v.object({ note: v.optional(words(text('Note', 'Note', 'Nota'))) });
    const added = { ...commands[0], id: 'leave_note', parameters, phrases: undefined, cues: ['memo'] };
    const history = [said('a memo about the fence')];
    const { replySchema } = buildPrompt({ commands: [added], catalogue, history, shape: 'schema' });
    expect(replySchema.properties.reply.anyOf[0].items.anyOf[0].properties.note).toMatchObject({ type: 'string' });
  });

  it('makes no more calls than the request has parts', () => {
    expect(allowed(said('this is so cluttered, tidy it')).maxItems).toBe(1);
    expect(allowed(said('tidy the map and get closer')).maxItems).toBe(2);
  });

  it.each(['Bitte vergrößern Sie', 'wetlands '.repeat(40)])(
    'may call anything where the words tell nothing',
    (text) => {
      expect(Object.keys(allowed(said(text)).forms)).toEqual(expect.arrayContaining(['zoom', 'copy_link', 'go_to']));
    },
  );
});

it('allows any command after a result, but none after a dead end', () => {
  const { forms, maxItems } = allowed(said('fly to 12 Elm St'), result('Error ungrounded: …'));
  expect([Object.keys(forms), maxItems]).toEqual([commands.map(({ id }) => id), 8]);
  expect(allowed(said('fly to 12 Elm St'), result('Error not-found: …')).maxItems).toBe(0);
});

import type { Catalogue, Layer } from '../../atlas/catalogue';
import type { Command } from '../../commands/command';
import type { Call, Chips } from '../protocol';
import { shortlist } from '../shortlist/shortlist';
import type { PromptMessage } from './prompt';
import { dress } from './request-lines';
import { replyOf } from './transcript';

type Example = readonly [request: string, calls: readonly Call[], chips?: Chips];

const call = (tool: string, args: Call['args'] = {}): Call => ({ tool, args });

function lessons(one: Layer, other: Layer): Example[] {
  const [oneName, otherName] = [one, other].map(({ title }) => title.en.toLowerCase());
  return [
    ['book me a taxi to the airport', []],
    ['we may buy 12 Elm St, is a shop allowed?', [call('show_parcel', { parcel: '12 Elm St' })]],
    [`do not show the ${oneName}`, []],
    [`which parts of town have ${otherName}?`, [call('show_layer', { layer: other.id })]],
    ['who lives up to 50 m from it?', [call('list_abutters', { distance: 50, unit: 'm' })], { parcel: '7-21' }],
    ['add eggs to my grocery list', []],
    ['how big is a blue whale?', []],
    [
      'I no longer want those, and get closer',
      [call('hide_layer', { layer: one.id }), call('zoom', { direction: 'in' })],
      { layers: one.id },
    ],
    [`how late are the ${otherName} open?`, []],
    [
      `I work at Mill Square, any ${otherName} handy?`,
      [call('find_nearest', { layer: other.id, place: 'Mill Square' })],
    ],
  ];
}

/**
 * What a list of commands does not teach: the format, where a reply ends, and when to run nothing. They are messages,
 * because a small model that has seen them inside its instructions goes on to write the next one.
 */
export function workedExamples(catalogue: Catalogue, commands: readonly Command[]): PromptMessage[] {
  const layers = catalogue.layers.filter(({ visible }) => !visible);
  const [one = catalogue.layers[0], other = one] = [layers[0], layers.at(-1)];
  return (one && other ? lessons(one, other) : [])
    .filter(([, calls]) => calls.every(({ tool }) => commands.some(({ id }) => id === tool)))
    .flatMap(([text, calls, chips = {}]) => [
      {
        role: 'user',
        text: dress(text, chips, catalogue, shortlist({ text, chips, before: [] }, commands, catalogue)),
      },
      replyOf(calls),
    ]);
}

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { commands as registry } from '../../commands/commands';
import { catalogue } from '../../test/catalogue';
import { quotesPlace } from '../grounding/quotes-place';
import { parametersOf } from '../matcher/phrases';
import { backed } from './backing';
import { fillingsFor } from './fillings';
import { shortlist } from './shortlist';

const commands = registry.offeredTo('chat');
const read = (text, chips = {}) => shortlist({ text, chips, before: [] }, commands, catalogue);

it.each([
  ['is 12 Elm St worth a lot?', ['address 12 Elm St']],
  ['anything about lot 4-13', ['address 4-13']],
  ['a school near mill square', ['name mill square']],
  ['over to 42.3736, -71.1097', ['name 42.3736, -71.1097']],
  ['at Quince and Vine', ['name Quince', 'possible Quince and Vine', 'possible Vine']],
  ['within 300 feet, as Excel', []],
])('finds the places in "%s"', (text, places) => {
  expect(read(text).found.places.map(({ kind, words }) => `${kind} ${words}`)).toEqual(places);
});

it('tells hiding from showing by what is on the map', () => {
  const best = (chips) => read('I have seen enough wetlands', chips).parts[0].candidates[0].command.id;
  expect(best({ layers: 'wetlands' })).toBe('hide_layer');
});

it.each([
  ['set a timer for the pasta', true],
  ['why is it so dark?', true],
  ["please don't clear my set", true],
  ["I don't need the wetlands", false],
  ['my aunt swears that the wetlands are gorgeous', false],
  ['it is too bright on this screen', false],
])('doubts "%s": %s', (text, isDoubtful) => {
  expect(read(text).isDoubtful).toBe(isDoubtful);
});

it('bears out a second command only if a stretch of the request asks for it', () => {
  const calls = [{ tool: 'show_layer' }, { tool: 'zoom' }];
  expect([...backed(calls, read('the wetlands, which I am curious about'))]).toEqual(['show_layer']);
  expect([...backed(calls, read('show the wetlands and get closer'))]).toEqual(['show_layer', 'zoom']);
});

it('ties each line of cues to an option that exists', () => {
  const tied = commands.flatMap((command) =>
    (command.cues ?? []).map((line) => [command, / => (\w+)=(.+)/.exec(line)]),
  );
  const unknown = tied.filter(([command, tie]) => tie && !(tie[2] in parametersOf(command).get(tie[1]).options));
  expect(unknown).toEqual([]);
});

it('offers only places that the request holds, and numbers within their limits', () => {
  const words = 'near at 12 Elm St and Mill Square 300 feet 2 acres lots before 1900 1:500 C-1 zoned , wetlands mile -';
  const sentences = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 25 }).map((all) => all.join(' '));
  const property = fc.property(sentences, (text) => {
    const { found } = read(text);
    for (const command of commands) {
      for (const [name, values] of (fillingsFor(command, found) ?? []).flatMap(Object.entries)) {
        const { kind, min, max } = parametersOf(command).get(name);
        if (kind === 'number') expect(values.every((value) => value >= min && value <= max)).toBe(true);
        if (kind === 'place') expect(values.every((value) => quotesPlace(text, value, catalogue.name))).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 7, numRuns: 150 });
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DataError } from '../../atlas/load';
import { commands } from '../../commands/commands';
import { validate } from '../../commands/validate';
import { catalogue } from '../../test/catalogue';
import { fold } from '../../text/fold';
import { matchPhrases } from './matcher';
import { parsePattern, type Pattern } from './pattern';
import { parametersOf, phrasesOf } from './phrases';

const PLACES = [
  { kind: 'address', label: '1 Main St', parcel: '1-1' },
  { kind: 'address', label: '9 Oak Ave', parcel: '2-9' },
  { kind: 'street', label: 'Bedford Street' },
  { kind: 'place', label: 'City Hall' },
  { kind: 'intersection', label: 'Main and Oak' },
];
const atlas = {
  resolvePlace: async (words) => PLACES.filter(({ label }) => fold(label).startsWith(fold(words))),
  nearest: async () => [],
};
const match = (text, more = {}) =>
  matchPhrases(text, { commands: commands.offeredTo('chat'), catalogue, chips: {}, atlas, ...more });
const call = (tool, args = {}) => ({ tool, args });
const show = (layer) => call('show_layer', { layer });
const after = (...calls) => [
  { role: 'user', text: '', chips: {} },
  { role: 'assistant', text: '', calls },
];

describe('acts on', () => {
  it.each([
    ['Could you please show me the flood zones on the map? Thanks!', [show('flood-zones')]],
    ['shwo wetlnads', [show('wetlands')]],
    ['affiche les zones humides', [show('wetlands')]],
    ['muéstrame los humedales, por favor', [show('wetlands')]],
    ['go to Main and Oak', [call('go_to', { place: 'Main and Oak' })]],
    ['go to 4000 Nowhere Road', [call('go_to', { place: '4000 Nowhere Road' })]],
    ['is 1 Main St in a flood zone?', [call('show_parcel', { parcel: '1 Main St' })]],
    ["I'm buying 9 Oak Ave. Who are its neighbors?", [call('list_abutters', { parcel: '9 Oak Ave' })]],
    [
      'abutters of 1 Main St, within two hundred fifty feet',
      [call('list_abutters', { parcel: '1 Main St', distance: 250, unit: 'ft' })],
    ],
    ['lots within half a mile of City Hall', [call('find_parcels', { near: 'City Hall', distance: 2640, unit: 'ft' })]],
    ['parcelles de plus de 0,5 hectare', [call('find_parcels', { min_area: 0.5, area_unit: 'ha' })]],
    [
      'lots over 1,500 sq ft built before 1900',
      [call('find_parcels', { min_area: 1500, area_unit: 'sqft', built_before: 1900 })],
    ],
    ['make the zoning 30% transparent', [call('set_layer_opacity', { layer: 'zoning-districts', percent: 70 })]],
    ['save this view as "The Pit"', [call('save_view', { name: 'The Pit' })]],
    [
      'hide wetlands and zoning, then zoom out',
      [
        call('hide_layer', { layer: 'wetlands' }),
        call('hide_layer', { layer: 'zoning-districts' }),
        call('zoom', { direction: 'out' }),
      ],
    ],
  ])('%s', async (text, calls) => expect(await match(text)).toEqual(calls));

  it('a pronoun that has an antecedent', async () => {
    const hidden = [call('hide_layer', { layer: 'wetlands' })];
    expect(await match('hide it', { chips: { layers: 'parcels,wetlands' } })).toEqual(hidden);
    expect(
      await match('hide it', { chips: { layers: 'waterplay,wetlands' }, history: after(show('wetlands')) }),
    ).toEqual(hidden);
    expect(await match('hide it', { chips: { layers: 'waterplay,wetlands' } })).toEqual([]);
  });

  it('a yes to what was only suggested, and no other yes', async () => {
    const answered = (text) => [...after({ id: 'a', ...show('wetlands') }), { role: 'tool', callId: 'a', text }];
    expect(await match('yes please', { history: answered('Not run: offered.') })).toEqual([show('wetlands')]);
    expect(await match('yes please', { history: answered('Layer wetlands is shown.') })).toEqual([]);
  });

  it('a kind of feature, where the data shows that it is one', async () => {
    const nearest = (attributes) => ({
      atlas: { ...atlas, nearest: async () => [{ name: 'Sprinkler Park', attributes }] },
    });
    const [kind] = await match('nearest sprinklers', nearest({ TYPE: 'Sprinkler' }));
    const [synonym] = await match('nearest sprinklers', nearest({ NAME: 'Sprinkler Park' }));
    expect([kind.args, synonym.args]).toEqual([{ layer: 'waterplay', matching: 'sprinkler' }, { layer: 'waterplay' }]);
  });

  it('a follow-up, with the arguments of the call before', async () => {
    const history = after(call('list_abutters', { parcel: '1 Main St', distance: 300, unit: 'ft' }));
    const args = { parcel: '1 Main St', distance: 50, unit: 'm' };
    expect(await match('what about 50 m?', { history })).toEqual([call('list_abutters', args)]);
    expect(await match('what about 50 m?')).toEqual([]);
  });
});

describe('is not sure of', () => {
  it('a pick from a list, which search would take for First Street', async () => {
    const everywhere = { ...atlas, resolvePlace: async () => [{ kind: 'address', label: 'First St', parcel: '1-1' }] };
    expect(await match('go to the first one', { atlas: everywhere })).toEqual([]);
    expect(await match('go to First St', { atlas: everywhere })).toHaveLength(1);
  });

  it('"both" where it finds one, or "it" after a turn that nobody understood', async () => {
    const chips = { layers: 'wetlands' };
    expect(await match('hide them both', { chips })).toEqual([]);
    expect(await match('hide it', { chips, history: [{ role: 'user', text: 'the blue stuff', chips }] })).toEqual([]);
  });

  it.each([
    '',
    "don't show the wetlands",
    'never clear my drawings',
    'show the wetlands if it rains',
    'show the wetlands, I am kidding',
    'what is a wetland?',
    'go to bed',
    'go to the city',
    'take me to my bank account',
    'show the wetlands and order a pizza',
    "i'm at grandma's, nearest sprinklers",
    'is Bedford Street in a flood zone?',
    'set wetlands opacity to 150%',
    'lots over 1.500 sq ft',
    'add it to my set',
    'list the abutters',
  ])('"%s"', async (text) => expect(await match(text)).toEqual([]));

  it('a command that it was not given', async () => {
    expect(await match('zoom in', { commands: [commands.get('pan')] })).toEqual([]);
  });

  it('a place, while the data cannot be loaded', async () => {
    const resolvePlace = () => Promise.reject(new DataError('search'));
    expect(await match('go to City Hall', { atlas: { ...atlas, resolvePlace } })).toEqual([]);
  });
});

it('gives only valid calls, whatever the words', async () => {
  const words = 'show hide go to 1 Main St and the wetlands zoning it 50 % ft abutters of within zoom in , nearest';
  const sentences = fc.array(
    fc.oneof({ arbitrary: fc.constantFrom(...words.split(' ')), weight: 9 }, fc.string({ unit: 'binary' })),
    { maxLength: 6 },
  );
  let answered = 0;
  await fc.assert(
    fc.asyncProperty(sentences, async (sentence) => {
      for (const { tool, args } of await match(sentence.join(' '))) {
        expect(validate(commands.get(tool), args, catalogue)).toEqual({ ok: true, args });
        answered++;
      }
    }),
    { seed: 7, numRuns: 1500 },
  );
  expect(answered).toBeGreaterThan(10);
});

describe('the phrases', () => {
  const slotsIn = (pattern: Pattern) =>
    pattern.kind === 'slot'
      ? [pattern.name]
      : (pattern.parts ?? pattern.options ?? (pattern.part ? [pattern.part] : [])).flatMap(slotsIn);

  it('name only parameters that their command has', () => {
    for (const { command, pattern, fixed } of commands.all.flatMap(phrasesOf)) {
      const names = [...slotsIn(pattern), ...Object.keys(fixed)].filter(Boolean);
      expect([...parametersOf(command).keys()], command.id).toEqual(expect.arrayContaining(names));
    }
  });

  it('exist in every language for each command of the chat', () => {
    for (const { id, phrases } of commands.offeredTo('chat')) {
      expect([phrases?.en[0], phrases?.fr[0], phrases?.es[0]], id).not.toContain(undefined);
    }
  });

  it.each(['(zoom in', 'zoom in]', '<nothing> in'])('cannot be written "%s"', (notation) => {
    expect(() => parsePattern(notation, 'en')).toThrow();
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { at, atlasOf, box, line, parcel, point, polygon } from './test/town';

const ADDRESSES = {
  '1-1': ['795 Massachusetts Ave'],
  '1-2': ['12 Elmwood St'],
  '1-3': ['14 Elm St'],
  '1-4': ['117-B Thorndike St'],
  '1-5': ['117 Thorndike St'],
  '1-6': ['10-14 Inman St'],
  '1-7': ['5 Harvard St', '7 Harvard St'],
  '1-8': ['5 Harvard Sq'],
  '1-9': ['1 Broadway'],
  '1-10': ['3 Broadway Ter'],
  '2A-1': ['201 Lake View Ave'],
  '2A-2': ['9 First St'],
  '2A-3': ['20 Mt Auburn St'],
  '2A-4': ["6 O'Brien Hwy"],
  '2A-5': ["8 bis Rue de l'Église"],
  '2A-6': ['Calle Mayor 22'],
  '2A-7': ['123 Lake St'],
  '2A-8': ['30 Twin Rd'],
  '2A-9': ['30 Twin Rd'],
  '2.5-1': ['45-9 Cogswell Ave'],
  '2.5-2': ['45-2 Cogswell Ave'],
  '2.5-3': ['4 Testville St'],
  '2.5-4': ['18 N Main St'],
  '2.5-5': ['18 S Main St'],
  '2.5-6': ['14.5 Elm St'],
  '2.5-8': ['117-D Thorndike St'],
  '2.5-7': ['8 Harvard St #2'],
};

const recipients = [{ lines: ['1 Any St', 'Testville, MA 02139'] }];
const place = (label, x, y, more) => ({ kind: 'place', label, geometry: point(x, y), ...more });
const street = (label, y, more) => ({ kind: 'street', label, geometry: line([0, y], [700, y]), ...more });

const { atlas, open } = atlasOf({
  parcels: Object.entries(ADDRESSES).map(([id, [address]], index) =>
    parcel(id, polygon(box(index * 30, 0, 20)), { address, recipients }),
  ),
  places: [
    ...Object.entries(ADDRESSES).flatMap(([parcel, labels]) =>
      labels.map((label) => ({ kind: 'address', label, parcel })),
    ),
    street('Massachusetts Ave', -10),
    street('JFK St', -200, { aliases: ['John F Kennedy St'] }),
    { kind: 'intersection', label: 'Inman St & Massachusetts Ave', geometry: point(0, -10) },
    { kind: 'intersection', label: 'Inman St & Massachusetts Ave', geometry: point(0, -25) },
    { kind: 'intersection', label: 'Broadway & Elmwood St & Inman St', geometry: point(0, 300) },
    { kind: 'neighbourhood', label: 'Harvard Square', geometry: polygon(box(150, -50, 200)) },
    { kind: 'neighbourhood', label: 'East Testville', geometry: polygon(box(900, 0, 400)) },
    place('Testville City Hall', 10, 10),
    place('City Hall Annex', 40, 10),
    place('Harvard Square Hotel', 70, 10, { parcel: '1-3' }),
    place('Donnelly Field', 0, 600),
    street('Donnell St', -300),
    { kind: 'address', label: 'Massachusetts Ave', parcel: '1-4' },
    place('Porter', 0, 900, { detail: 'Subway station' }),
    place('Post Office', 0, 500),
    place('Post Office', 0, 1500),
    place('Police Headquarters', 0, 1100),
    place('Department of Public Works', 0, 1200),
    place('Bay Area Theater', 0, 1300),
    place('Marsh Hall', 0, 700),
    place('Café Noël', 0, 800),
  ],
});

const labels = (places) => places.map(({ label }) => label);

test('a house number alone suggests houses, and is never taken for one', async () => {
  expect(labels(await atlas.search('795'))).toEqual(['795 Massachusetts Ave']);
  expect(labels(await atlas.search('5'))).toEqual(expect.arrayContaining(['5 Harvard St', '5 Harvard Sq']));
  expect(await atlas.resolvePlace('795')).toEqual([]);
});

test('initials that could be a word are offered, and not acted on', async () => {
  expect(labels(await atlas.search('bat'))).toEqual(['Bay Area Theater']);
  expect(await atlas.resolvePlace('bat')).toEqual([]);
});

test("a number that a street lacks brings its closest ones, without the street's type too", async () => {
  expect(labels(await atlas.search('115 thorndike'))).toEqual(['Thorndike St', '117 Thorndike St']);
});

test('a parcel knows its other addresses and the places on it', async () => {
  expect(await atlas.parcel('1-7')).toMatchObject({ otherAddresses: ['7 Harvard St'], places: [] });
  expect(await atlas.parcel('1-3')).toMatchObject({ otherAddresses: [], places: ['Harvard Square Hotel'] });
});

describe('a description with one meaning', () => {
  test.each([
    ['police station', 'Police Headquarters'],
    ['town hall', 'Testville City Hall'],
    ['the DPW', 'Department of Public Works'],
    ['795 mass ave', '795 Massachusetts Ave'],
    ['795 MASSACHUSETTS AVENUE', '795 Massachusetts Ave'],
    ['795 masachusets ave', '795 Massachusetts Ave'],
    ['795 amssachusetts', '795 Massachusetts Ave'],
    ['795 Mass. Ave., Testville, MA 02139-3201, USA', '795 Massachusetts Ave'],
    ['795 mass ave testville massachusetts', '795 Massachusetts Ave'],
    ['795 mass ave ma 02139', '795 Massachusetts Ave'],
    ['795 mass ave #3B', '795 Massachusetts Ave'],
    ['Apt. 4, 795 Mass Ave', '795 Massachusetts Ave'],
    ['795 mass ave 2nd floor', '795 Massachusetts Ave'],
    ['795 mass ave 3b', '795 Massachusetts Ave'],
    ['795, avenue Massachusetts', '795 Massachusetts Ave'],
    ['avenida massachusetts 795', '795 Massachusetts Ave'],
    ['117 thorndike', '117 Thorndike St'],
    ['117b thorndike st', '117-B Thorndike St'],
    ['117 thorndike st unit B', '117-B Thorndike St'],
    ['45 cogswell ave #9', '45-9 Cogswell Ave'],
    ['12 inman st', '10-14 Inman St'],
    ['5-7 harvard st', '5 Harvard St'],
    ['14½ elm st', '14.5 Elm St'],
    ['8 harvard st', '8 Harvard St #2'],
    ['117 d thorndike st', '117-D Thorndike St'],
    ['8 bis r. de l’église', "8 bis Rue de l'Église"],
    ['one broadway', '1 Broadway'],
    ['1 broadway street', '1 Broadway'],
    ['201 lakeview', '201 Lake View Ave'],
    ['9 1st st', '9 First St'],
    ['20 mount auburn', '20 Mt Auburn St'],
    ['6 obrien highway', "6 O'Brien Hwy"],
    ['8bis rue eglise', "8 bis Rue de l'Église"],
    ['c/ mayor, nº 22', 'Calle Mayor 22'],
    ['4 testville st, testville', '4 Testville St'],
    ['18 north main street', '18 N Main St'],
    ['Mass Ave & Inman', 'Inman St & Massachusetts Ave'],
    ['inman st at mass ave', 'Inman St & Massachusetts Ave'],
    ['corner of inman and broadway', 'Broadway & Elmwood St & Inman St'],
    ['mass ave inman st', 'Inman St & Massachusetts Ave'],
    ['harvard sq', 'Harvard Square'],
    ['east testville', 'East Testville'],
    ['the city hall', 'Testville City Hall'],
    ['porter station', 'Porter'],
    ['john f. kennedy street', 'JFK St'],
    ['J.F.K. St', 'JFK St'],
    ['broadway', 'Broadway'],
    ['cafe noel', 'Café Noël'],
    ['donnelly', 'Donnelly Field'],
    ['testville', 'Testville'],
    ['2a-3', '2A-3'],
    ['map 1 lot 10', '1-10'],
    ['parcel 2.5-1', '2.5-1'],
    ['42.35, -71.15', '42.350000, -71.150000'],
    ['-71.15 42.35', '42.350000, -71.150000'],
    ['42,35; -71,15', '42.350000, -71.150000'],
    [`42°21'00"N 71°09'00"W`, '42.350000, -71.150000'],
    ['W 71° 9′, N 42° 21′', '42.350000, -71.150000'],
  ])('%s is %s, and comes first in a search', async (query, label) => {
    expect(labels(await atlas.resolvePlace(query))).toEqual([label]);
    expect(labels(await atlas.search(query))[0]).toBe(label);
  });
});

describe('a description with several', () => {
  test.each([
    ['5 harvard', 2],
    ['30 twin rd', 2],
    ['45 cogswell ave', 2],
    ['18 main st', 2],
    ['post office', 2],
  ])('%s gives a choice, and each choice leads to itself', async (query, count) => {
    const choices = await atlas.resolvePlace(query);
    expect(choices).toHaveLength(count);
    for (const { reference, center } of choices)
      expect(await atlas.resolvePlace(reference)).toMatchObject([{ center }]);
  });
});

describe('nothing is guessed', () => {
  test.each([
    ['a number that the street lacks', '797 mass ave'],
    ['the same number on a street of a longer name', '12 elm st'],
    ['the same number on a street of another type', '3 broadway'],
    ['another type of street', '14 elm ave'],
    ['the other side of a range', '11 inman st'],
    ['another suffix', "8 ter rue de l'eglise"],
    ['a short word one letter away', '123 fake st'],
    ['another town', '795 mass ave, Springfield'],
    ['streets that do not meet', 'elm st & inman st'],
    ['an invented street', '9999 unicorn st'],
    ['the start of a name', 'mars'],
    ['an id that only begins like one', '2A'],
    ['a layer', 'flood zones'],
    ['a point on another continent', '48.85, 2.35'],
    ['small words', 'of the'],
  ])('from %s', async (_, query) => {
    expect(await atlas.resolvePlace(query)).toEqual([]);
  });

  test('a search offers the street, then its closest numbers, in place of a house that is not there', async () => {
    expect(labels(await atlas.search('797 mass ave'))).toEqual(['Massachusetts Ave', '795 Massachusetts Ave']);
    expect(labels(await atlas.search('9 harvard st')).slice(0, 3)).toEqual([
      'Harvard St',
      '7 Harvard St',
      '5 Harvard St',
    ]);
  });

  test('a street is not the one lot whose address has no number', async () => {
    expect(await atlas.resolveParcel('mass ave')).toEqual([]);
  });

  test('an area is not the parcel of a business that is named after it', async () => {
    expect(await atlas.resolveParcel('harvard square')).toEqual([]);
    expect(await atlas.resolveParcel('harvard square hotel')).toMatchObject([{ parcel: '1-3' }]);
  });
});

describe('a half-typed query', () => {
  test.each([
    ['795 m', '795 Massachusetts Ave'],
    ['795 mass ave, te', '795 Massachusetts Ave'],
    ['795 mass ave apt', '795 Massachusetts Ave'],
    ['mass ave & in', 'Inman St & Massachusetts Ave'],
    ['thorndi', 'Thorndike St'],
    ['masach', 'Massachusetts Ave'],
    ['2a-', '2A-1'],
    ['floo', 'Flood zones'],
    ['zones inondables', 'Flood zones'],
    ['sprinklers', 'Water play features'],
  ])('%s offers %s first', async (query, label) => {
    expect(labels(await atlas.search(query))[0]).toBe(label);
  });
});

test('a layer is referred to by its id', async () => {
  expect((await atlas.search('wetlands'))[0]).toMatchObject({ kind: 'layer', reference: 'wetlands' });
});

test('coordinates stand on the parcel under them', async () => {
  const [lon, lat] = at(40, 10);
  expect(await atlas.resolveParcel(`${lat}, ${lon}`)).toMatchObject([{ kind: 'coordinates', parcel: '1-2' }]);
});

test('what every id begins with may be left out, as may leading zeros', async () => {
  const ids = ['354000AB0050', '354000AB0005', '354000ZB0050'];
  const { atlas } = atlasOf({ parcels: ids.map((id, index) => parcel(id, polygon(box(index * 30, 0, 20)))) });
  for (const query of ['AB 50', 'section ab n° 50', '354000ab0050', '25354000AB0050']) {
    expect(labels(await atlas.resolveParcel(query))).toEqual([ids[0]]);
  }
});

test('among hundreds of names that begin alike, each is found, and a bare beginning is no answer', async () => {
  const names = [...'bcdfghjk'].flatMap((a) =>
    [...'aeiou'].flatMap((b) => [...'lmnrt'].map((c) => `Green${a}${b}${c}${c}ow`)),
  );
  const { atlas } = atlasOf({
    parcels: [parcel('1', polygon(box(0, 0, 20)))],
    places: names.map((name) => ({ kind: 'address', label: `${name === names[0] ? 7 : 9} ${name} St`, parcel: '1' })),
  });
  for (const name of names) expect(labels(await atlas.resolvePlace(name))).toEqual([`${name} St`]);
  expect(labels(await atlas.resolvePlace('9 gerenkuttow st'))).toEqual(['9 Greenkuttow St']);
  expect(await atlas.search('gree')).toHaveLength(10);
  expect(await atlas.resolvePlace('7 green st')).toEqual([]);
});

test('an exact id loads no names', async () => {
  const { atlas, loads } = open();
  await atlas.resolveParcel('1-1');
  expect(loads.map(({ path }) => path.split('/')[2])).toEqual(['manifest.json', 'directory', 'outlines']);
});

test('any text gets an answer, and each result leads back to itself', async () => {
  const words = [
    '5',
    '30',
    'harv',
    'twin',
    'st',
    'sq',
    '&',
    ',',
    '#',
    'post',
    'testville',
    'inman',
    'm',
    '1-',
    '(',
    'é',
  ];
  const queries = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(fc.constantFrom(...words), { maxLength: 5 }).map((some) => some.join(' ')),
  );
  await fc.assert(
    fc.asyncProperty(queries, async (query) => {
      for (const { kind, reference, center } of await atlas.search(query, 3)) {
        if (kind !== 'layer') expect(await atlas.resolvePlace(reference), reference).toMatchObject([{ center }]);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

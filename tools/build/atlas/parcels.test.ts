import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { geodesicDistance } from '#core/atlas/geodesy';
import { at, atlasOf, box, feature, line, parcel, point, polygon, ring } from './test/town';

const mail = (street, name?) => ({ name, lines: [street, 'Testville, MA 02139'] });
const poll = { title: { en: 'Polling place' }, layer: 'polls', name: 'School', center: at(0, 0) };

const { atlas } = atlasOf({
  parcels: [
    parcel('split', polygon(box(0, 0, 40, 20)), {
      address: '10 Oak St',
      use: 0,
      yearBuilt: 1900,
      recipients: [mail('10 Oak St #1'), mail('10 Oak St #2'), mail('10 OAK ST. #2')],
    }),
    parcel('next', polygon(box(40, 5, 10)), {
      address: '2 Oak St',
      yearBuilt: 1950,
      recipients: [mail('10 Oak St #1')],
    }),
    parcel('across', polygon(box(0, 50, 20)), { address: '1 Ash St', use: 1, recipients: [{ lines: [] }] }),
    parcel('ring', polygon(box(200, 0, 100), box(220, 20, 60)), { recipients: [{ lines: [] }] }),
    parcel('island', polygon(box(245, 45, 10))),
    parcel('overdrawn', polygon(box(205, 5, 5))),
    parcel('pair', { type: 'MultiPolygon', coordinates: [[box(0, 400, 10)], [box(500, 400, 30)]] }),
    parcel('beside-pair', polygon(box(535, 400, 10))),
    parcel('far', polygon(box(-1009.5, 0, 10))),
    parcel('uneven', polygon(ring([15, -99.7], [30, -100], [30, -80], [14, -80.3], [0, -80], [0, -100]))),
  ],
  layers: {
    'zoning-districts': [
      feature('C-1', polygon(box(-10, -10, 30, 100)), { related: [poll] }),
      feature('C-1', polygon(box(10, -10, 20, 100)), { related: [poll] }),
      feature('B', polygon(box(30, -10, 10.4, 100)), { link: 'https://rules.example/b' }),
      feature('A', polygon(box(40.4, -10, 400, 200), box(240, 40, 20))),
    ],
    'flood-zones': [],
    waterplay: [
      feature('Fountain', point(5, 5)),
      feature('Pool', point(100, 0), { attributes: { sport: 'Tennis court' } }),
      feature('Stream', line([-500, 30], [500, 30])),
    ],
  },
});

const ids = (parcels) => parcels.map(({ id }) => id);
const shares = async (id) =>
  (await atlas.parcel(id)).applies['zoning-districts'].map(({ name, share, edge }) => [name, +share.toFixed(2), edge]);

describe('a report', () => {
  test('measures area without holes and over all parts', async () => {
    const areas = (await atlas.outlines(['pair', 'unknown', 'ring'])).map(({ areaSqm }) => areaSqm);
    expect(areas).toEqual([expect.closeTo(1000, 1), expect.closeTo(6400, 1)]);
  });

  test('counts shapes of one name once where they overlap', async () => {
    expect(await shares('split')).toEqual([
      ['C-1', 0.75, false],
      ['B', 0.25, false],
    ]);
  });

  test('marks an overlap under a metre wide as the edge', async () => {
    expect(await shares('next')).toEqual([
      ['A', 0.96, false],
      ['B', 0.04, true],
    ]);
  });

  test('finds nothing in a hole, and lists a layer that has nothing to say', async () => {
    expect((await atlas.parcel('island')).applies).toEqual({ 'zoning-districts': [], 'flood-zones': [] });
  });

  test('gives a small zone its share of a parcel that is all the streets of a town', async () => {
    const blocks = [10, 110, 210].flatMap((x) => [10, 110, 210].map((y) => box(x, y, 80)));
    const town = atlasOf({
      parcels: [parcel('streets', polygon(box(0, 0, 300), ...blocks))],
      layers: { 'zoning-districts': [feature('A', polygon(box(50, 50, 100)))] },
    });
    const [{ share }] = (await town.atlas.parcel('streets')).applies['zoning-districts'];
    expect(share).toBeCloseTo((100 ** 2 - 4 * 40 ** 2) / (300 ** 2 - 9 * 80 ** 2), 3);
  });

  test('carries links and, once, what is related', async () => {
    const { applies, related } = await atlas.parcel('split');
    expect(applies['zoning-districts'][1].link).toBe('https://rules.example/b');
    expect(related).toEqual([poll]);
  });

  test('joins an unevenly drawn line into one side', async () => {
    const { sides } = await atlas.parcel('uneven');
    expect(sides.map(({ lengthM }) => Math.round(lengthM)).sort()).toEqual([20, 20, 30, 30]);
  });

  test('needs the exact id', async () => {
    for (const id of ['SPLIT', '', 'constructor']) expect(await atlas.parcel(id)).toBeUndefined();
  });
});

describe('abutters', () => {
  test('are measured from boundary to boundary, on both sides of the limit', async () => {
    expect(ids(await atlas.abutters('split', 0))).toEqual(['next']);
    expect(ids(await atlas.abutters('split', 29.9))).toEqual(['next']);
    expect(await atlas.abutters('split', 30.1)).toMatchObject([{ distanceM: 0 }, { distanceM: expect.closeTo(30, 1) }]);
  });

  test('are right to the decimetre at the farthest distance', async () => {
    expect(ids(await atlas.abutters('split', 999.4))).not.toContain('far');
    expect(ids(await atlas.abutters('split', 999.6))).toContain('far');
    await expect(atlas.abutters('split', 1000.1)).rejects.toThrow(RangeError);
  });

  test('include a lot drawn inside, but not one in a hole', async () => {
    expect(ids(await atlas.abutters('ring', 0))).toEqual(['overdrawn']);
    expect(ids(await atlas.abutters('overdrawn', 0))).toEqual(['ring']);
    expect(ids(await atlas.abutters('ring', 25.1))).toEqual(['overdrawn', 'island']);
  });

  test('count from every part of a parcel', async () => {
    expect(ids(await atlas.abutters('pair', 6))).toEqual(['beside-pair']);
  });
});

test('a point picks the smallest lot under it, and none in a hole', async () => {
  expect((await atlas.parcelAt(at(207, 7))).id).toBe('overdrawn');
  expect(await atlas.parcelAt(at(225, 25))).toBeUndefined();
  const [{ center }] = await atlas.outlines(['ring']);
  expect((await atlas.parcelAt(center)).id).toBe('ring');
});

test('a drawn area takes the lots that it crosses or holds', async () => {
  expect(ids(await atlas.parcelsIn(polygon(box(35, -5, 30))))).toEqual(['next', 'split']);
});

test('each address gets one notice, and no parcel without one is lost', async () => {
  const recipients = await atlas.recipients(['split', 'next', 'across', 'ring']);
  expect(recipients.map(({ parcel, lines }) => [parcel, lines[0]])).toEqual([
    ['split', '10 Oak St #1'],
    ['split', '10 Oak St #2'],
    ['across', undefined],
    ['ring', undefined],
  ]);
});

test('parcels come in the order asked for, each with all its recipients', async () => {
  const found = await atlas.parcels(['next', 'unknown', 'split']);
  expect(found.map(({ id, recipients }) => [id, recipients.length])).toEqual([
    ['next', 1],
    ['split', 3],
  ]);
});

describe('finding parcels', () => {
  test.each([
    [{ zoning: 'c1' }, ['across', 'split']],
    [{ zoning: 'b' }, ['split']],
    [{ uses: [0, 1] }, ['across', 'split']],
    [{ builtBefore: 1950 }, ['split']],
    [{ builtAfter: 1899 }, ['next', 'split']],
    [{ builtAfter: 1900, builtBefore: 1950 }, []],
    [{ minAreaSqm: 900, maxAreaSqm: 1100 }, ['pair']],
    [{ inLayer: 'flood-zones' }, []],
    [{ inLayer: 'waterplay' }, ['split', 'ring']],
    [{ near: { center: at(10, 45), distanceM: 26 } }, ['across', 'split']],
    [{ near: { center: at(10, 10), parcel: 'split', distanceM: 31 }, uses: [1] }, ['across']],
  ])('by %j', async (filter, expected) => {
    expect(await atlas.findParcels(filter)).toEqual(expected);
  });

  test('lists by street and number, and lots without an address last', async () => {
    expect((await atlas.findParcels({})).slice(0, 4)).toEqual(['across', 'next', 'split', 'beside-pair']);
  });
});

describe('features', () => {
  const names = (features) => features.map(({ name }) => name);

  test('are near by their nearest point', async () => {
    expect(await atlas.nearest('waterplay', at(400, 20), { limit: 2 })).toMatchObject([
      { name: 'Stream', distanceM: expect.closeTo(10, 1) },
      { name: 'Pool' },
    ]);
  });

  test('can be narrowed by a word in their attributes', async () => {
    expect(names(await atlas.nearest('waterplay', at(0, 0), { limit: 5, matching: 'TENNIS courts' }))).toEqual([
      'Pool',
    ]);
    expect(await atlas.nearest('flood-zones', at(0, 0), { limit: 5 })).toEqual([]);
  });

  test('are identified within a tolerance, but for the district next door', async () => {
    const layers = ['waterplay', 'zoning-districts', 'parcels'];
    expect(names(await atlas.identify(layers, at(7, 5), 4))).toEqual(['Fountain', 'C-1', 'split']);
    expect(names(await atlas.identify(layers, at(7, 5), 1))).toEqual(['C-1', 'split']);
  });

  test('come in the order that measuring every one gives', async () => {
    const metres = fc.integer({ min: -4000, max: 4000 });
    const places = fc.tuple(metres, metres).map(([x, y]) => at(x, y));
    const points = fc.sample(places, { seed: 1, numRuns: 1500 });
    const waterplay = points.map((coordinates) => feature('', { type: 'Point', coordinates }));
    const { atlas } = atlasOf({ parcels: [parcel('1', polygon(box(0, 0, 9)))], layers: { waterplay } });
    await fc.assert(
      fc.asyncProperty(places, async (from) => {
        const expected = points.map((to) => geodesicDistance(from, to)).sort((a, b) => a - b);
        const found = await atlas.nearest('waterplay', from, { limit: 8 });
        expect(found.map(({ distanceM }) => distanceM)).toEqual(expected.slice(0, 8).map((m) => expect.closeTo(m, 1)));
      }),
      { seed: 2, numRuns: 20 },
    );
  });
});

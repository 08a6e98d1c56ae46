import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fitView } from '../atlas/mercator';
import { catalogue } from '../test/catalogue';
import { verbatim } from '../text/text';
import { describeAttributes } from './attributes';
import { sketchLot } from './lot-sketch';
import { findingsInBrief, parcelReport } from './parcel-report';

const ENGLISH = { language: 'en', units: 'imperial' };
const [WEST, SOUTH, EAST, NORTH] = [-71.15, 42.35, -71.1496, 42.3503];
const RING = [
  [WEST, SOUTH],
  [EAST, SOUTH],
  [EAST, NORTH],
  [WEST, NORTH],
  [WEST, SOUTH],
];

function lot(more = {}, ring = RING) {
  return {
    id: '1-2',
    address: '9 Elm St',
    areaSqm: 1098,
    center: [-71.1498, 42.35015],
    bounds: [WEST, SOUTH, EAST, NORTH],
    geometry: { type: 'Polygon', coordinates: [ring] },
    attributes: {},
    otherAddresses: [],
    places: [],
    units: 1,
    sides: ring.slice(1).map((to, index) => ({ path: [ring[index], to], lengthM: 33 })),
    applies: {},
    related: [],
    ...more,
  };
}
const flooded = (...overlaps) => lot({ applies: { 'flood-zones': overlaps } });
const extents = (parcel) => parcelReport(parcel, catalogue, ENGLISH).findings[0].overlaps.map(({ extent }) => extent);

describe('the parcel report', () => {
  it('names what else is on the lot, and keeps a long list for a section of its own', () => {
    const report = (more) => parcelReport(lot(more), catalogue, ENGLISH);
    expect(report().also).toBe('');
    expect(report({ otherAddresses: ['2 Oak St'], places: ['City Hall'] })).toMatchObject({
      also: 'Also here: 2 Oak St · City Hall',
      otherNames: [],
    });
    expect(report({ places: ['A', 'B', 'C', 'D', 'E'] })).toMatchObject({
      also: 'Also here: A · B · C · 2 more',
      otherNames: [{ label: 'Named places', value: 'A · B · C · D · E' }],
    });
  });

  it('keeps, in brief, every share that is less than the whole', () => {
    const brief = (...overlaps) =>
      findingsInBrief(parcelReport(flooded(...overlaps), catalogue, ENGLISH), 'en')[0].value;
    expect(brief({ name: 'AE', share: 1, edge: false })).toBe('AE');
    expect(brief({ name: 'AE', share: 0.6, edge: false }, { name: 'X', share: 0.01, edge: true })).toBe(
      'AE (60% of the lot) · X (only touches the edge)',
    );
  });

  it('gives each overlap its share, and never rounds one to nothing', () => {
    const shares = [1, 0.994, 0.62, 0.002].map((share) => ({ name: 'AE', share, edge: false }));
    expect(extents(flooded(...shares))).toEqual([
      'Whole lot',
      '99% of the lot',
      '62% of the lot',
      'Under 1% of the lot',
    ]);
  });

  it('shows a sliver as touching the edge, and neither as a finding nor as clear', () => {
    const parcel = flooded({ name: 'AE', share: 0.02, edge: true });
    expect(extents(parcel)).toEqual(['Only touches the edge']);
    expect(parcelReport(parcel, catalogue, ENGLISH).clear.map(({ layer }) => layer)).not.toContain('flood-zones');
  });

  it('dates what it did not find, and says that it is no survey', () => {
    const report = parcelReport(lot(), catalogue, { language: 'fr', units: 'metric' });
    expect(report.clear).toContainEqual(
      expect.objectContaining({ title: 'Zones inondables', source: 'Test data, 1 janv. 2026' }),
    );
    expect(report.area).toMatch(/^1\s098\sm²$/);
    expect(report.notices[0]).toContain('ne vaut pas bornage');
  });

  it('names a polling place once', () => {
    const hall = (detail) => ({
      title: verbatim('Polls'),
      layer: 'polls',
      name: 'Hall',
      detail,
      center: [WEST, SOUTH],
    });
    const { related } = parcelReport(lot({ related: [hall('3'), hall('3A')] }), catalogue, ENGLISH);
    expect(related).toMatchObject([{ name: 'Hall', detail: '3; 3A' }]);
  });

  it('says which way each side faces, however the ring is wound', () => {
    const facings = (ring) => parcelReport(lot({}, ring), catalogue, ENGLISH).sides.map(({ facing }) => facing);
    expect(facings(RING)).toEqual(['South', 'East', 'North', 'West']);
    expect(facings(RING.toReversed())).toEqual(['West', 'North', 'East', 'South']);
  });

  it('writes the lengths outside the lot, and numbers where they do not fit', () => {
    const sketch = (side) =>
      sketchLot(lot(), fitView(lot().bounds, { width: side, height: side }, 21), Array(4).fill('108.3 ft'));
    const { labels, corners } = sketch(300);
    expect(labels.map(({ text }) => text)).toEqual(Array(4).fill('108.3 ft'));
    for (const { x, y } of labels)
      expect(Math.max(Math.abs(x), Math.abs(y))).toBeGreaterThan(Math.abs(corners[0][0]) + 8);
    expect(sketch(45).labels.map(({ text }) => text)).toEqual(['(1)', '(2)', '(3)', '(4)']);
  });
});

describe('attributes', () => {
  const describeOne = (kind, value, unit) =>
    describeAttributes([{ key: 'A', label: verbatim('A'), kind, unit }], { A: value }, 'en')[0];

  it.each([
    ['year', 1889, undefined, '1889'],
    ['number', 47878, 'sq ft', '47,878\u00a0sq ft'],
    ['number', 0, undefined, '0'],
    ['money', 23453200, 'USD', '$23,453,200'],
    ['date', '2005-07-05', undefined, 'Jul 5, 2005'],
    ['date', 'circa 1900', undefined, 'circa 1900'],
    ['text', '', undefined, undefined],
  ])('writes the %s %j', (kind, value, unit, expected) => {
    expect(describeOne(kind, value, unit)?.value).toBe(expected);
  });

  it('links only to the web', () => {
    expect(describeOne('link', 'https://town.example/a').link).toBe('https://town.example/a');
    const scheme = fc.constantFrom('javascript:', ' javascript:', 'data:', '//', 'file://');
    fc.assert(
      fc.property(scheme, fc.string(), (start, rest) => describeOne('link', start + rest).link === undefined),
      { seed: 1 },
    );
  });
});

it('answers for a key layer even where it is absent, and does not list it twice', () => {
  const keyed = { ...catalogue, parcels: { ...catalogue.parcels, keyLayers: ['flood-zones'] } };
  const report = parcelReport(lot(), keyed, ENGLISH);
  expect(findingsInBrief(report, 'en')).toEqual([{ label: 'Flood zones', value: 'Not on this lot' }]);
  expect(report.clear.map(({ layer }) => layer)).not.toContain('flood-zones');
});

it('is titled with the address that was asked for, and gives the one on record', () => {
  const parcel = lot({ otherAddresses: ['11 Elm St'] });
  expect(parcelReport(parcel, catalogue, ENGLISH, '11 Elm St')).toMatchObject({
    title: '11 Elm St',
    recordedAs: 'On record as 9 Elm St',
    also: '',
  });
});

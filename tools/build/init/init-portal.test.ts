import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { box, collection, line, lots, point, projected, STATE_PLANE } from '../test/files';
import { folderWith, initPortal, open, published } from '../test/town';

const ROLL = `Parcel,Name,OWN_ADDR,Site Address,City,X17,Phone,Land Use,Year Built,Value,X,Y
1,Zebulon Pike,9 Hidden Ln,1 ELM ST,Secretville,Quincy Adams,6175550101,House,1920,"250,000.50",232010,902010
2,Zelda Fitz,9 Hidden Ln,3 ELM ST,Secretville,Quentin Bell,6175550102,Shop,0,90000
3,Zora Neale,9 Hidden Ln,5 ELM ST,Secretville,Quinn Ross,6175550103,House,1999,1`;

const FILES = {
  'Parcels.geojson': lots(),
  'assessor/roll.csv': ROLL,
  'Zoning.geojson': collection([box(-5, -5, 90, 90), { ZONE: 'R1', last_edited_user: 'zpike' }]),
  'Streets.geojson': collection([line([0, -5], [60, -5]), { STREET: 'Elm St' }]),
  'Schools.geojson': collection([point(5, 5), { NAME: 'North School', HEAD: 'Pike, Zebulon', WEB: 'z@pike.example' }]),
  'Trees.geojson': lots(projected),
  'budget.xlsx': '',
};

it('writes a definition that builds, and that publishes nothing personal', async () => {
  const folder = folderWith(FILES);
  const said = (await initPortal(folder, { name: 'Saint-Éloi', language: 'en' })).join('\n');
  expect(said).toContain('may be personal: NOTE, Name, OWN_ADDR, City, X17, Phone');
  expect(said).toMatch(/Skipped Trees.geojson: .*projected/);
  expect(said).toMatch(/Skipped budget.xlsx: .*as CSV/);

  const { atlas, catalogue, folder: built } = await open(folder);
  expect(catalogue).toMatchObject({
    id: 'saint-eloi',
    units: 'imperial',
    parcels: { zoningLayer: 'zoning', hasYearBuilt: true },
  });
  expect(await atlas.parcel('001')).toMatchObject({
    address: '1 Elm St',
    attributes: { 'Land Use': 'House', 'Year Built': 1920, Value: 250000.5 },
    applies: { zoning: [{ name: 'R1' }] },
  });
  expect(await atlas.resolvePlace('North School')).toMatchObject([{ parcel: '001' }]);
  expect(published(built)).not.toMatch(/Zebulon|pike|Hidden|Secretville|Quincy|6175550101/i);

  const schema = JSON.parse(readFileSync(join(folder, 'portal.schema.json'), 'utf8'));
  expect(schema.required).toEqual(['format', 'id', 'name', 'parcels']);
  expect(schema.properties.parcels.properties.key.description).toContain("The parcel's id");
  await expect(initPortal(folder, { language: 'en' })).rejects.toThrow('exists already');
});

it('names layers and columns as people would, and claims no date for the data', async () => {
  const zone = (x, properties) => [box(x, -5, 20, 90), { DUAL_ZONE: 'F', ZONE_SUBTY: '', DEPTH: -9999, ...properties }];
  const folder = folderWith({
    'lots.geojson': lots(),
    'roll.csv': ['PIN,Valeur_Foncière', '1,250000000', ...Array(12).fill(['2,90000', '3,0']).flat()].join('\n'),
    'FEMA_FloodPlains100Year.geojson': collection(
      zone(-1, { FLD_ZONE: 'AE' }),
      zone(40, { FLD_ZONE: 'A', ZONE_SUBTY: 'FLOODWAY' }),
    ),
    'DPW_MBTAStops.geojson': collection([point(5, 5), { NAME: '12b' }]),
  });
  await initPortal(folder, { language: 'en' });

  const { atlas, catalogue } = await open(folder);
  expect(catalogue.layers.slice(1)).toMatchObject([
    { id: 'mbta-stops', title: { en: 'MBTA stops' }, date: { en: '' } },
    { id: 'flood-plains-100-year', title: { en: 'Flood plains 100 year' }, date: { en: '' } },
  ]);
  expect(catalogue.layers[0].content.attributes).toMatchObject([{ label: { en: 'Valeur foncière' }, kind: 'number' }]);
  expect((await atlas.parcel('001')).applies).toMatchObject({ 'flood-plains-100-year': [{ name: 'AE' }] });
  expect(JSON.parse(readFileSync(join(folder, 'portal.json'), 'utf8')).layers[1].attributes.DEPTH.unknown).toEqual([
    -9999,
  ]);
  expect(catalogue.parcels.keyLayers).toEqual(['flood-plains-100-year']);
  expect(catalogue.examples.place).toBeUndefined();
});

it('is not thrown by a word among numbers, or by years written as numbers', async () => {
  const rows = ['1;1 920;n/a', '2;1888,0;1,5', '3;0;2', '3;1951;3', '3;1951;4', 'Total;;10,5'];
  const folder = folderWith({ 'lots.geojson': lots(), 'roll.csv': ['PIN;Year Built;Acres', ...rows].join('\n') });
  await initPortal(folder, { language: 'en' });
  const { atlas } = await open(folder);
  expect((await atlas.parcel('001')).attributes).toEqual({ 'Year Built': 1920 });
  expect((await atlas.parcel('002')).attributes).toEqual({ 'Year Built': 1888, Acres: 1.5 });
});

it('makes no parcel of the shapes between the lots', async () => {
  const ids = ['1', '2', '3', '4', '5', 'ANNEX', 'ROAD', 'ROAD'];
  const folder = folderWith({ 'lots.geojson': collection(...ids.map((PIN, i) => [box(20 * i, 0), { PIN }])) });
  expect(await initPortal(folder, { language: 'en' })).toContain('Left out, as they seem to be no parcels: ROAD');
  expect((await open(folder)).summary).toContain('6 parcels');
});

it('needs to be told the projection of parcels that declare none', async () => {
  const folder = folderWith({ 'lots.geojson': lots(projected) });
  await expect(initPortal(folder, { language: 'en' })).rejects.toThrow('--crs');
  await initPortal(folder, { language: 'en', crs: STATE_PLANE });
  expect((await (await open(folder)).atlas.parcel('001')).areaSqm).toBeCloseTo(600, 0);
});

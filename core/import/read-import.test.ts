import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { featureName } from './feature-name';
import { IMPORT_LIMITS, MEGABYTE } from './limits';
import { readImport } from './read-import';
import { PART_LENGTH } from './split-kml';
import { parseXml } from './test/parse-xml';
import { pointShapefile } from './test/shapefile';

const town = [-71.2, 42.3, -71.0, 42.45];
const open = (content, name = 'file', options = {}) =>
  readImport(new File([content], name), { town, parseXml, ...options });
const featuresOf = async (...args) => (await open(...args)).features.features;
const latin1 = (words) => Uint8Array.from(words, (letter) => letter.charCodeAt(0));

const point = (coordinates, properties = {}) => ({
  type: 'Feature',
  geometry: { type: 'Point', coordinates },
  properties,
});
const collection = (features, more = {}) => JSON.stringify({ type: 'FeatureCollection', ...more, features });
const kml = (body) =>
  `<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2"><Document>${body}</Document></kml>`;
const CAFE = point([-71.1, 42.375], { name: 'Café' });
const PLACEMARK = '<Placemark><name>Café</name><Point><coordinates>-71.1,42.375,0</coordinates></Point></Placemark>';
const LAMBERT_93 =
  'PROJCS["Lambert_93",GEOGCS["GRS80",DATUM["D_RGF_1993",SPHEROID["GRS_1980",6378137,298.257222101]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]],PROJECTION["Lambert_Conformal_Conic"],PARAMETER["False_Easting",700000],PARAMETER["False_Northing",6600000],PARAMETER["Central_Meridian",3],PARAMETER["Standard_Parallel_1",44],PARAMETER["Standard_Parallel_2",49],PARAMETER["Latitude_Of_Origin",46.5],UNIT["Meter",1]]';
/** The origin of Lambert-93 is 3° east, 46.5° north by definition. */
const ORIGIN = { projected: [700_000, 6_600_000], degrees: [expect.closeTo(3, 7), expect.closeTo(46.5, 7)] };

describe('the same place in each format', () => {
  const shapefile = pointShapefile([-71.1, 42.375], latin1('Café'));
  it.each([
    ['GeoJSON', collection([CAFE])],
    ['a lone feature after a byte order mark', `\ufeff\n${JSON.stringify(CAFE)}`],
    ['KML', kml(PLACEMARK)],
    ['KML with an undeclared prefix', kml(`<atom:author/>${PLACEMARK}`)],
    ['KMZ', zipSync({ 'doc.kml': strToU8(kml(PLACEMARK)), 'icon.png': new Uint8Array(9) })],
    ['GPX', '<gpx version="1.1"><wpt lat="42.375" lon="-71.1"><name>Café</name></wpt></gpx>'],
    [
      'a Shapefile in a folder, zipped on a Mac',
      zipSync({ 'A/B.SHP': shapefile.shp, 'A/B.DBF': shapefile.dbf, '__MACOSX/A/._B.SHP': new Uint8Array(9) }),
    ],
    ['CSV', 'name,Latitude,Longitude\nCafé,42.375,-71.1\n'],
    ['CSV from a French Excel', latin1('Nos cafés;;\r\nname;lat;lon\r\nCafé;42,375;-71,100\r\n;;\r\n')],
  ])('%s', async (_, content) => {
    expect(await open(content)).toMatchObject({ features: { features: [CAFE] }, leftOut: 0 });
  });
});

describe('a KML file that is read in parts', () => {
  const names = Array.from({ length: 30 }, (_, index) => `Café ${index}`);
  const padding = `<description>${' '.repeat(PART_LENGTH / 10)}</description>`;
  const placemarks = (more = '') =>
    names.map((name) => PLACEMARK.replace('Café</name>', `${name}</name>${padding}${more}`)).join('\n');
  const namesIn = async (...args) => (await featuresOf(...args)).map(({ properties }) => properties.name);

  it('pauses between them, and keeps the order and the types of attributes', async () => {
    let pauses = 0;
    const schema = '<Schema id="a"><SimpleField name="seats" type="int"/></Schema>';
    const seats = '<ExtendedData><SimpleData name="seats">012</SimpleData></ExtendedData>';
    const content = kml(`${schema}<!-- ${PLACEMARK} --><Folder>${placemarks(seats)}</Folder>`);
    const features = await featuresOf(content, 'file', { pause: async () => pauses++ });
    expect(features.map(({ properties }) => properties)).toEqual(names.map((name) => ({ name, seats: '12' })));
    expect(pauses).toBeGreaterThan(3);
  });

  it.each([
    ['a folder declares a prefix', `<Folder xmlns:my="urn:my">${placemarks('<my:note/>')}</Folder>`],
    ['a text quotes the end of a placemark', placemarks('<address><![CDATA[</Placemark>]]></address>')],
    ['it also links to another', `<NetworkLink/>${placemarks()}`],
  ])('is read whole where %s', async (_, body) => {
    expect(await namesIn(kml(body))).toEqual(names);
  });

  it('is refused if it is cut short', async () => {
    expect(await open(kml(placemarks()).slice(0, -20))).toMatchObject({ problem: 'damaged' });
  });
});

describe('projected coordinates', () => {
  const projected = [point(ORIGIN.projected)];
  const { shp, dbf } = pointShapefile(ORIGIN.projected, strToU8('Łódź'));

  it.each(['EPSG:2154', 'urn:ogc:def:crs:EPSG::2154', 'http://www.opengis.net/def/crs/EPSG/0/2154'])(
    'follow the crs %s',
    async (name) => {
      const [feature] = await featuresOf(collection(projected, { crs: { type: 'name', properties: { name } } }));
      expect(feature.geometry.coordinates).toEqual(ORIGIN.degrees);
    },
  );

  it('are shifted from an older datum where that is known, and refused where it takes a grid', async () => {
    const [paris] = await featuresOf('X,Y\n600000,2200000', 'file', { epsg: 27572 });
    // Unshifted, this origin would be on the meridian of Paris, 2.33723° east.
    expect(paris.geometry.coordinates[0]).toBeCloseTo(2.3365, 4);
    expect(await open('X,Y\n710000,500000', 'file', { epsg: 26786 })).toMatchObject({ problem: 'old-datum' });
  });

  it("follow a Shapefile's .prj", async () => {
    const zipped = zipSync({ 'a.shp': shp, 'a.dbf': dbf, 'a.prj': strToU8(LAMBERT_93) });
    expect(await featuresOf(zipped)).toEqual([point(ORIGIN.degrees, { name: 'Łódź' })]);
  });

  it.each([collection(projected), zipSync({ 'a.shp': shp }), 'X,Y\n700000,6600000'])(
    'are never guessed, but take the code that the visitor gives',
    async (content) => {
      expect(await open(content)).toMatchObject({ problem: 'no-crs' });
      expect((await featuresOf(content, 'file', { epsg: 2154 }))[0].geometry.coordinates).toEqual(ORIGIN.degrees);
      expect(await open(content, 'file', { epsg: 9999999 })).toMatchObject({ problem: 'unknown-crs' });
    },
  );
});

describe('a file that cannot be shown', () => {
  const { shp, dbf } = pointShapefile([1, 2], strToU8('a'));
  const nested = (depth) =>
    depth === 0 ? CAFE.geometry : { type: 'GeometryCollection', geometries: [nested(depth - 1)] };

  it.each([
    ['empty', ' \n'],
    ['damaged', collection([CAFE]).slice(0, -9)],
    ['damaged', kml(PLACEMARK).slice(0, -17)],
    ['damaged', zipSync({ 'doc.kml': strToU8(kml(PLACEMARK)) }).slice(0, 70)],
    ['damaged', zipSync({ 'a.shp': shp.slice(0, -4), 'a.dbf': dbf })],
    ['damaged', zipSync({ 'a.shp': shp, 'a.dbf': dbf.slice(0, -9) })],
    ['not-geojson', '{"name": "lotline"}'],
    ['unknown-format', new Uint8Array([137, 80, 78, 71, 0, 0])],
    ['unknown-format', '<!DOCTYPE html><p>Sign in'],
    ['service', '<WMS_Capabilities version="1.3.0"/>'],
    ['workbook', zipSync({ 'xl/workbook.xml': strToU8('<workbook/>') })],
    ['nothing-in-archive', zipSync({ 'readme.txt': strToU8('Hello') })],
    ['network-link', kml('<NetworkLink><Link><href>https://maps.example/a.kml</href></Link></NetworkLink>')],
    ['no-features', collection([])],
    ['no-columns', 'name,street\nCafé,Main Street'],
    ['bad-coordinate', `lat,lon\n"42°22'N",-71.1`],
    ['bad-shape', collection([point(['east', 2])])],
    ['off-earth', 'lat,lon\n142.3,-71.1'],
    ['swapped', 'lon,lat\n42.37,-71.1'],
    ['too-deep', JSON.stringify(nested(IMPORT_LIMITS.nesting + 1))],
    ['table', 'lat,lon\n"42.3,-71.1'],
  ])('is refused as %s', async (problem, content) => {
    expect(await open(content)).toMatchObject({ ok: false, problem });
  });

  it('names the line and the value of a bad coordinate', async () => {
    expect((await open('lat,lon\n42.3,-71.1\n42.3.1,-71.1')).reason.en).toMatch(/Line 3: “42.3.1” in lat/);
    expect((await open('lat,lon\n42.3,-71.1\n423,-71.1')).reason.en).toMatch(/Line 3: the position/);
  });

  it('asks for the rest of a Shapefile', async () => {
    expect(await open(shp, 'parks.shp')).toMatchObject({ problem: 'loose-shapefile' });
  });

  it('never crashes or yields a position off the earth, wherever its bytes are changed', async () => {
    const samples = [collection([CAFE]), kml(PLACEMARK), 'lat,lon\n42.3,-71.1'].map((words) => strToU8(words));
    samples.push(zipSync({ 'a.shp': shp, 'a.dbf': dbf }, { level: 0 }));
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(fc.constantFrom(...samples), changes, async (sample, edits) => {
      const bytes = sample.slice();
      for (const [at, value] of edits) bytes[at % bytes.length] = value;
      const result = await open(bytes);
      return result.ok ? result.bounds.every((degrees) => Math.abs(degrees) <= 180) : result.reason.fr !== '';
    });
    await fc.assert(property, { seed: 4, numRuns: 600 });
  });
});

describe('limits', () => {
  it('refuses a large file without reading it', async () => {
    const file = { name: 'big.csv', size: IMPORT_LIMITS.megabytes * MEGABYTE + 1 };
    expect(await readImport(file, { town })).toMatchObject({ problem: 'too-large' });
  });

  it('stops unpacking at the limit, whatever size the archive declares', async () => {
    const bomb = zipSync({ 'doc.kml': new Uint8Array((IMPORT_LIMITS.megabytes + 1) * MEGABYTE) }, { level: 1 });
    new DataView(bomb.buffer).setUint32(22, 100, true);
    expect(await open(bomb)).toMatchObject({ problem: 'too-large-unpacked' });
  });

  it('counts features', async () => {
    const rows = (count) => `lat,lon\n${'1,2\n'.repeat(count)}`;
    expect(await featuresOf(rows(IMPORT_LIMITS.features))).toHaveLength(IMPORT_LIMITS.features);
    expect(await open(rows(IMPORT_LIMITS.features + 1))).toMatchObject({ problem: 'too-many' });
  });
});

describe('what is kept', () => {
  it('counts the records that have no shape', async () => {
    expect(await open('name,lat,lon\nA,42.3,-71.1\nB,,\nC,n/a,n/a\nD,0,0')).toMatchObject({ leftOut: 3 });
    expect(await open('<gpx><wpt lat="1" lon="2"/><trk><name>Empty</name></trk></gpx>')).toMatchObject({ leftOut: 1 });
  });

  it('turns a description into plain lines, and every value into text', async () => {
    const html = '<![CDATA[<table><tr><td>Year</td> <td>1901</td></tr></table><img src=x>Caf&eacute; 1 < 2]]>';
    const [placemark] = await featuresOf(
      kml(PLACEMARK.replace('<Point>', `<description>${html}</description><Point>`)),
    );
    expect(placemark.properties.description).toBe('Year: 1901\nCafé 1 < 2');
    const [feature] = await featuresOf(collection([point([1, 2], { age: 5, tags: ['a'], none: null })]));
    expect(feature.properties).toEqual({ age: '5', tags: '["a"]' });
  });

  it('calls a feature by its likeliest attribute', () => {
    expect(featureName({ id: '7', DIST_NAME: 'North', NAME: 'Oak School' })).toBe('Oak School');
    expect(featureName({ id: '7', kind: 'Fountain' })).toBe('Fountain');
  });
});

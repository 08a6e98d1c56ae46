import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { box, collection, lots, writeFiles } from './test/files';
import { attributes, buildPortal, buildTown, define, folderWith, open, published } from './test/town';

describe('a build', () => {
  it('publishes only the attributes that the definition lists', async () => {
    const parcels = { records: { file: 'roll.csv', key: 'PIN' }, attributes: attributes({ USE: 'text' }) };
    const town = await buildTown({ parcels }, { 'roll.csv': 'PIN,OWNER,USE\n001,Zebulon Pike,Orchard\n' });
    expect(published(town.folder)).toContain('Orchard');
    expect(published(town.folder)).not.toMatch(/Zebulon|Côté/);
  });

  it('is done once for several callers, and again under a new name when a source changes', async () => {
    const portal = folderWith({ 'lots.geojson': lots(), 'portal.json': define() });
    const [first, second] = await Promise.all([buildPortal({ portal }), buildPortal({ portal })]);
    expect(second).toEqual(first);
    const stamp = () => statSync(join(first.folder, '../latest.json')).mtimeMs;
    const before = stamp();
    await buildPortal({ portal });
    expect(stamp()).toBe(before);

    writeFiles(portal, { 'lots.geojson': collection([box(0, 0), { PIN: '009' }]) });
    const rebuilt = await open(portal);
    expect(await rebuilt.atlas.parcel('009')).toBeDefined();
    // A page that still holds the old catalogue must get an error, and never the new data.
    await expect(rebuilt.load(`${first.hash}/tiles/parcels/index.json`)).rejects.toThrow();
  });

  it('leaves the last good one in place when it fails', async () => {
    const good = await buildTown();
    const before = published(good.folder);
    writeFiles(good.portal, { 'lots.geojson': '{"type": "FeatureColl' });
    await expect(buildPortal(good)).rejects.toThrow(/^lots\.geojson: it cannot be read/);
    expect(published(good.folder)).toBe(before);
  });

  it("carries the town's identity, logo and outside maps into the catalogue", async () => {
    const wms = { type: 'wms', url: 'https://maps.example/wms', layers: 'soils' };
    const xyz = { type: 'xyz', url: 'https://tiles.example/{z}/{x}/{y}.jpg' };
    const { catalogue, load } = await buildTown(
      {
        logo: 'art/arms.svg',
        colour: '#112233',
        contact: { email: 'gis@town.example' },
        layers: [{ id: 'soils', title: { fr: 'Sols', es: 'Suelos' }, service: wms }],
        baseMaps: [{ id: 'aerial', title: 'Aerial', source: 'The county', service: xyz }],
      },
      { 'art/arms.svg': '<svg/>' },
    );
    expect(catalogue).toMatchObject({
      colour: '#112233',
      contact: { email: 'gis@town.example' },
      baseMaps: [{ service: xyz }],
    });
    expect(catalogue.layers[1]).toMatchObject({
      title: { en: 'Sols', es: 'Suelos' },
      content: { ...wms, version: '1.3.0' },
    });
    expect(new TextDecoder().decode(await load(`${catalogue.hash}/${catalogue.logo}`))).toBe('<svg/>');
  });
});

describe('downloading', () => {
  async function serve(respond) {
    const requests: string[] = [];
    const server = createServer((request, response) => respond(response, requests.push(request.url)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const download = { from: `http://127.0.0.1:${server.address().port}/town` };
    const portal = folderWith({ 'portal.json': define({ download, parcels: { data: 'tax maps/lots.geojson' } }) });
    return { portal, requests };
  }

  it('fetches a source once, again on request, and never with --data', async () => {
    const { portal, requests } = await serve((response) => response.end(JSON.stringify(lots())));
    await buildPortal({ portal, data: folderWith({ 'tax maps/lots.geojson': lots() }) });
    expect(requests).toEqual([]);
    await buildPortal({ portal });
    await buildPortal({ portal });
    expect(requests).toEqual(['/town/tax%20maps/lots.geojson']);
    expect(process.stderr.write).toHaveBeenCalledWith(expect.stringMatching(/^Downloading \[=+\] 1\/1/));
    await buildPortal({ portal, refresh: true });
    expect(requests).toHaveLength(2);
  });

  it('keeps its copy when a refresh fails', async () => {
    const { portal } = await serve((response, count) =>
      count === 1 ? response.end(JSON.stringify(lots())) : response.writeHead(503).end(),
    );
    await buildPortal({ portal });
    await expect(buildPortal({ portal, refresh: true })).rejects.toThrow('HTTP 503');
    expect((await buildPortal({ portal })).summary).toContain('3 parcels');
  });

  it.each([
    ['HTTP 503', (response) => response.writeHead(503).end()],
    ['web page', (response) => response.writeHead(200, { 'content-type': 'text/html' }).end('Sign in')],
    ['closed', (response) => response.writeHead(200, { 'content-length': 999 }).write('{', () => response.destroy())],
  ])('keeps nothing of a failure (%s), so that the next run succeeds', async (reason, fail) => {
    const { portal } = await serve((response, count) =>
      count === 1 ? fail(response) : response.end(JSON.stringify(lots())),
    );
    await expect(buildPortal({ portal })).rejects.toThrow(new RegExp(`Could not download http.*${reason}`));
    expect((await buildPortal({ portal })).summary).toContain('3 parcels');
  });
});

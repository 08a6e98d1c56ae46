import { beforeAll, describe, expect, it } from 'vitest';
import { readCard } from '#core/assistant/read-card';
import { DataError } from '#core/atlas/load';
import { boundsOfView, contains } from '#core/atlas/mercator';
import { createHeadless } from '#core/commands/headless';
import { openPortal } from '../../../../tools/test/portals';

let atlas;
let shop;
beforeAll(async () => {
  ({ atlas } = await openPortal('sample'));
  shop = await atlas.parcel('4-13');
}, 180_000);

async function run(id, args = {}, state = {}, origin = 'model') {
  const portal = createHeadless(atlas, { state });
  const before = portal.state;
  const invocation = await portal.engine.invoke(id, args, origin);
  return { ...invocation, portal, before, state: portal.state };
}
const inView = ({ view }, point) => contains(boundsOfView(view, { width: 1000, height: 700 }), point);
const found = async (args, state) =>
  Promise.all((await run('find_parcels', args, state)).state.marks.parcels.map((id) => atlas.parcel(id)));

describe('every answer', () => {
  it.each([
    ['go_to', { place: '322 main st' }],
    ['go_to', { place: 'Main Street & Water Street' }],
    ['show_parcel', { parcel: 'town hall' }],
    ['list_abutters', { parcel: '4-13' }],
    ['find_parcels', { near: 'Town Common', use: 'shops' }],
    ['find_nearest', { layer: 'libraries', place: 'Kingfisher Park' }],
    ['measure_between', { from: 'Town Hall', to: 'Wren Valley Hospital' }],
    ['clear_selection', {}],
    ['select_at', { lon: -72.3, lat: 43.2 }],
  ])('%s %j has a card that passes its schema, if any, and is undone whole', async (id, args) => {
    const earlier = { parcel: '3-8', result: { card: 'parcel', props: { parcel: '3-8' } }, panel: 'result' };
    const { ok, card, key, portal, before, state } = await run(id, args, earlier, 'user');
    expect(ok).toBe(true);
    expect(state).not.toEqual(before);
    expect(readCard(card)).toEqual(card);
    portal.engine.undo(key);
    expect(portal.state).toEqual(before);
  });

  it.each(['show_parcel', 'list_abutters', 'find_parcels', 'find_nearest', 'add_to_set'])(
    '%s tells a model nothing about where the visitor stands',
    async (id) => {
      const args = { distance: 200, layer: 'libraries' };
      const at = async ({ id: parcel, center }) =>
        run(id, args, { parcel, position: center, view: { center, zoom: 17 } });
      const [here, there] = [await at(shop), await at(await atlas.parcel('30-13'))];
      expect(here.ok).toBe(true);
      expect(here.summary).toBe(there.summary);
      expect(here.state.position).toEqual(shop.center);
    },
  );

  it('reports data that would not load, and not an empty list', async () => {
    const broken = { ...atlas, abutters: () => Promise.reject(new DataError('offline')) };
    const invocation = await createHeadless(broken).engine.invoke('list_abutters', { parcel: '4-13' }, 'user');
    expect(invocation.code).toBe('data-unavailable');
  });
});

describe('go_to and show_parcel', () => {
  it("select an address's parcel and end the privacy of a located view", async () => {
    const { state, summary } = await run('go_to', { place: '322 main st' }, { position: [-72.31, 43.2] });
    expect(state).toMatchObject({ parcel: '4-13', position: null, place: { label: '322 Main Street' } });
    expect(inView(state, shop.center)).toBe(true);
    expect(summary).toContain('4-13');
  });

  it('drop the selection for a place off any parcel', async () => {
    expect((await run('go_to', { place: 'Old Town' }, { parcel: '4-13' })).state.parcel).toBeNull();
  });

  it('say which place led to a parcel with another address', async () => {
    expect((await run('show_parcel', { parcel: 'town hall' })).card.props.asked).toBe('Town Hall');
    expect((await run('show_parcel', { parcel: '322 main st' })).card.props.asked).toBeUndefined();
  });

  it('never guess', async () => {
    expect((await run('show_parcel')).code).toBe('missing-parameter');
    expect((await run('go_to', { place: 'Atlantis' })).code).toBe('not-found');
    expect(await run('go_to', { place: 'library' })).toMatchObject({ code: 'ambiguous', card: { card: 'picker' } });
  });
});

describe('list_abutters', () => {
  it("takes the first preset, and the portal's unit", async () => {
    expect((await run('list_abutters', {}, { parcel: '4-13' })).card.props).toMatchObject({
      distance: 300,
      unit: 'ft',
    });
    const { state } = await run('list_abutters', { parcel: '4-13', distance: 100 });
    const abutters = await atlas.abutters('4-13', 30.48);
    expect(state.marks.parcels).toEqual(abutters.map(({ id }) => id));
    expect(abutters.every(({ center }) => inView(state, center))).toBe(true);
  });

  it.each([
    [1000, 'm', undefined],
    [1001, 'm', 'out-of-range'],
    [3280, 'ft', undefined],
    [3281, 'ft', 'out-of-range'],
  ])('at %i %s fails with %s', async (distance, unit, code) => {
    expect((await run('list_abutters', { parcel: '4-13', distance, unit })).code).toBe(code);
  });
});

describe('find_parcels', () => {
  it('names the zoning codes when it is given another', async () => {
    const { code, message } = await run('find_parcels', { zoning: 'Z-9' });
    expect(code).toBe('not-found');
    expect(message.en).toMatch(/“Z-9”\. The codes are .*R-2/);
  });

  it('applies every filter, in everyday words and units', async () => {
    const parcels = await found({
      use: '2-family homes',
      zoning: 'r2',
      min_area: 0.15,
      area_unit: 'acre',
      built_before: 1900,
    });
    expect(parcels.length).toBeGreaterThan(0);
    for (const { attributes, areaSqm, applies } of parcels) {
      expect(attributes.USE_NAME).toBe('Two-family house');
      expect(attributes.YEAR_BUILT).toBeLessThan(1900);
      expect(areaSqm).toBeGreaterThan(607);
      expect(applies['zoning-districts'].map(({ name }) => name)).toContain('R-2');
    }
  });

  it('measures a distance alone from the selected parcel', async () => {
    const ids = (await found({ distance: 0 }, { parcel: '4-13' })).map(({ id }) => id);
    expect(ids).toContain('4-14');
    expect(ids.length).toBeLessThan(8);
  });

  it('refuses what the data cannot answer, where an empty list would mislead', async () => {
    expect(await run('find_parcels', { use: 'spaceport' })).toMatchObject({ code: 'not-found', parameter: 'use' });
    expect((await run('find_parcels', { min_area: 2, max_area: 1 })).parameter).toBe('min_area');
    const catalogue = { ...atlas.catalogue, parcels: { ...atlas.catalogue.parcels, hasYearBuilt: false } };
    const invocation = await createHeadless({ ...atlas, catalogue }).engine.invoke(
      'find_parcels',
      { built_after: 1990 },
      'user',
    );
    expect(invocation.message.en).toContain('does not publish');
  });
});

describe('find_nearest', () => {
  it('shows the layer, and names the nearest that match for a later call', async () => {
    const { state, summary } = await run('find_nearest', {
      layer: 'athletic-facilities',
      place: 'Town Hall',
      matching: 'tennis',
    });
    expect(state.layers.at(-1).id).toBe('athletic-facilities');
    expect(summary).toMatch(/Nearest first: Kingfisher Park \(Tennis\); Southbank Middle School \(Tennis\)\./);
  });

  it('leaves a layer that was already on when it is undone', async () => {
    const layers = [{ id: 'libraries', opacity: 40 }];
    const { portal } = await run('find_nearest', { layer: 'libraries' }, { layers });
    portal.engine.undo();
    expect(portal.state.layers).toEqual(layers);
  });
});

describe('select_at', () => {
  it('selects without moving the map, or toggles the set while picking', async () => {
    const point = { lon: shop.center[0], lat: shop.center[1] };
    const { state, before } = await run('select_at', point, {}, 'user');
    expect(state).toMatchObject({ parcel: '4-13', panel: 'result', view: before.view });

    const picked = await run('select_at', point, { tool: { type: 'pick', by: 'click' } }, 'user');
    expect(picked.state).toMatchObject({ parcelSet: ['4-13'], parcel: null, result: null });
    await picked.portal.engine.invoke('select_at', point, 'user');
    expect(picked.portal.state.parcelSet).toEqual([]);
  });
});

describe('a selected parcel', () => {
  it('keeps the name that it was asked by, until another is selected', async () => {
    const { engine } = (await run('go_to', { place: 'town hall' })).portal;
    const askedOf = async (id, args = {}) => (await engine.invoke(id, args, 'user')).card.props.asked;
    expect(await askedOf('show_parcel')).toBe('Town Hall');
    expect(await askedOf('list_abutters', { parcel: engine.scene.state.parcel })).toBe('Town Hall');
    expect((await engine.ask('export_abutters', { format: 'csv' }, 'model')).question.question.en).toContain(
      'Town Hall',
    );
    expect(await askedOf('list_abutters', { parcel: '4-13' })).toBeUndefined();
  });

  it.each([
    ['is brought into a print frame that would cut it', 0.0008, true],
    ['does not pull the frame back from somewhere else', 0.02, false],
  ])('%s', async (_, eastward, isCentered) => {
    const view = { center: [shop.center[0] + eastward, shop.center[1]], zoom: 18 };
    const { state } = await run('open_print', { scale: 240 }, { parcel: shop.id, view });
    expect(state.view.center[0]).toBeCloseTo(isCentered ? shop.center[0] : view.center[0], 4);
  });

  it('stays when its abutters are taken off the map, by hand or for a plot plan', async () => {
    for (const [id, args] of [
      ['clear_marks', {}],
      ['add_rectangle', { width: 20, depth: 10 }],
    ]) {
      const { portal } = await run('list_abutters', { parcel: shop.id });
      await portal.engine.invoke(id, args, 'user');
      expect(portal.state).toMatchObject({ parcel: shop.id, marks: { parcels: [] } });
      portal.engine.undo();
      expect(portal.state.marks.parcels).not.toEqual([]);
    }
  });
});

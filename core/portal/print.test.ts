import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { geodesicDistance } from '../atlas/geodesy';
import { boundsOfView } from '../atlas/mercator';
import { createHeadless } from '../commands/headless';
import { catalogue } from '../test/catalogue';
import { MIN_SCALE, PAPERS, printBounds, printLayout } from './print';

const settings = fc.record({
  paper: fc.constantFrom(...Object.keys(PAPERS)),
  orientation: fc.constantFrom('portrait', 'landscape'),
  scale: fc.integer({ min: MIN_SCALE, max: 100_000 }),
  legend: fc.boolean(),
});

describe('the printed frame', () => {
  it('is true to scale on the ellipsoid in both directions, at any latitude', () => {
    const property = fc.property(settings, fc.integer({ min: -70, max: 70 }), (print, lat) => {
      const [west, south, east, north] = printBounds(print, [10, lat]);
      const { width, height } = printLayout(print).map;
      const metresPerPoint = (0.0254 / 72) * print.scale;
      expect(geodesicDistance([west, lat], [east, lat]) / (width * metresPerPoint)).toBeCloseTo(1, 4);
      expect(geodesicDistance([10, south], [10, north]) / (height * metresPerPoint)).toBeCloseTo(1, 4);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('open_print', () => {
  function expectFrameOnScreen({ print, view }) {
    const [frame, screen] = [printBounds(print, view.center), boundsOfView(view, { width: 1000, height: 700 })];
    expect(frame.map((edge, side) => (side < 2 ? edge >= screen[side] : edge <= screen[side]))).not.toContain(false);
  }

  it("picks the town's paper and a scale that fits the view, and leaves the map where it is", async () => {
    const portal = createHeadless({ catalogue });
    await portal.engine.invoke('open_print', {}, 'model');
    expect(portal.state).toMatchObject({
      panel: 'print',
      view: catalogue.home,
      print: { paper: 'Letter', scale: 24_000 },
    });
    expectFrameOnScreen(portal.state);
  });

  it('puts a drawing tool away, so that placing the frame draws nothing, but leaves a swipe', async () => {
    const swipe = { type: 'compare', layer: 'flood-zones' };
    for (const [tool, left] of [
      [{ type: 'draw', shape: 'polygon' }, null],
      [swipe, swipe],
    ]) {
      const portal = createHeadless({ catalogue }, { state: { tool } });
      await portal.engine.invoke('open_print', {}, 'user');
      expect(portal.state.tool).toEqual(left);
    }
  });

  it('loses none of the choices made in quick succession', async () => {
    const portal = createHeadless({ catalogue });
    const run = (id, args) => portal.engine.invoke(id, args, 'user');
    await run('open_print', {});
    await Promise.all([
      run('open_print', { scale: 500 }),
      run('open_print', { paper: 'A3' }),
      run('set_print_options', { options: { title: 'Shed' } }),
    ]);
    expect(portal.state.print).toMatchObject({ scale: 500, paper: 'A3', title: 'Shed' });
  });

  it('keeps earlier choices, zooms to show the frame, and can be undone', async () => {
    const portal = createHeadless({ catalogue });
    await portal.engine.invoke('open_print', { paper: 'A3' }, 'user');
    await portal.engine.invoke('set_print_options', { options: { title: 'Plot plan' } }, 'user');
    await portal.engine.invoke('open_print', { scale: 77_777, orientation: 'portrait' }, 'user');
    expect(portal.state.print).toEqual({
      paper: 'A3',
      orientation: 'portrait',
      scale: 77_777,
      title: 'Plot plan',
      legend: true,
    });
    expectFrameOnScreen(portal.state);
    portal.engine.undo();
    expect(portal.state).toMatchObject({ view: catalogue.home, print: { orientation: 'landscape' } });
  });
});

import { expect, it } from 'vitest';
import { covers } from '../atlas/geometry/bounds';
import { boundsOfView, fitView } from '../atlas/mercator';
import { catalogue } from '../test/catalogue';
import { HOME_SIZE, homeView } from './home';

const PHONE = { width: 390, height: 600 };
const whole = fitView(catalogue.bounds, HOME_SIZE);

it('shows the whole town on a phone too', () => {
  expect(covers(boundsOfView(whole, PHONE), catalogue.bounds)).toBe(false);
  expect(covers(boundsOfView(homeView({ ...catalogue, home: whole }, PHONE), PHONE), catalogue.bounds)).toBe(true);
});

it('keeps a closer view that the town chose', () => {
  const home = { ...whole, zoom: whole.zoom + 2 };
  expect(homeView({ ...catalogue, home }, PHONE)).toEqual(home);
});

import { createExecutionContext, waitOnExecutionContext } from 'cloudflare:test';
import { Hono } from 'hono';
import { expect, test } from 'vitest';
import { shape, tileSet } from '#core/cartography/test/tiles';
import { catalogue } from '#core/test/catalogue';
import { pictureRoutes } from './routes';

const NAME = 'A<b>&"\u0000';
const square = [
  [
    [0, 0],
    [2048, 0],
    [2048, 2048],
    [0, 2048],
    [0, 0],
  ],
];
const files = new Map([
  ['current.json', '{"hash":"test"}'],
  ['test/catalogue.json', JSON.stringify(catalogue)],
  ...tileSet('_base', {
    '15/1/2': {
      streets: [
        shape(
          'line',
          [
            [
              [0, 2000],
              [4096, 2000],
            ],
          ],
          { name: NAME, class: 1 },
        ),
      ],
    },
  }),
  ...tileSet('wetlands', { '15/1/2': { wetlands: [shape('polygon', square)] } }),
]);

const loads = [];
const ASSETS = {
  fetch: async (url) => {
    const file = files.get(new URL(url).pathname.replace('/data/', ''));
    loads.push(url);
    return new Response(file, { status: file ? 200 : 404 });
  },
};

const app = new Hono().route('/', pictureRoutes).onError((error, c) => c.text(error.name, 500));

async function get(path) {
  const context = createExecutionContext();
  const response = await app.request(`https://maps.example/picture/${path}`, {}, { ASSETS }, context);
  await waitOnExecutionContext(context);
  return response;
}

test('a sheet shows the streets and the layers asked for, with names as plain text', async () => {
  const response = await get('test/light/16.25/1/2.svg?layers=wetlands:50,invented');
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'image/svg+xml; charset=utf-8',
    'cache-control': expect.stringContaining('immutable'),
    'content-security-policy': expect.stringContaining("default-src 'none'"),
  });
  const svg = await response.text();
  expect(svg).toContain('d="m0 1000 2048 0"');
  expect(svg).toContain('fill="#3366aa" fill-opacity="0.15"');
  expect(svg).toContain('>A&lt;b&gt;&amp;&quot; </text>');
});

test('a sheet is drawn once for each theme', async () => {
  const light = await (await get('test/light/16/1/2.svg?layers=')).text();
  loads.length = 0;
  expect(await (await get('test/light/16/1/2.svg?layers=')).text()).toBe(light);
  expect(loads).toEqual([]);
  expect(await (await get('test/dark/16/1/2.svg?layers=')).text()).not.toBe(light);
});

test('a tile that will not load is an error, and never a picture without it', async () => {
  expect(await (await get('test/light/16/1/2.svg?layers=flood-zones')).text()).toBe('DataError');
});

test.each([
  'old/light/16/1/2.svg',
  'test/sepia/16/1/2.svg',
  'test/light/16.1/1/2.svg',
  'test/light/7.75/1/2.svg',
  'test/light/21.25/1/2.svg',
  'test/light/8/128/2.svg',
  'test/light/16/-1/2.svg',
  'test/light/16/1/2.png',
])('%s is not a picture', async (path) => {
  expect((await get(`${path}?layers=`)).status).toBe(404);
});

test.each(['8/127/127', '21/0/0'])('%s, at the limit and outside the town, is a blank one', async (sheet) => {
  const response = await get(`test/light/${sheet}.svg?layers=`);
  expect([response.status, await response.text()]).toEqual([200, expect.not.stringContaining('<path')]);
});

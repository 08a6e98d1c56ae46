import { expect, test } from 'vitest';
import { pathData } from './path-data';

const path = (words) =>
  words.split(', ').map((pair) => ({ x: Number(pair.split(' ')[0]), y: Number(pair.split(' ')[1]) }));

test.each([
  ['line', 'from where the last one ended', ['10 10, 10 10, 4 12', '5 5, 9 5'], 'm10 10-6 2m1-7 4 0'],
  [
    'polygon',
    'from where the last one began',
    ['1 1, 9 1, 9 9, 1 1', '3 2, 8 7, 8 2, 3 2'],
    'm1 1 8 0 0 8zm2 1 5 5 0-5z',
  ],
  ['point', 'with no drift from the last', ['7 7', '9 6'], 'm7 7h.01h-.01m2-1h.01h-.01'],
])('a %s is traced %s', (kind, _, paths, data) => {
  const shapes = [{ kind, group: 'a', name: '', paths: paths.map(path) }];
  expect(pathData({ shapes }, { kind, group: 'a' })).toBe(data);
  expect(pathData({ shapes }, { kind, group: 'b' })).toBe('');
});

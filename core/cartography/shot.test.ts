import { expect, test } from 'vitest';
import { covers, transformOf } from './shot';

const shot = (zoom, lon = 0, margin = 0) => ({
  view: { center: [lon, 0], zoom },
  width: 400 + 2 * margin,
  height: 300 + 2 * margin,
});
/** At zoom 2 the world is 1,024 pixels wide. */
const PIXELS_64 = 22.5;

test.each([
  ['is the same', shot(2), '', true],
  ['is one zoom closer', shot(3), 'translate(-200px,-150px) scale(2)', true],
  ['is one zoom further', shot(1), 'translate(100px,75px) scale(0.5)', false],
  ['has moved east', shot(2, PIXELS_64), 'translate(-64px,0px) scale(1)', false],
])('a painting follows a screen that %s', (_, screen, transform, isCovered) => {
  expect([transformOf(shot(2), screen), covers(shot(2), screen)]).toEqual([transform, isCovered]);
});

test('a margin covers a move as wide as itself, and no wider', () => {
  expect([64, 62].map((margin) => covers(shot(2, 0, margin), shot(2, PIXELS_64)))).toEqual([true, false]);
});

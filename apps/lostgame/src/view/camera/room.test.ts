import { expect, test } from 'vitest';
import { SCREEN } from './framing';
import { wholeRoom } from './room';

const room = (width, height, kind = 'chamber') => wholeRoom({ kind, map: { width, height } });

test.each([
  [40, 23, 1],
  [60, 34, 2 / 3],
  [30, 15, 1],
  [80, 23, 1 / 2],
  [40, 38, 0.6],
])('a room of %i by %i is seen from wall to wall and down to its floor, at zoom %d', (width, height, zoom) => {
  const { x, y, ...seen } = room(width, height);
  const [across, down] = [SCREEN.width / zoom / 2, SCREEN.height / zoom / 2];
  expect(seen.zoom).toBeCloseTo(zoom);
  expect(Math.max(x - across, width * 16 - x - across, height * 16 - y - down, y - down - 8)).toBeLessThan(1e-9);
});

test('a gallery, and a room too large to read, are never shown whole', () => {
  expect([room(40, 23, 'gallery'), room(200, 23)]).toEqual([undefined, undefined]);
});

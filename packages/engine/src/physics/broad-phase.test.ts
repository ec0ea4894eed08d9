import { expect, it } from 'vitest';
import { createWorld } from '../core';
import { BroadPhase } from './broad-phase';

it.each([
  ['ordinary', 0, 1],
  ['tiny', 0, 1e-7],
  ['huge', 0, 1e9],
  ['negative', -5000, 1],
  ['far', 3e12, 1],
  ['so far that they are rounded', -1e18, 1],
])('finds what testing every box finds, among %s boxes that come, move and go', (name, origin, scale) => {
  const { random } = createWorld({ seed: name.length });
  const size = () => {
    const kind = random.next();
    return kind < 0.05 ? 0 : kind < 0.9 ? 20 * random.next() : kind < 0.99 ? 900 * random.next() : 1e30;
  };
  const box = () => {
    const [x, y] = [0, 0].map(() => origin + scale * Math.round(600 * random.next() - 300));
    const left = random.next() < 0.01 ? -Infinity : x;
    const layer = random.next() < 0.9 ? 1 : Math.floor(256 * random.next()) << 24;
    return [left, y, x + scale * size(), random.next() < 0.01 ? Infinity : y + scale * size(), layer];
  };
  const broad = new BroadPhase();
  const found = [];
  let total = 0;
  for (const count of [300, 5, 60]) {
    broad.clear();
    const boxes = Array.from({ length: count }, box);
    for (const one of boxes) broad.add(...one);
    for (let i = 0; i < 400; i++) {
      const index = Math.floor(1.1 * boxes.length * random.next());
      const changed = box();
      boxes[Math.min(index, broad.count)] = changed;
      if (index < broad.count) broad.move(index, ...changed);
      else broad.add(...changed);
      const [left, top, right, bottom, mask] = box();
      const expected = [...boxes.keys()].filter((at) => {
        const one = boxes[at];
        return one[0] <= right && one[2] >= left && one[1] <= bottom && one[3] >= top && one[4] & mask;
      });
      expect(found.slice(0, broad.query(found, left, top, right, bottom, mask))).toEqual(expected);
      total += expected.length;
    }
  }
  expect(total).toBeGreaterThan(500);
});

it('finds the same after refills in which few boxes move, or all, or their number changes', () => {
  const { random } = createWorld();
  const broad = new BroadPhase();
  const corners = Array.from({ length: 80 }, () => [random.range(0, 300), random.range(0, 300)]);
  const found = [];
  for (let round = 0; round < 60; round++) {
    const boxes = corners.slice(0, round % 20 < 15 ? 80 : 50);
    for (const corner of boxes.slice(0, round % 7 === 6 ? 80 : 10)) corner[round % 2] += random.range(-25, 25);
    broad.refill(boxes.length);
    for (const [index, [x, y]] of boxes.entries()) broad.move(index, x, y, x + 12, y + 12);
    for (let i = 0; i < 12; i++) {
      const [left, top] = random.pick(corners);
      const expected = [...boxes.keys()].filter((at) => {
        const [x, y] = boxes[at];
        return x <= left + 30 && x + 12 >= left && y <= top + 30 && y + 12 >= top;
      });
      expect(found.slice(0, broad.query(found, left, top, left + 30, top + 30))).toEqual(expected);
    }
  }
});

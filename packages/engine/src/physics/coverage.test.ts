import { expect, it } from 'vitest';
import { createRandom } from '../core';
import { BroadPhase } from './broad-phase';
import { Coverage } from './coverage';

it.each([0, -5000, 1e11])('coverage clears many empty areas round %d, and never one that a box touches', (origin) => {
  const random = createRandom(7);
  const boxes = new BroadPhase();
  const coverage = new Coverage();
  const place = () => [origin + random.range(0, 600), origin + random.range(0, 600)];
  let cleared = 0;
  for (const largest of [20, 60, 400, 10]) {
    boxes.clear();
    for (let i = 0; i < 60; i++) {
      const [x, y] = place();
      boxes.add(x, y, x + random.range(0, largest), y + random.range(0, largest));
    }
    coverage.mark(boxes);
    for (let i = 0; i < 1000; i++) {
      const [[x, y], across, down] = [place(), random.range(0, 14), random.range(0, 14)];
      if (!coverage.isClear(x, y, across, down)) continue;
      cleared++;
      expect(boxes.query([], x - across, y - down, x + across, y + down)).toBe(0);
    }
  }
  expect(cleared).toBeGreaterThan(800);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { flightCamera } from './flight';
import { type Corner, cutShards } from './shards';

const fraction = fc.integer({ min: 0, max: 1000 }).map((value) => value / 1000);

it('flies from the whole screen to its target, centred', () => {
  const target = { x: 0.25, y: 0.75 };
  expect(flightCamera(target, 0)).toEqual({ scale: 1, ...target });
  expect(flightCamera(target, 1)).toMatchObject({ x: 0.5, y: 0.5 });
});

it('never shows past the edge of the outer screen', () => {
  const inside = fraction.map((value) => 0.06 + value * 0.88);
  fc.assert(
    fc.property(inside, fraction, (x, progress) => {
      const camera = flightCamera({ x, y: 0.5 }, progress);
      const left = camera.x - x * camera.scale;
      expect(left).toBeLessThan(1e-9);
      expect(left + camera.scale).toBeGreaterThan(1 - 1e-9);
    }),
    { seed: 1 },
  );
});

function contains(corners: readonly Corner[], x: number, y: number) {
  const crossings = corners.filter(([ax, ay], index) => {
    const [bx, by] = corners[(index + 1) % corners.length];
    return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
  });
  return crossings.length % 2 === 1;
}

it('puts every point of the screen in exactly one shard', () => {
  fc.assert(
    fc.property(fc.infiniteStream(fraction), fraction, fraction, (randoms, x, y) => {
      const shards = cutShards(844, 390, [422, 214], () => randoms.next().value);
      expect(shards.filter(({ corners }) => contains(corners, x * 843 + 0.123, y * 389 + 0.456))).toHaveLength(1);
    }),
    { seed: 1 },
  );
});

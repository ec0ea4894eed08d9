import { expect, test } from 'vitest';
import { bounce, frameAt, moversOf, type Place } from './movers';
import { type Evidence, findFault, type Look } from './verify';

const places = (movers: { x: number; y: number }[]) => movers.map(({ x, y }): Place => [x, y]);
const looksAt = (ticks: number) =>
  moversOf('sprites-10k').map(({ phase, mirrored, spin }): Look => [frameAt(phase, ticks), mirrored, spin * ticks]);
const evidence = (after: Place[], more: Partial<Evidence> = {}): Evidence => ({
  ...{
    frames: 30,
    recentTicks: 30,
    ticks: 30,
    before: after,
    after,
    looks: looksAt(30),
    painted: [2e4, 2e4, 2e4, 2e4],
  },
  ...more,
});

test('sprites pass only if they moved and changed for every tick, and were drawn', () => {
  const movers = moversOf('sprites-10k');
  expect(findFault('sprites-10k', evidence(places(movers)))).toMatch(/not where/);
  for (let tick = 0; tick < 30; tick++) for (const mover of movers) bounce(mover, 640, 360);
  expect(findFault('sprites-10k', evidence(places(movers)))).toBeUndefined();
  expect(findFault('sprites-10k', evidence(places(movers), { painted: [0, 0, 0, 0] }))).toMatch(/drawn/);
  for (const still of [0, 1, 2]) {
    const looks = looksAt(30).map((look) => Object.assign([...look], { [still]: [0, false, 0][still] }));
    expect(findFault('sprites-10k', evidence(places(movers), { looks }))).toMatch(/not animated/);
  }
  expect(findFault('sprites-10k', evidence(places(movers), { recentTicks: 15 }))).toMatch(/15 ticks/);
  expect(findFault('sprites-10k', evidence(places(movers).slice(1)))).toMatch(/9999 are alive/);
});

test('walkers pass only if they stand on floors and walk', () => {
  const all = (x: number, y: number) => new Array<Place>(1000).fill([x, y]);
  expect(findFault('walkers-1k', evidence(all(100, 138), { before: all(99, 138) }))).toBeUndefined();
  expect(findFault('walkers-1k', evidence(all(100, 138)))).toMatch(/not walking/);
  expect(findFault('walkers-1k', evidence(all(100, 100)))).toMatch(/not standing/);
  expect(findFault('walkers-1k', evidence(all(100, 150)))).toMatch(/in a wall/);
});

test('bullets pass only if all fly, and hit about as often as chance has it', () => {
  const movers = moversOf('bullets-5k');
  const before = places(movers);
  for (const mover of movers) bounce(mover, 2000, 2000);
  const fault = (more: Partial<Evidence>) => findFault('bullets-5k', evidence(places(movers), more));
  expect(fault({ before, recentHits: 30 * 127 })).toBeUndefined();
  expect(fault({ before, recentHits: 30 * 100 })).toMatch(/3000 hits/);
  expect(fault({ recentHits: 30 * 127 })).toMatch(/not flying/);
});

test('churn fails when the sprites were never replaced', () => {
  const old = moversOf('churn-pooled').map(({ x, y, vx, vy }) => ({ x: x + vx / 2, y: y + vy / 2 }));
  expect(findFault('churn-pooled', evidence(places(old)))).toMatch(/ages/);
});

import { expect, test } from 'vitest';
import { type Evidence, findFault, type Look, type Place } from './verify';
import { bounce, frameAt, moversOf } from './workloads';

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
  for (let tick = 0; tick < 30; tick++) movers.forEach(bounce);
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

test('churn fails when the sprites were never replaced', () => {
  const old = moversOf('churn-pooled').map(({ x, y, vx, vy }) => ({ x: x + vx / 2, y: y + vy / 2 }));
  expect(findFault('churn-pooled', evidence(places(old)))).toMatch(/ages/);
});

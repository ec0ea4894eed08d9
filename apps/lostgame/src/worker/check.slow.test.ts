import { expect, test } from 'vitest';
import { at, documentOf, room } from '../links/links.fixture';
import { check } from './check';

const context = { isOnPage: false, report() {}, async pause() {} };
/** The room, with a wall from roof to floor that shuts off its last ten columns. */
const WALLED = room().replace(/^(.{29})./gm, '$1#');

test('it wins, and draws the shot from the formation to the star', async () => {
  const shares = [];
  const result = await check(documentOf(), { ...context, report: ({ share }) => shares.push(share) });
  expect(result).toMatchObject({ won: true, strokes: 1, outcome: { counted: 1, assisted: false } });
  const { x, paths } = result.shots.at(-1);
  expect(x).toBe(5.5 * 16);
  expect(Math.abs(paths[0].points.at(-1).x - 14.5 * 16)).toBeLessThan(32);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
});

test('it takes no notice of a route that does not fit', async () => {
  expect(await check(documentOf([], { route: [{ shoot: 7, angle: 0 }] }), context)).toMatchObject({ won: true });
});

test('it leaves by the lift if the pass mark can be reached, and otherwise gives up', async () => {
  const things = [at('formation', 35, 20), at('lift', 20, 21)];
  const passed = await check(documentOf(things, { terrain: WALLED, pass: 1 }), context);
  expect(passed).toMatchObject({ won: true, outcome: { counted: 1, total: 2 } });
  expect(await check(documentOf(things, { terrain: WALLED }), context)).toEqual({ won: false });
});

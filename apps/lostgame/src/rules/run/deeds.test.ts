import { Ball, Body, Position } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { Controls } from '../controls';
import { Pogoed } from '../hero/swing';
import { Swapped } from '../skills/swap';
import { BallKnocked } from '../state/flight';
import { heroOf } from '../state/hero';
import { isOver, Run } from '../state/run';
import { Formation } from '../things/formation-state';
import { OreBroken } from '../things/ore';
import { compileLevel, createRun } from './create-run';
import { outcomeOf } from './outcome-of';

/** Wins a chamber of one formation, after `before` and with `during` on every tick. Says whether that did the feat. */
function doesFeat(feat, { before = (_) => {}, during = (_) => {}, floor = '#S       #' } = {}) {
  const text = `kind = "chamber"
feat = { ${feat} }
things = [{ kind = "formation", at = [3, 2] }, { kind = "star", at = [7, 2] }]
terrain = '''
##########
${'#        #\n'.repeat(6)}${floor}
##########
'''`;
  const world = createRun(compileLevel(text, { file: 'room.toml' }));
  for (let tick = 0; tick < 40; tick++) world.step(0);
  before(world);
  world.get(world.first(Formation), Ball).vx = 200;
  while (!isOver(world) && world.tick < 600) {
    during(world);
    world.step(0);
  }
  expect(outcomeOf(world).won).toBe(true);
  return outcomeOf(world).feat;
}

test.each([
  ['volleys', BallKnocked, { by: 'volley' }],
  ['pogos', Pogoed, {}],
  ['swaps', Swapped, {}],
])('%s are counted', (kind, event, payload) => {
  const before = (world) => [1, 2].map(() => world.emit(event, { entity: world.first(Formation), ...payload }));
  expect([2, 3].map((count) => doesFeat(`kind = "${kind}", count = ${count}`, { before }))).toEqual([true, false]);
});

test('strokes, of which the winning push is one, may not exceed the count', () => {
  const before = (world) => Object.assign(world.resource(Run), { strokes: 1 });
  expect([1, 2].map((count) => doesFeat(`kind = "strokes", count = ${count}`, { before }))).toEqual([false, true]);
});

test('she may stand before the first stroke and after the win, but not between', () => {
  const stroke = (world) => Object.assign(world.resource(Run), { strokes: 1 });
  function hover(world) {
    if (world.resource(Run).phase !== 'playing') return;
    world.get(heroOf(world), Position).y = 90;
    world.get(heroOf(world), Body).vy = 0;
  }
  expect(doesFeat('kind = "aloft"', { before: stroke })).toBe(false);
  expect(doesFeat('kind = "aloft"', { before: stroke, during: hover })).toBe(true);
});

test('every coin must be taken', () => {
  const floor = '#S o o   #';
  const walk = (ticks) => (world) => Array.from({ length: ticks }, () => world.step(Controls.pack('right')));
  expect([10, 40].map((ticks) => doesFeat('kind = "coins"', { floor, before: walk(ticks) }))).toEqual([false, true]);
});

test('ore spoils a light touch only if it breaks before the win', () => {
  const breakOre = (world) => world.emit(OreBroken, { x: 0, y: 0, coins: 0 });
  const during = (world) => world.resource(Run).phase === 'cleared' && breakOre(world);
  expect([{ before: breakOre }, { during }].map((when) => doesFeat('kind = "intact"', when))).toEqual([false, true]);
});

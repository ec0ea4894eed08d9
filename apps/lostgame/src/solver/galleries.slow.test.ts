// What the long levels insist on: a fight on the way, and the skill that they teach.
import { hypot, Position } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { readLevel } from '../headless/level-files';
import { createRun } from '../rules/run/create-run';
import { heroOf } from '../rules/state/hero';
import { isBlocked } from '../rules/things/destination';
import { Formation } from '../rules/things/formation-state';
import { Gate } from '../rules/things/gate';
import { Lift } from '../rules/things/lift';
import { Ore } from '../rules/things/ore';
import { AIM, PIP, TILE } from '../rules/tuning';
import { NavGrid } from './nav-grid';
import { centreOf, distance, entitiesWith, pointOf } from './places';
import { RouteRunner } from './route-runner';

const onEveryPath = (...maps) => maps.flatMap((map) => ['serene', 'bold', 'insane'].map((path) => `${path}-${map}`));

/** The grid lets her fly where no jump reaches, at 240 ticks a cell. This is four cells of that. */
const FLIGHT_TICKS = 960;

function ticksToLift(world) {
  const grid = new NavGrid(world);
  const lift = pointOf(world, world.first(Lift));
  return grid.heuristicTo(grid.stances.filter((at) => at.standing && distance(at, lift) <= 2 * TILE))();
}

test.each(['1-2', '1-3', '2-1', '2-2', '3-1', '3-3'])('no jump or dash gets past the guarded gate of %s', (map) => {
  const worlds = onEveryPath(map).map((id) => createRun(readLevel(id)));
  for (const world of worlds) {
    world.step(0);
    expect(world.rows(Gate).filter((row) => world.columns(Gate).guards[row] > 0).length).toBeGreaterThan(0);
  }
  const [world] = worlds;
  world.each([Gate], (gate) => Object.assign(gate, { open: gate.guards === 0 }));
  const barred = ticksToLift(world);
  world.each([Gate], (gate) => Object.assign(gate, { open: true }));
  expect(barred - ticksToLift(world)).toBeGreaterThan(FLIGHT_TICKS);
});

/** Pixels: the step of the flood, and the side of a box that fits through any gap that Pip does. */
const STEP = 2;
const PIP_BOX = 2 * PIP.radius - STEP + 0.5;

/** Whether Pip, were he in the formation's place, could find no way out. */
function isSealed(world, formation) {
  const from = world.get(formation, Position);
  const open = [[0, 0]];
  const seen = new Set(['0,0']);
  while (open.length > 0) {
    const [x, y] = open.pop();
    if (hypot(x, y) > 4 * AIM.reach) return false;
    for (const next of [
      [x + STEP, y],
      [x - STEP, y],
      [x, y + STEP],
      [x, y - STEP],
    ]) {
      if (seen.size < seen.add(`${next}`).size && !isBlocked(world, from.x + next[0], from.y + next[1], PIP_BOX))
        open.push(next);
    }
  }
  return true;
}

test.each(onEveryPath('1-1', '2-2'))('%s keeps one formation from Pip and the hero, for its new skill', (id) => {
  const world = createRun(readLevel(id));
  expect(entitiesWith(world, Formation).filter((formation) => isSealed(world, formation))).toHaveLength(1);
});

test('a bank into the rift under the island breaks the geode of 3-3 from within', () => {
  const world = createRun(readLevel('serene-3-3'));
  Object.assign(world.get(heroOf(world), Position), centreOf([131, 23]));
  const whole = world.rows(Ore).length;
  const runner = new RouteRunner(world, () => {});
  runner.follow({ wait: 120 });
  runner.follow({ shoot: 'pip', angle: 147, exact: true });
  expect(whole - world.rows(Ore).length).toBeGreaterThanOrEqual(5);
});

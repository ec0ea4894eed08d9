import { Ball, createRandom, Position, runReplay, Terrain } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { LEVEL_IDS } from '../../campaign/stages';
import { readLevel, readReplay, shippedReplayPath } from '../../headless/level-files';
import { CONTROL_NAMES, Controls } from '../controls';
import { isBossPresent } from '../state/boss';
import { heroOf } from '../state/hero';
import { Pip, pipOf } from '../state/pip';
import { isOver, Run } from '../state/run';
import { destinationAt } from '../things/destination';
import { Formation } from '../things/formation-state';
import { HERO } from '../tuning';
import { createRun } from './create-run';

/** Random hands seldom get far, so they take over at this many points of the solver's run, for `TICKS` each. */
const STARTS = { gallery: 10, chamber: 3, boss: 6 };
const TICKS = 1000;
const CHANCES = {
  left: 0.3,
  right: 0.4,
  up: 0.2,
  down: 0.15,
  jump: 0.4,
  attack: 0.4,
  skill: 0.12,
  switch: 0.1,
  dash: 0.15,
};

function faultOf(world, total) {
  const terrain = world.resource(Terrain);
  const hero = world.get(heroOf(world), Position);
  if (terrain.overlapsSolid(hero.x, hero.y, HERO.width - 0.1, HERO.height - 0.1)) return 'the hero is in a wall';
  const pip = pipOf(world);
  const { x: pipX, y: pipY } = world.get(pip, Position);
  if (!world.get(pip, Ball).ghost && terrain.isSolidAt(pipX, pipY)) return 'Pip is in rock';
  const found = { counted: 0, lost: 0, all: 0, astray: 0 };
  world.each([Formation, Position], ({ state, homeX, homeY }, { x, y }) => {
    found.all++;
    if (state === 'counted' || state === 'lost') found[state]++;
    const away = state === 'loose' && (x !== homeX || y !== homeY);
    if (away && (terrain.isSolidAt(x, y) || destinationAt(world, x, y))) found.astray++;
  });
  const { counted, lost } = world.resource(Run);
  // A boss gives up its formations one at a time.
  const expected = isBossPresent(world) ? Math.min(found.all, counted + 1) : total;
  if (found.all !== expected || found.counted !== counted || found.lost !== lost)
    return 'a formation is unaccounted for';
  return found.astray > 0 ? 'a formation is in rock, or was not judged' : undefined;
}

/** A NaN spreads and stays, so looking now and then finds it. */
function firstNaN(world) {
  for (const entity of world.entities()) {
    for (const component of world.componentsOf(entity)) {
      const values = world.get(entity, component);
      const field = Object.keys(component.defaults).find((name) => Number.isNaN(values[name]));
      if (field) return `${component.componentName}.${field} is NaN`;
    }
  }
  return undefined;
}

test.each(LEVEL_IDS)('random play on %s breaks nothing', (id) => {
  const level = readLevel(id);
  const { inputs } = readReplay(shippedReplayPath(id));
  const random = createRandom(LEVEL_IDS.indexOf(id));
  const world = createRun(level);
  for (let start = 0; start < STARTS[level.kind]; start++) {
    runReplay(world, { inputs: inputs.slice(0, Math.floor((inputs.length * start) / STARTS[level.kind])) });
    const handOver = world.snapshot();
    let input = 0;
    for (let tick = 1; tick <= TICKS; tick++) {
      if (random.next() < 0.08) input = Controls.pack(...CONTROL_NAMES.filter((name) => random.next() < CHANCES[name]));
      world.step(input);
      const fault = faultOf(world, level.total) ?? (tick % 100 === 0 ? firstNaN(world) : undefined);
      if (fault) expect.fail(`${fault}, ${tick} ticks after start ${start}`);
      if (isOver(world)) world.restore(handOver);
    }
    for (let tick = 0; tick < 900 && world.get(pipOf(world), Pip).state !== 'following'; tick++) world.step(0);
    expect(world.get(pipOf(world), Pip).state, `Pip, left alone after start ${start}`).toBe('following');
    world.restore(handOver);
  }
});

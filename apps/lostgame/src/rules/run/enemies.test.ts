import { createTerrain, createWorld, defineComponent, Position, Terrain } from '@lostgame/engine';
import { describe, expect, test } from 'vitest';
import { framing, SCREEN } from '../../view/camera/framing';
import { enemyRules, enemyThing } from '../enemies/behaviour';
import { Enemy, EnemyAttacked, EnemyPhaseBegan } from '../enemies/enemy';
import { ENEMIES } from '../enemies/list';
import { Swung } from '../hero/swing';
import { Blocked, Damaged, Health, harm, Status } from '../state/health';
import { Hero } from '../state/hero';
import { CurrentLevel, Score } from '../state/run';
import { Shot } from '../things/projectiles';
import { ALWAYS_SEEN } from '../tuning';
import { yard } from './yard.fixture';

describe.each(ENEMIES.map(({ name }) => name))('a %s', (kind) => {
  const row = kind === 'bat' ? 8 : 11;

  test('patrols, notices, telegraphs, attacks, and hurts a hero who stands still', () => {
    const { world, hero, until, place } = yard([{ kind, at: [30, row], range: 2 }]);
    const enemy = world.get(world.first(Enemy), Enemy);
    const states = [];
    place(25.5);
    until(() => {
      if (states.at(-1) !== enemy.state) states.push(enemy.state);
      return world.get(hero, Health).points < 100;
    });
    expect(states.slice(0, 4)).toEqual(['patrol', 'notice', 'telegraph', 'attack']);
  });

  test('keeps out of the pit, and leaves a hero who is off screen alone', () => {
    const { world, hold, heard, place } = yard([{ kind, at: [47, row], range: 6 }]);
    const attacks = heard(EnemyAttacked);
    const places = new Set();
    place(27);
    for (let second = 0; second < 30; second++) {
      hold(60);
      places.add(world.get(world.first(Enemy), Position).x);
    }
    expect(places.size).toBeGreaterThan(5);
    expect(attacks).toEqual([]);
  });
});

test('the camera never leans so far that an attacker is off screen', () => {
  for (const x of [-900, 0, 900]) {
    for (const y of [-900, 0, 900]) {
      const offset = framing(1, { x, y });
      expect(SCREEN.width / 2 - Math.abs(offset.x)).toBeGreaterThanOrEqual(ALWAYS_SEEN.side);
      expect(SCREEN.height / 2 + offset.y).toBeGreaterThanOrEqual(ALWAYS_SEEN.below);
      expect(SCREEN.height / 2 - offset.y).toBeGreaterThanOrEqual(ALWAYS_SEEN.above);
    }
  }
});

test('three swings in a row all land, each with hit-stop, and defeat a hopper', () => {
  const { world, hold, heard, place } = yard([{ kind: 'hopper', at: [30, 11], range: 0 }]);
  const swings = heard(Swung);
  const hurts = heard(Damaged);
  place(28.4);
  for (let press = 0; press < 3; press++) {
    hold(4, 'attack');
    hold(14);
  }
  hold(30);
  expect(swings.map(({ name }) => name)).toEqual(['attack-1', 'attack-2', 'attack-3']);
  expect(hurts.map(({ amount }) => amount)).toEqual([10, 10, 20]);
  expect([world.tick - world.time, world.resource(Score).enemies]).toEqual([3 + 3 + 6, 150]);
});

test('a shield stops a blow from the front but not from behind', () => {
  const strike = (facing) => {
    const { hold, heard, place } = yard([{ kind: 'charger', at: [30, 11], range: 0, facing }]);
    const outcome = [heard(Blocked), heard(Damaged)];
    place(28);
    hold(8, 'attack');
    return outcome.map((events) => events.length);
  };
  expect(strike(-1)).toEqual([1, 0]);
  expect(strike(1)).toEqual([0, 1]);
});

test('a swing sends a shard back, which chills the spitter', () => {
  const { world, hero, until, hold, place } = yard([{ kind: 'spitter', at: [30, 11], range: 0 }]);
  place(22);
  until(() => world.first(Shot) && world.get(world.first(Shot), Position).x < 22.5 * 16 + 44);
  hold(10, 'attack');
  until(() => world.get(world.first(Enemy), Status).chilled > 0);
  expect(world.get(hero, Health).points).toBe(100);
});

test('an enemy keeps state of its own, and changes its tactics as its health falls', () => {
  const Rage = defineComponent('Rage', { calm: 0, angry: 0 });
  const count =
    (field) =>
    ({ world, entity }) =>
      void world.get(entity, Rage)[field]++;
  const boss = { ...ENEMIES[0], name: 'boss', health: 100, state: [Rage()], think: count('calm') };
  boss.phases = [{ health: 60, think: count('angry') }, { health: 50 }];
  const level = yard().world.resource(CurrentLevel);
  const world = createWorld();
  world.share(CurrentLevel, level);
  world.share(Terrain, createTerrain(level.map));
  world.use(enemyRules([boss]));
  world.spawn(Position({ x: 100, y: 100 }), Hero());
  enemyThing(boss).spawner.spawn(world, { x: 200, y: 184 }, { range: 0, facing: 1 });
  const entity = world.first(Rage);
  const phases = [];
  world.on(EnemyPhaseBegan, ({ phase }) => phases.push(phase));
  for (const amount of [0, 30, 25, 5]) {
    harm(world, entity, { amount, cause: 'burn', push: 0 });
    world.step(0);
  }
  expect([world.get(entity, Rage).calm, world.get(entity, Rage).angry, phases]).toEqual([2, 2, [1, 2]]);
});

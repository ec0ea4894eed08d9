import {
  createFlowField,
  createNavGrid,
  Door,
  type Entity,
  hasLeftRoom,
  hypot,
  type Journey,
  Position,
  parseTextMap,
  Sprite,
  Terrain,
  type TileMap,
  updateJourney,
  type World,
} from '@lostgame/engine';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { expect, test } from 'vitest';
import { HERO } from '../tuning';
import { createGame, newGame } from './game';
import { Beacon, Controls, Ember, Enemy, Hero, LAYERS, Talked } from './state';

const maps: Record<string, TileMap> = {
  glade: await loadTiledMap('public/maps/glade.tmx'),
  cave: await loadTiledMap('public/maps/cave.tmx'),
};

/** A room of one's own: `#` is rock, `~` water and `@` the hero. */
function yard(plan: string): World {
  const tiles = { '#': 'solid', '~': { kind: 'water', properties: { collisionMask: LAYERS.feet } } };
  const start = { kind: 'entrance', properties: { name: 'start' } };
  const objects = { '@': start, s: 'slime', b: 'bat', k: 'keeper', h: 'heart' };
  return createGame(newGame(), parseTextMap(plan, { tileSize: 16, tiles, objects }));
}

function hold(world: World, ticks: number, ...actions: (typeof Controls.names)[number][]): void {
  for (let tick = 0; tick < ticks; tick++) world.step(Controls.pack(...actions));
}

const heroIn = (world: World) => world.get(world.first(Hero), Hero);
const placeOf = (world: World, entity: Entity) => world.get(entity, Position);

function ticksUntilHurt(world: World): number {
  while (world.tick < 600 && heroIn(world).hearts === HERO.hearts) world.step();
  return world.tick;
}

test('a slime sees her across water and comes round it, while a bat flies over', () => {
  const pond = (enemy: string): World => yard(`..~~..\n@.~~.${enemy}\n..~~..\n..~~..\n..~~..\n......`);
  expect(ticksUntilHurt(pond('b'))).toBeLessThan(100);
  expect(ticksUntilHurt(pond('s'))).toSatisfy((ticks: number) => ticks > 200 && ticks < 600);
});

test('rock hides her', () => {
  expect(ticksUntilHurt(yard('..#..\n@.#.s\n..#..\n.....'))).toBe(600);
});

test('the sword beats what she faces, and misses what is behind her', () => {
  const survivors = (way: 'left' | 'right'): number => {
    const world = yard('#########\n#.@...s.#\n#########');
    hold(world, 1, way);
    while (world.tick < 400 && heroIn(world).hearts === HERO.hearts) {
      hold(world, 1, 'act');
      hold(world, 9);
    }
    return world.rows(Enemy).length;
  };
  expect([survivors('right'), survivors('left')]).toEqual([0, 1]);
});

test('a heart heals her', () => {
  const world = yard('@.h');
  heroIn(world).hearts = 1;
  hold(world, 40, 'right');
  expect(heroIn(world).hearts).toBe(2);
});

test('with no hearts left she wakes at home, healed', () => {
  const world = yard('####\n#@s#\n####');
  while (world.tick < 900 && !hasLeftRoom(world)) world.step();
  const journey = updateJourney(newGame(), world);
  expect([hasLeftRoom(world), journey.room, journey.entrance]).toEqual([true, 'glade', 'start']);
  expect(heroIn(createGame(journey, maps.glade)).hearts).toBe(HERO.hearts);
});

test('beside the keeper, the button talks and does not swing', () => {
  const world = yard('@k');
  const talks: string[] = [];
  world.on(Talked, ({ quest }) => talks.push(quest));
  for (const actions of [['act'], [], ['act']] as const) hold(world, 1, ...actions);
  expect([talks, heroIn(world).swingTicks]).toEqual([['new', 'seeking'], 0]);
});

/** Plays a room for up to `ticks`: it stands and fights whatever is near, and otherwise heads for what the quest needs next. */
function playRoom(world: World, room: string, ticks: number): void {
  const field = createFlowField(createNavGrid(world.resource(Terrain), { width: 10, height: 8 }));
  const showing = (name: string): Entity[] =>
    world
      .entities()
      .filter((entity) => world.has(entity, Sprite) && world.get(entity, Sprite).animation.startsWith(name));
  for (let tick = 0; tick < ticks && !hasLeftRoom(world) && heroIn(world).quest !== 'done'; tick++) {
    const { quest, listener } = heroIn(world);
    const at = placeOf(world, world.first(Hero));
    const wanted = quest === 'seeking' ? [...showing('king'), ...showing('ember')] : showing('keeper');
    const isHere = (room === 'cave') === (quest === 'seeking');
    field.aim(placeOf(world, isHere ? wanted[0] : world.first(Door)));
    const foe = world
      .rows(Enemy)
      .map((row) => placeOf(world, world.entityAt(row)))
      .find(({ x, y }) => hypot(x - at.x, y - at.y) < 28);
    const { x, y } = foe ? { x: (foe.x - at.x) / 200, y: (foe.y - at.y) / 200 } : field.directionAt(at);
    const acts = (foe || (listener && quest !== 'seeking')) && world.tick % 12 === 0;
    world.step(Controls.frame({ buttons: acts ? Controls.pack('act') : 0, axes: { moveX: x, moveY: y } }));
  }
}

test('the game can be won: to the cave, past the king, and home with the ember', () => {
  let journey = newGame();
  const story = [];
  for (const room of ['glade', 'cave', 'glade']) {
    const world = createGame(journey, maps[journey.room]);
    playRoom(world, room, 4000);
    story.push(`${journey.room}: ${heroIn(world).quest}`);
    journey = updateJourney(journey, world);
  }
  expect(story).toEqual(['glade: seeking', 'cave: carrying', 'glade: done']);
  const end = createGame(journey, maps.glade);
  expect([end.get(end.first(Beacon), Sprite).animation, end.rows(Ember).length]).toEqual(['beacon-lit', 0]);
});

test('a game saved in mid-chase goes on exactly as it would have', () => {
  const world = createGame(newGame(), maps.glade);
  playRoom(world, 'glade', 260);
  expect(world.rows(Enemy).some((row) => world.get(world.entityAt(row), Enemy).alertTicks > 0)).toBe(true);
  const saved: Journey = JSON.parse(JSON.stringify(updateJourney(newGame(), world)));
  const resumed = createGame(saved, maps.glade);
  for (const each of [world, resumed]) playRoom(each, 'glade', 60);
  expect(resumed.hash()).toBe(world.hash());
});

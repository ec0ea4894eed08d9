import { expect, test } from 'vitest';
import {
  Body,
  ChildOf,
  createTerrain,
  createWorld,
  defineActions,
  defineComponent,
  defineSignal,
  enterRoom,
  Floating,
  hasLeftRoom,
  leaveRoom,
  Position,
  parseJourney,
  parseTextMap,
  ROOM_SPAWNERS,
  rooms,
  spawnObjects,
  startJourney,
  Terrain,
  Traveller,
  tween,
  tweens,
  updateJourney,
  Walker,
  walkers,
} from '..';

const Controls = defineActions(['left', 'right']);
const Purse = defineComponent('Purse', { coins: 0 });
const Clock = defineComponent('Clock', { ticks: 0 });
const door = (room, entrance) => ({ kind: 'door', properties: { room, entrance } });
const entrance = (name) => ({ kind: 'entrance', properties: { name } });
const objects = { E: door('yard', 'west'), W: door('hall', 'east'), X: door('', ''), s: entrance('start') };

function creator(plans = {}) {
  return (room) => {
    const plan = { hall: '#s..e.E#', yard: '#W.w...#', ...plans }[room];
    const legend = { tiles: { '#': 'solid' }, objects: { ...objects, e: entrance('east'), w: entrance('west') } };
    const map = parseTextMap(plan, { tileSize: 16, ...legend });
    const world = createWorld({ plugins: [walkers, rooms, tweens] });
    world.share(Terrain, createTerrain(map));
    spawnObjects(world, map, ROOM_SPAWNERS);
    world.spawn(Clock());
    world.system('think', () => {
      world.get(world.first(Clock), Clock).ticks++;
      world.each([Walker], (walker) => {
        walker.moveX = world.input(Controls).axis('left', 'right');
      });
    });
    return world;
  };
}

const create = creator();
const start = () => startJourney('hall', 'start', [Body(), Floating(), Walker(), Purse({ coins: 3 })]);
const stored = (journey) => parseJourney(JSON.parse(JSON.stringify(journey)));
const hero = (world, component) => world.get(world.first(Traveller), component);

function walk(world, way, ticks = 200) {
  for (let tick = 0; tick < ticks && !hasLeftRoom(world); tick++) world.step(Controls.pack(way));
  return world;
}

test('the party goes through a door with its state and its children, and finds the first room as it was left', () => {
  const hall = enterRoom(start(), create);
  expect({ ...hero(hall, Position) }).toEqual({ x: 24, y: 8 });
  hero(hall, Purse).coins = 8;
  hall.spawn(ChildOf({ parent: hall.first(Traveller) }));
  const out = stored(updateJourney(start(), walk(hall, 'right')));
  const yard = enterRoom(out, create);
  expect([out.room, hero(yard, Position).x, hero(yard, Purse).coins]).toEqual(['yard', 56, 8]);

  hero(yard, Purse).coins = 9;
  const again = enterRoom(stored(updateJourney(out, walk(yard, 'left'))), create);
  expect([hero(again, Position).x, hero(again, Purse).coins, hasLeftRoom(again)]).toEqual([72, 9, false]);
  expect([again.rows(Traveller).length, again.rows(ChildOf).length]).toEqual([1, 1]);
  expect(again.get(again.first(Clock), Clock).ticks).toBe(hall.tick);
  expect(hasLeftRoom(walk(again, 'right'))).toBe(true);
});

test('children arrive beside their parent, and a tween of its place ends at the entrance', () => {
  const hall = enterRoom(start(), create);
  const Dashed = defineSignal('Dashed');
  hall.spawn(ChildOf({ parent: hall.first(Traveller) }), Position({ x: 27, y: 2 }));
  tween(hall, hall.first(Traveller), Position, { x: 90 }, { seconds: 1, onEnd: Dashed });
  tween(hall, hall.first(Traveller), Purse, { coins: 63 }, { seconds: 1 });
  leaveRoom(hall, 'yard', 'west');
  const yard = enterRoom(stored(updateJourney(start(), hall)), create);
  const heard = [];
  yard.on(Dashed, () => heard.push(yard.time));
  for (let tick = 0; tick < 30; tick++) yard.step();
  const [child] = yard.childrenOf(yard.first(Traveller));
  expect([hero(yard, Position).x, hero(yard, Purse).coins, heard]).toEqual([56, 33, [1]]);
  expect({ ...yard.get(child, Position) }).toEqual({ x: 59, y: 2 });
});

test('a rewind stops at the arrival, and does not bring back the party of the last visit', () => {
  const rewindable = (room) => {
    const world = create(room);
    world.allowRewind({ ticks: 600, every: 1, when: () => world.input(Controls).held('left') });
    return world;
  };
  const out = updateJourney(start(), walk(enterRoom(start(), rewindable), 'right'));
  const yard = enterRoom(out, rewindable);
  hero(yard, Purse).coins = 50;
  leaveRoom(yard, 'hall', 'east');
  const hall = walk(enterRoom(updateJourney(out, yard), rewindable), 'right', 3);
  expect(hall.rewindableTicks).toBe(3);
  expect(hero(walk(hall, 'left', 10), Purse).coins).toBe(50);
});

test('a journey stored in mid-room goes on to the same hash', () => {
  const world = walk(enterRoom(start(), create), 'right', 4);
  const resumed = enterRoom(stored(updateJourney(start(), world)), create);
  expect(walk(resumed, 'right', 20).hash()).toBe(walk(world, 'right', 20).hash());
});

test.each([
  ['a wall is added', '#s..e.E##', 24],
  ['an object is moved', '#.s.e.E#', 40],
])('a room in which %s starts afresh, and the party keeps what it had', (_, hall, x) => {
  const world = walk(enterRoom(start(), create), 'right', 20);
  hero(world, Purse).coins = 5;
  const resumed = enterRoom(updateJourney(start(), world), creator({ hall }));
  expect([resumed.tick, hero(resumed, Position).x, hero(resumed, Purse).coins]).toEqual([0, x, 5]);
});

test('rules can send the party to another entrance of the same room, and only travellers open doors', () => {
  const world = enterRoom(start(), create);
  world.spawn(Position({ x: 104, y: 8 }), Body(), Floating());
  expect(hasLeftRoom(walk(world, 'left', 2))).toBe(false);
  leaveRoom(world, 'hall', 'east');
  expect(hero(enterRoom(updateJourney(start(), world), create), Position).x).toBe(72);
});

test('mistakes are named', () => {
  expect(() => enterRoom({ ...start(), entrance: 'north' }, create)).toThrow(
    'The room "hall" has no entrance "north". It has: start, east.',
  );
  expect(() => creator({ hall: 'X' })('hall')).toThrow('"door" at column 0, row 0: it needs the property "room"');
  expect(() => enterRoom({ ...start(), visited: { hall: 'rubbish' } }, create)).toThrow('snapshot');
  for (const bad of [null, { ...start(), room: 3 }, { ...start(), party: {} }, { ...start(), visited: { hall: 1 } }]) {
    expect(() => parseJourney(bad)).toThrow('A journey needs');
  }
});

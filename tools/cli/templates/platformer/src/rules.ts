// The whole simulation. It depends only on the level and on each tick's input, so it runs the same in a test.
import {
  Body,
  centreOfObject,
  clamp,
  createTerrain,
  createWorld,
  defineActions,
  defineComponent,
  defineEvent,
  defineResource,
  defineSpawner,
  Platformer,
  Position,
  platformer,
  Sensor,
  Sprite,
  sensors,
  spawnObjects,
  Terrain,
  Touched,
  type World,
} from '@lostgame/engine';
import { FILES } from './files';
import type { Level } from './level';
import { HERO } from './tuning';

export const Controls = defineActions(['left', 'right', 'down', 'jump']);

/** `homeX` and `homeY` are where the hero returns after a fall. */
export const Hero = defineComponent('Hero', { homeX: 0, homeY: 0 });
export const Coin = defineComponent('Coin', { value: 1 });
export const Flag = defineComponent('Flag');

export const Score = defineResource('Score', () => ({ coins: 0, won: false }));

export const Collected = defineEvent<{ x: number; y: number }>('Collected');
export const Hurt = defineEvent('Hurt');
export const Won = defineEvent('Won');

/** The side of the tiles that the coin and the flag were drawn for, in pixels. */
const ART_TILE = 16;

/** What each class of map object becomes. */
export const SPAWNERS = [
  defineSpawner('coin', { value: 1 }, (world, object, { value }) => {
    const tile = world.resource(Terrain).tileHeight;
    const look = Sprite({ animation: 'coin', scale: tile / ART_TILE });
    world.spawn(Position(centreOfObject(object)), Sensor({ width: tile, height: tile }), Coin({ value }), look);
  }),
  defineSpawner('flag', {}, (world, object) => {
    const tile = world.resource(Terrain).tileHeight;
    const look = Sprite({ animation: 'flag', scale: tile / ART_TILE });
    world.spawn(Position(centreOfObject(object)), Sensor({ width: tile / 2, height: 8 * tile }), Flag(), look);
  }),
];

function spawnHero(world: World, { map, start }: Level): void {
  const inPixels = Object.entries(HERO).map(([name, tiles]) => [name, tiles * map.tileHeight]);
  const { width, height, ...feel }: typeof HERO = Object.fromEntries(inPixels);
  const [x, y] = [start.x, start.y - height / 2];
  const braking = { deceleration: feel.acceleration, airDeceleration: feel.airAcceleration };
  world.spawn(
    Position({ x, y }),
    Body({ width, height }),
    Platformer({ ...feel, ...braking }),
    Hero({ homeX: x, homeY: y }),
  );
}

function steer(world: World): void {
  const input = world.input(Controls);
  world.each([Platformer, Hero], (hero) => {
    hero.move = input.axis('left', 'right');
    hero.drop = input.held('down');
    hero.jump = input.held('jump');
    hero.jumpPressed = input.pressed('jump');
  });
}

function keepSafe(world: World): void {
  const terrain = world.resource(Terrain);
  world.each([Hero, Position, Body], ({ homeX, homeY }, position, body) => {
    position.x = clamp(position.x, terrain.left + body.width / 2, terrain.right - body.width / 2);
    const fell = position.y > terrain.bottom + 2 * terrain.tileHeight;
    if (!fell && !terrain.hasKindAt(position.x, position.y, 'spikes')) return;
    Object.assign(position, { x: homeX, y: homeY });
    Object.assign(body, { vx: 0, vy: 0 });
    world.emit(Hurt, undefined);
  });
}

/** The world at its first tick. */
export function createGame(level: Level): World {
  const world = createWorld({ seed: 1, plugins: [platformer, sensors] });
  world.share(Terrain, createTerrain(level.map));
  spawnHero(world, level);
  spawnObjects(world, level.map, SPAWNERS, { file: FILES.map, ignoreUnknown: true });
  world.system('think', steer);
  world.system('react', keepSafe);
  world.on(Touched, ({ sensor, other }) => {
    if (!world.has(other, Hero)) return;
    const score = world.resource(Score);
    if (world.has(sensor, Coin)) {
      const { x, y } = world.get(sensor, Position);
      score.coins += world.get(sensor, Coin).value;
      world.despawn(sensor);
      world.emit(Collected, { x, y });
    } else if (world.has(sensor, Flag)) {
      score.won = true;
      world.emit(Won, undefined);
    }
  });
  return world;
}

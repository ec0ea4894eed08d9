// Platforms that travel, and ledges that crumble underfoot and grow back.
import {
  Body,
  cos,
  defineComponent,
  defineEvent,
  definePlugin,
  defineSpawner,
  type MapObject,
  Platform,
  Position,
  physics,
  TICKS_PER_SECOND,
  type World,
} from '@lostgame/engine';
import { heroOf } from '../state/hero';
import { TILE } from '../tuning';
import { type Feature, middleOf } from './thing';

const THICKNESS = 8;
export const CRUMBLE = { shakeTicks: 34, goneTicks: 150 };

/** Eases from (x, y) by (dx, dy) and back in `period` ticks. `phase` is a share of the round trip. */
export const Shuttle = defineComponent('Shuttle', { x: 0, y: 0, dx: 0, dy: 0, period: 1, phase: 0 });

/** `ticks` counts from the first footstep; 0 is whole. It has no Platform while it is gone. */
export const Crumbling = defineComponent('Crumbling', { width: TILE, ticks: 0 });
export const Crumbled = defineEvent<{ readonly x: number; readonly y: number; readonly width: number }>('Crumbled');

/** The centre of a platform whose top is the top of the thing's cell. */
function placeOf(object: MapObject, tiles: number): { x: number; y: number } {
  return { x: middleOf(object, tiles), y: object.y - TILE / 2 + THICKNESS / 2 };
}

function shuttlePlace(route: typeof Shuttle.defaults, time: number): { x: number; y: number } {
  const along = (1 - cos((time / route.period + route.phase) * 2 * Math.PI)) / 2;
  return { x: route.x + route.dx * along, y: route.y + route.dy * along };
}

/** `width`, `dx` and `dy` are in tiles; `seconds` is the round trip. */
const moving = defineSpawner('moving', { width: 3, dx: 0, dy: 0, seconds: 5, phase: 0 }, (world, object, given) => {
  if (given.seconds <= 0) throw new Error('"seconds" must be more than 0');
  const { width, dx, dy, seconds, phase } = given;
  const route = { ...placeOf(object, width), dx: dx * TILE, dy: dy * TILE, period: seconds * TICKS_PER_SECOND, phase };
  world.spawn(
    Position(shuttlePlace(route, 0)),
    Platform({ width: width * TILE, height: THICKNESS, thin: true }),
    Shuttle(route),
  );
});

const crumbling = defineSpawner('crumbling', { width: 2 }, (world, object, given) => {
  const width = given.width * TILE;
  world.spawn(
    Position(placeOf(object, given.width)),
    Platform({ width, height: THICKNESS, thin: true }),
    Crumbling({ width }),
  );
});

function driveShuttles(world: World): void {
  world.each([Shuttle, Position, Platform], (route, position, platform) => {
    const next = shuttlePlace(route, world.time);
    platform.vx = (next.x - position.x) * TICKS_PER_SECOND;
    platform.vy = (next.y - position.y) * TICKS_PER_SECOND;
  });
}

function crumble(world: World): void {
  const { ground } = world.get(heroOf(world), Body);
  world.each([Crumbling, Position], (ledge, { x, y }, entity) => {
    if (ledge.ticks === 0 && ground !== entity) return;
    ledge.ticks++;
    if (ledge.ticks === CRUMBLE.shakeTicks) {
      world.remove(entity, Platform);
      world.emit(Crumbled, { x, y, width: ledge.width });
    } else if (ledge.ticks === CRUMBLE.shakeTicks + CRUMBLE.goneTicks) {
      ledge.ticks = 0;
      world.add(entity, Platform({ width: ledge.width, height: THICKNESS, thin: true }));
    }
  });
}

export const platforms: Feature = {
  things: [moving, crumbling],
  rules: definePlugin('platforms', [physics], (world) => {
    world.system('think', driveShuttles);
    world.system('react', crumble);
  }),
};

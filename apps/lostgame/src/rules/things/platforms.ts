// Platforms that travel, and ledges that crumble underfoot and grow back.

import {
  Body,
  cos,
  defineComponent,
  defineEvent,
  definePlugin,
  type MapObject,
  Platform,
  Position,
  physics,
  TICKS_PER_SECOND,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { number } from '../level/properties';
import { heroOf, nearHero } from '../state/hero';
import { TILE } from '../tuning';
import { defineThing, middleOf } from './thing';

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

/** The moving platforms whose tracks pass near the hero. */
function tracksNear(world: WorldReader): { period: number; phase: number }[] {
  const at = world.get(heroOf(world), Position);
  const tracks: { period: number; phase: number }[] = [];
  world.each([Shuttle], ({ x, y, dx, dy, period, phase }) => {
    const across = Math.abs(at.x - x - dx / 2) - Math.abs(dx / 2);
    const down = Math.abs(at.y - y - dy / 2) - Math.abs(dy / 2);
    if (across < 8 * TILE && down < 6 * TILE) tracks.push({ period, phase });
  });
  return tracks;
}

/** Ticks before a platform turns round at which the solver starts to get on or off. */
const HEAD_START = 20;
/** What the solver is charged for waiting until a platform next turns, however long that takes. */
const WAIT_COST = 10;

/** A wait for each end of each track near the hero, and a short one. */
function waitsForPlatforms(world: WorldReader): { ticks: number; cost?: number }[] {
  const waits = tracksNear(world).flatMap(({ period, phase }) => {
    const leg = period / 2;
    const untilTurn = Math.ceil(leg - ((world.time + HEAD_START + phase * period) % leg));
    return [
      { ticks: untilTurn, cost: WAIT_COST },
      { ticks: Math.round(untilTurn + leg), cost: 2 * WAIT_COST },
    ];
  });
  return waits.length > 0 ? [...waits, { ticks: 30 }] : [];
}

export const moving = defineThing({
  kind: 'moving',
  icon: 'moving/middle',
  /** `width`, `dx` and `dy` are in tiles; `seconds` is the round trip, and `phase` a share of it. */
  properties: {
    width: number(3, 0.5, 64),
    dx: number(0, -250, 250),
    dy: number(0, -250, 250),
    seconds: number(5, 0.25, 600),
    phase: number(0, -1, 1, 0.125),
  },
  unused: ({ dx, dy }) => (dx || dy ? [] : ['seconds', 'phase']),
  rules: definePlugin('moving platforms', [physics], (world) => world.system('think', driveShuttles)),
  spawn(world, at, { width, dx, dy, seconds, phase }) {
    const route = { ...placeOf(at, width), dx: dx * TILE, dy: dy * TILE, period: seconds * TICKS_PER_SECOND, phase };
    world.spawn(
      Position(shuttlePlace(route, 0)),
      Platform({ width: width * TILE, height: THICKNESS, thin: true }),
      Shuttle(route),
    );
  },
  solver: {
    cells: (world, mark) =>
      world.each([Shuttle, Platform], ({ x, y, dx, dy }, { width, height }) => {
        for (let along = 0; along <= 1; along += 1 / 64)
          mark('floor', x + dx * along, width, y + dy * along - height / 2 - 1);
      }),
    key: (world) => (tracksNear(world).length > 0 ? Math.floor(world.time / 30) : ''),
    waits: waitsForPlatforms,
  },
});

export const crumbling = defineThing({
  kind: 'crumbling',
  icon: 'crumbling/whole',
  /** In tiles. */
  properties: { width: number(2, 0.5, 64) },
  rules: definePlugin('crumbling ledges', [physics], (world) => world.system('react', crumble)),
  spawn(world, at, values) {
    const width = values.width * TILE;
    world.spawn(
      Position(placeOf(at, values.width)),
      Platform({ width, height: THICKNESS, thin: true }),
      Crumbling({ width }),
    );
  },
  solver: {
    cells: (world, mark) =>
      world.each([Crumbling, Position], ({ width }, { x, y }) => mark('floor', x, width, y - TILE / 2)),
    key: (world) => (nearHero(world, Crumbling, 8 * TILE) ? world.rows(Crumbling, Platform).length : ''),
    waits: (world) => (nearHero(world, Crumbling, 8 * TILE) ? [{ ticks: 30 }, { ticks: 70 }, { ticks: 150 }] : []),
  },
});

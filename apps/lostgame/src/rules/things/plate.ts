// A plate opens the gates on its channel while the hero, a crate, a boulder or an iron formation is on it.
import {
  Ball,
  type BallTrace,
  defineEvent,
  definePlugin,
  type Entity,
  overlapping,
  Position,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { whole } from '../level/properties';
import { nearHero } from '../state/hero';
import { FORMATION, LAYER, TILE } from '../tuning';
import { Gate } from './gate';
import { Iron } from './iron';
import { isIronOnPlate, PLATE_HEIGHT, Plate } from './plate-state';
import { defineThing, floorOf, LONGEST_STEP, middleOf } from './thing';

/** It stays down this long after the weight has gone, so that a bouncing one does not rattle the gate. */
const LINGER_TICKS = 10;

export const PlateMoved = defineEvent<{ readonly x: number; readonly y: number; readonly on: boolean }>('PlateMoved');

function isWeighted(world: WorldReader, row: number): boolean {
  const { x, y } = world.columns(Position);
  const { ghost } = world.columns(Ball);
  if (world.rows(Iron).some((ball) => !ghost[ball] && isIronOnPlate(world, row, x[ball], y[ball]))) return true;
  const width = world.columns(Plate).width[row];
  return overlapping(world, x[row], y[row] - PLATE_HEIGHT / 2, width, PLATE_HEIGHT, LAYER.hero | LAYER.prop).length > 0;
}

function weigh(world: World): void {
  for (const row of world.rows(Plate)) {
    const entity = world.entityAt(row);
    const state = world.get(entity, Plate);
    if (isWeighted(world, row)) state.offAt = world.time + LINGER_TICKS;
    const on = world.time < state.offAt;
    if (on !== state.on) world.emit(PlateMoved, { ...world.get(entity, Position), on });
    state.on = on;
  }
}

function isAtGate(world: WorldReader, channel: number, x: number, y: number): boolean {
  const position = world.columns(Position);
  const gate = world.columns(Gate);
  const reach = FORMATION.radius + LONGEST_STEP;
  return world
    .rows(Gate)
    .some(
      (row) =>
        gate.channel[row] === channel &&
        Math.abs(position.x[row] - x) < gate.width[row] / 2 + reach &&
        Math.abs(position.y[row] - y) < gate.height[row] / 2 + reach,
    );
}

/** An iron formation's line ends at a gate that it may have moved, by coming on to a plate or leaving one. */
function exactTicks(world: WorldReader, ball: Entity, { points }: BallTrace): number {
  if (!world.has(ball, Iron)) return Infinity;
  const from = world.get(ball, Position);
  const { channel } = world.columns(Plate);
  const touched = new Set(world.rows(Plate).filter((row) => isIronOnPlate(world, row, from.x, from.y)));
  for (let tick = 0; tick < points.length / 2; tick++) {
    const [x, y] = [points[2 * tick], points[2 * tick + 1]];
    for (const row of world.rows(Plate)) if (isIronOnPlate(world, row, x, y)) touched.add(row);
    for (const row of touched) if (isAtGate(world, channel[row], x, y)) return tick + 1;
  }
  return Infinity;
}

const rules = definePlugin('plates', [], (world) => world.system('react', weigh));

export const plate = defineThing({
  kind: 'plate',
  icon: 'plate/up',
  keepClear: 'all',
  /** `width` is in cells, from the left one. */
  properties: { channel: whole(1, 0, 9999), width: whole(2, 1, 16) },
  rules,
  spawn(world, at, { channel, width }) {
    world.spawn(Position({ x: middleOf(at, width), y: floorOf(at) }), Plate({ channel, width: width * TILE }));
  },
  exactTicks,
  solver: {
    key: (world) => world.rows(Plate).reduce((bits, row) => bits + world.columns(Plate).on[row], ''),
    waits: (world) => (nearHero(world, Plate, 2 * TILE) ? [{ ticks: 30 }] : []),
  },
});

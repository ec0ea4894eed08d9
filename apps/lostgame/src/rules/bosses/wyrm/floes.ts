// The last phase's floor: meltwater, which chills and slows her, and floes that drift on it.
import {
  approach,
  Body,
  defineComponent,
  NO_ENTITY,
  Platform,
  Position,
  sin,
  TICKS_PER_SECOND,
} from '@lostgame/engine';
import { afflict, Status } from '../../state/health';
import { heroOf } from '../../state/hero';
import { type Lair, TURN } from './lair';

/** Pixels: a floe's top and the water above the floor, the space between floes, and their drift either way. */
export const FLOE = { height: 20, water: 13, thickness: 8, pitch: 132, drift: 30 };
const COUNT = 4;
/** Ticks: of the water's rise or fall, of a drift there and back, and of a chill once she is out. */
const TICKS = { rise: 90, drift: 480, chill: 20 };

export const Floe = defineComponent('Floe', { index: 0 });

function placeOf({ world, wyrm }: Lair, index: number): { x: number; y: number } {
  const drift = sin((world.time / TICKS.drift + index / 5) * TURN) * FLOE.drift;
  return {
    x: wyrm.starX + (index - (COUNT - 1) / 2) * FLOE.pitch + drift,
    // They start under the floor, so that one lifts her if she is standing there.
    y: wyrm.floor + FLOE.thickness / 2 + 2 - wyrm.flood * (FLOE.height + 2),
  };
}

export function isWading({ world, wyrm }: Lair): boolean {
  const { grounded, ground } = world.get(heroOf(world), Body);
  return wyrm.flood === 1 && grounded && ground === NO_ENTITY;
}

export function driftFloes(lair: Lair): void {
  const { world, wyrm, boss, pattern } = lair;
  const isFlooded = boss.phase === 2 && boss.state === 'fight';
  if (isFlooded && world.rows(Floe).length === 0) {
    const size = { width: pattern.floeWidth, height: FLOE.thickness, thin: true };
    for (let index = 0; index < COUNT; index++)
      world.spawn(Position(placeOf(lair, index)), Platform(size), Floe({ index }));
  }
  wyrm.flood = approach(wyrm.flood, isFlooded ? 1 : 0, 1 / TICKS.rise);
  world.each([Floe, Position, Platform], ({ index }, { x, y }, platform, entity) => {
    const next = placeOf(lair, index);
    Object.assign(platform, { vx: (next.x - x) * TICKS_PER_SECOND, vy: (next.y - y) * TICKS_PER_SECOND });
    if (wyrm.flood === 0) world.despawn(entity);
  });
  if (!isWading(lair)) return;
  const status = world.get(heroOf(world), Status);
  if (status.chilled === 0) afflict(world, heroOf(world), 'chilled', TICKS.chill);
  else status.chilled = Math.max(status.chilled, TICKS.chill);
}

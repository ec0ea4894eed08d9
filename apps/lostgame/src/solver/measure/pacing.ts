// How a run spends its time: how long it goes with nothing to shoot at, and how much of it is only travel.
import { Ball, Position, TICK_SECONDS, type WorldReader } from '@lostgame/engine';
import { Enemy } from '../../rules/enemies/enemy';
import type { Level } from '../../rules/level/level';
import { createRun } from '../../rules/run/create-run';
import type { RunReplay } from '../../rules/run/run-replay';
import { isBossPresent } from '../../rules/state/boss';
import { Flight } from '../../rules/state/flight';
import { Health } from '../../rules/state/health';
import { Hero, heroOf } from '../../rules/state/hero';
import { CurrentLevel, Run } from '../../rules/state/run';
import { Formation } from '../../rules/things/formation-state';
import { FACTS } from '../things';

/** Pixels round the hero that the camera shows at rest. */
const VIEW = { side: 320, above: 240, below: 120 };
const BUSY: readonly string[] = ['swing', 'ready', 'aim', 'shoot', 'cast', 'magnet'];

export interface Pacing {
  /** Seconds: the longest stretch with nothing worth a shot in view. */
  readonly longestLull: number;
  /** The share of the run in which she neither strikes, aims nor casts, and no ball that she struck is in flight. */
  readonly travelShare: number;
}

function hasTargetInView(world: WorldReader): boolean {
  const hero = world.get(heroOf(world), Position);
  const { x, y } = world.columns(Position);
  const rows = [
    ...world.rows(Formation).filter((row) => world.columns(Formation).state[row] === 'loose'),
    ...world.rows(Enemy).filter((row) => world.columns(Health).points[row] > 0),
    ...FACTS.flatMap((facts) => facts.worthAShot?.(world) ?? []),
  ];
  // A chamber or a boss's lair is seen whole.
  if (world.resource(CurrentLevel).kind !== 'gallery') return rows.length > 0 || isBossPresent(world);
  return rows.some(
    (row) => Math.abs(x[row] - hero.x) <= VIEW.side && y[row] >= hero.y - VIEW.above && y[row] <= hero.y + VIEW.below,
  );
}

function isTravelling(world: WorldReader): boolean {
  const { vx, vy } = world.columns(Ball);
  // A ball that falls by itself, or that an enemy sets off, is no shot of hers.
  const isFlying = world
    .rows(Flight)
    .some((row) => (vx[row] !== 0 || vy[row] !== 0) && world.columns(Flight).beganAt[row] > 0);
  return !isFlying && !BUSY.includes(world.get(heroOf(world), Hero).action);
}

export function measurePacing(level: Level, inputs: RunReplay['inputs']): Pacing {
  const world = createRun(level);
  let [lull, longest, travelled] = [0, 0, 0];
  for (const input of inputs) {
    if (world.resource(Run).phase !== 'playing') break;
    world.step(input);
    lull = hasTargetInView(world) ? 0 : lull + 1;
    longest = Math.max(longest, lull);
    travelled += Number(isTravelling(world));
  }
  return {
    longestLull: Math.round(10 * longest * TICK_SECONDS) / 10,
    travelShare: Math.round((100 * travelled) / world.tick) / 100,
  };
}

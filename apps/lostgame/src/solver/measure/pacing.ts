// How a run spends its time: how long it goes with nothing to shoot at, and how much of it is only travel.
import { Ball, Position, TICK_SECONDS, type WorldReader } from '@lostgame/engine';
import { Enemy } from '../../rules/enemies/enemy';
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

/** Counts a run's ticks as it is played. */
export class PaceMeter {
  private lull = 0;
  private longest = 0;
  private travelled = 0;
  private ticks = 0;

  /** Call it after each tick. */
  note(world: WorldReader): void {
    if (world.resource(Run).phase !== 'playing') return;
    this.lull = hasTargetInView(world) ? 0 : this.lull + 1;
    this.longest = Math.max(this.longest, this.lull);
    this.travelled += Number(isTravelling(world));
    this.ticks++;
  }

  get pacing(): Pacing {
    return {
      longestLull: Math.round(10 * this.longest * TICK_SECONDS) / 10,
      travelShare: Math.round((100 * this.travelled) / this.ticks) / 100,
    };
  }
}

// The moves that a boss's bot is made of. All use the keys, so a fight that they win can be won on any device.
import { Body, Platformer, Position, type WorldReader } from '@lostgame/engine';
import { Aim, wrapped } from '../../rules/hero/aim-steering';
import { Boss, bossOf } from '../../rules/state/boss';
import { Hero, heroOf } from '../../rules/state/hero';
import { Pip, pipOf } from '../../rules/state/pip';
import { isAiming, runsOf, turnTo } from '../aiming';
import { BIT } from '../moves';
import { type GamePilot, heldBy } from '../pilot';

/** Plays a little of a fight, and says whether that is worth going on from. If not, it is taken back. */
export type Tactic = (pilot: GamePilot) => boolean;

/** The tactics worth trying now, the most promising first. */
export type BossBot = (world: WorldReader) => readonly Tactic[];

/** Pixels: about her stopping distance. */
const NEAR = 6;

export function wait(ticks: number, input = 0): Tactic {
  return (pilot) => {
    pilot.hold(input, ticks);
    return true;
  };
}

/** Runs to `x`, jumping at whatever stops her, with `also` held. It fails if that takes over `maxTicks`. */
export function runTo(x: number, maxTicks = 240, also = 0): Tactic {
  return (pilot) => {
    const { world } = pilot;
    const gap = (): number => x - world.get(heroOf(world), Position).x;
    const toward = (): number => also | (gap() < 0 ? BIT.left : BIT.right);
    for (let tick = 0; tick < maxTicks && Math.abs(gap()) > NEAR; tick++) {
      const { wall, grounded, vy } = world.get(heroOf(world), Body);
      const isStopped = wall === Math.sign(gap()) && grounded && !(heldBy(pilot) & BIT.jump);
      pilot.hold(toward() | (isStopped || (vy < 0 && heldBy(pilot) & BIT.jump) ? BIT.jump : 0));
    }
    return Math.abs(gap()) <= NEAR;
  };
}

/** One tactic after another, for as long as they succeed. */
export function inTurn(...tactics: readonly Tactic[]): Tactic {
  return (pilot) => tactics.every((tactic) => tactic(pilot));
}

/** Faces -1 or 1, and holds attack until she aims. */
export function takeAim(facing: number): Tactic {
  return (pilot) => {
    const { world } = pilot;
    pilot.hold(0);
    pilot.holdUntil(0, 30, () => world.get(heroOf(world), Hero).action === 'free');
    if (world.get(heroOf(world), Platformer).facing !== facing) pilot.hold(facing < 0 ? BIT.left : BIT.right);
    return pilot.holdUntil(BIT.attack, 60, () => isAiming(world));
  };
}

/** Lets go, and says whether Pip wounds the boss before his flight is over. */
export function releaseToWound(pilot: GamePilot): boolean {
  const { world } = pilot;
  const { woundedAt } = world.get(bossOf(world), Boss);
  const isWounded = (): boolean => world.get(bossOf(world), Boss).woundedAt > woundedAt;
  pilot.hold(0);
  pilot.holdUntil(0, 120, () => isWounded() || world.get(pipOf(world), Pip).state !== 'loose');
  return isWounded();
}

/**
 * While she aims: tries `release` in each of `directions`, which are neighbours in steps of the aim, and plays it in
 * the middle of the widest fan that works.
 */
export function shootBest(directions: readonly number[], release: Tactic = releaseToWound): Tactic {
  return (pilot) => {
    const { world } = pilot;
    const works = (direction: number): boolean =>
      pilot.whatIf(() => {
        world.get(heroOf(world), Aim).direction = wrapped(direction);
        return release(pilot);
      });
    const [widest] = isAiming(world) ? runsOf(directions.map(works), false) : [];
    return widest !== undefined && turnTo(pilot, wrapped(directions[widest.middle])) && release(pilot);
  };
}

/** Directions from one angle to another, in degrees clockwise from the right. */
export function fan(from: number, to: number, step = 2): number[] {
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) =>
    Math.round(2 * (from + index * step)),
  );
}

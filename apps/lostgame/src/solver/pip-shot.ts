// Striking a formation with Pip, from further than the pickaxe reaches.
import { Ball, Position, type WorldReader } from '@lostgame/engine';
import { Aim, directionOf, wrapped } from '../rules/hero/aim-steering';
import { heroOf } from '../rules/state/hero';
import { pipOf } from '../rules/state/pip';
import { traceShot } from '../rules/things/destination';
import { AIM, POWERS } from '../rules/tuning';
import { isAiming, runsOf, setPower, turnTo, wouldMeet } from './aiming';
import { BIT } from './moves';
import { type GamePilot, heldBy } from './pilot';
import type { ShotGoal } from './shot-goals';

/** Pixels between her and the formation. Nearer, a hold would aim the formation; further, the cut is too fine. */
export const PIP_RANGE = { min: AIM.leash + 4, max: 120 };

/** The directions in which Pip, set before her, would meet the formation without a bank. */
function directionsAt(world: WorldReader, { cue }: ShotGoal): number[] {
  const pip = pipOf(world);
  const [from, to] = [world.get(pip, Position), world.get(cue, Position)];
  const centre = directionOf(to.x - from.x, to.y - from.y);
  const reach = world.get(pip, Ball).radius + world.get(cue, Ball).radius;
  const half = directionOf(PIP_RANGE.min / 2, reach);
  const all = Array.from({ length: half + 1 }, (_, index) => wrapped(centre - half + 2 * index));
  return all.filter((direction) => traceShot(world, pip, direction, POWERS.length, 1).other === cue);
}

/** Sets Pip before her, and turns to the middle of the widest fan that meets the goal. */
export function lineUpPip(pilot: GamePilot, goal: ShotGoal): boolean {
  const { world } = pilot;
  const toward = world.get(goal.cue, Position).x < world.get(heroOf(world), Position).x ? BIT.left : BIT.right;
  if (heldBy(pilot) & BIT.attack) pilot.hold(0);
  pilot.hold(toward);
  const aiming = pilot.holdUntil(BIT.attack, AIM.holdTicks + 8, () => isAiming(world));
  if (!aiming || world.get(heroOf(world), Aim).target !== pipOf(world)) return false;
  setPower(pilot, goal.power);
  const directions = directionsAt(world, goal);
  const [widest] = runsOf(
    directions.map((direction) => wouldMeet(pilot, goal, direction)),
    false,
  );
  const direction = directions[widest?.middle];
  return widest !== undefined && turnTo(pilot, direction) && wouldMeet(pilot, goal, direction);
}

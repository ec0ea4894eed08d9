// Every direction of a ball, tried on the real simulation and gathered into fans that do the same.
import { AIM, POWERS } from '../rules/tuning';
import { AIM_STEP } from './aiming';
import { degreesOf, outcomeAt } from './exact-shot';
import { type Outcome, RESTING_NEAR } from './outcome';
import type { GamePilot } from './pilot';
import { distance } from './places';

export interface Fan {
  readonly power: number;
  /** Its middle and its width, in degrees. Angles run clockwise from the right, from -180 to 180. */
  readonly angle: number;
  readonly width: number;
  /** That of its middle. */
  readonly outcome: Outcome;
}

export const ALL_POWERS: readonly number[] = POWERS.map((_, index) => index + 1);

function effectOf({ counted, missed, opened, turned, broken, damage, rests }: Outcome): string {
  const besides = counted.length > 0 ? [] : [turned, broken.length > 0, damage > 0, [...rests.keys()]];
  return [counted, missed, opened, ...besides].join('|');
}

/** Shots that count nothing are alike only while the ball stops in much the same place. */
function isAlike(first: Outcome, other: Outcome): boolean {
  if (effectOf(first) !== effectOf(other)) return false;
  const forItsEffect = first.counted.length + first.opened.length + first.turned.length + first.damage > 0;
  if (forItsEffect || first.missed || (first.broken.length > 0 && first.rests.size === 0)) return true;
  const places = ({ rests, end }: Outcome) => (rests.size > 0 ? [...rests.values()] : [end]);
  return places(first).every((place, index) => distance(place, places(other)[index]) <= 2 * RESTING_NEAR);
}

/** The fans of the ball that she is aiming, with directions `degrees` apart. */
export function fansOf(pilot: GamePilot, power: number, degrees = 1): Fan[] {
  const step = degrees * AIM_STEP;
  const count = Math.floor(AIM.steps / step);
  const outcomes = Array.from({ length: count }, (_, index) => outcomeAt(pilot, index * step, power));
  const at = (index: number): Outcome => outcomes[index % count];
  // It begins at the edge of a fan, so that one across 0° is not cut in two.
  const edge = Math.max(
    0,
    outcomes.findIndex((outcome, index) => !isAlike(at(index + count - 1), outcome)),
  );
  const fans: Fan[] = [];
  for (let first = edge, next = edge; first < edge + count; first = next) {
    while (next < edge + count && isAlike(at(first), at(next))) next++;
    const middle = Math.floor((first + next - 1) / 2);
    fans.push({ power, angle: degreesOf(middle * step), width: (next - first) * degrees, outcome: at(middle) });
  }
  return fans;
}

// The course of a tween, shared by the simulation's and a view's.
import { printValue } from '../core/field';
import { lerp } from '../core/maths';
import { type Easing, ease } from './easings';

/** How a tween runs. */
export interface TweenTiming {
  /** The length of one way. */
  readonly seconds: number;
  /** `linear` by default. */
  readonly easing?: Easing;
  /** Seconds before it starts. It starts from the values that it finds then. */
  readonly delay?: number;
  /** How many more times it runs: 0 by default, or `Infinity`. */
  readonly repeat?: number;
  /** Whether each run also goes back the way it came. */
  readonly yoyo?: boolean;
}

/** The fields of a component or an object that hold numbers. */
export type NumberFields<Fields> = { [Name in keyof Fields as Fields[Name] extends number ? Name : never]?: number };

export type Course = Required<TweenTiming>;

export function checkSeconds(what: string, seconds: number): void {
  if (Number.isFinite(seconds) && seconds >= 0) return;
  throw new RangeError(`${what} must be a number of seconds from 0, not ${printValue(seconds)}.`);
}

/** Fills in the defaults, and throws for anything that could not run. */
export function courseOf({ seconds, easing = 'linear', delay = 0, repeat = 0, yoyo = false }: TweenTiming): Course {
  checkSeconds("A tween's length", seconds);
  checkSeconds("A tween's delay", delay);
  ease(easing, 0);
  if (!(repeat >= 0 && Math.floor(repeat) === repeat)) {
    throw new RangeError(`A tween's repeat must be a whole number from 0, or Infinity, not ${printValue(repeat)}.`);
  }
  return { seconds, easing, delay, repeat, yoyo };
}

/** The fields to tween with their goals. It throws unless each is a number on both sides. */
export function goalsOf(name: string, current: object, to: object): [field: string, goal: number][] {
  const goals = Object.entries(to).filter(([, goal]) => goal !== undefined);
  for (const [field, goal] of goals) {
    if (typeof Reflect.get(current, field) !== 'number') {
      throw new TypeError(`${name} has no number "${field}" to tween.`);
    }
    if (!Number.isFinite(goal)) throw new TypeError(`${name}.${field} cannot be tweened to ${printValue(goal)}.`);
  }
  return goals;
}

/** `ways` is the time since its start, in lengths of one way. */
export function isOver({ repeat, yoyo }: Pick<Course, 'repeat' | 'yoyo'>, ways: number): boolean {
  return ways >= (repeat + 1) * (yoyo ? 2 : 1);
}

/** The share of the way from its start to its goal. */
export function shareAt(course: Pick<Course, 'easing' | 'repeat' | 'yoyo'>, ways: number): number {
  if (isOver(course, ways)) return course.yoyo ? 0 : 1;
  // The instant at which a way ends belongs to that way, so that a repeating tween reaches its goal.
  const way = Math.max(0, Math.ceil(ways) - 1);
  return ease(course.easing, course.yoyo && way % 2 === 1 ? way + 1 - ways : ways - way);
}

/** Unlike `lerp`, it ends exactly on `to`. */
export function valueAt(from: number, to: number, share: number): number {
  return share === 1 ? to : lerp(from, to, share);
}

// Timers and tweens for presentation. They run on a view's seconds, so they pause with it and end with it.
import type { View } from '../core/view';
import {
  checkSeconds,
  courseOf,
  goalsOf,
  isOver,
  type NumberFields,
  shareAt,
  type TweenTiming,
  valueAt,
} from './timing';

/** Stops a timer or a tween where it is. */
export type Cancel = () => void;

/** A view's timers and tweens. They may call any function and write any object, but never the world. */
export interface Timeline {
  after(seconds: number, call: () => void): Cancel;
  /** Calls once a frame at the most. */
  every(seconds: number, call: () => void): Cancel;
  /** Moves number fields of an object to new values, and takes them from any tween that was moving them. */
  tween<Target extends object>(
    target: Target,
    to: NumberFields<NoInfer<Target>>,
    options: TweenTiming & { readonly onEnd?: () => void },
  ): Cancel;
}

/** Is given the seconds since it was added, and says whether it is over. */
type Task = (age: number) => boolean;

/** Seconds. The sum of many frames may fall this short of a round time. */
const ROUNDING = 1e-9;

/** Makes a timeline that runs in the view's `present` phase. */
export function createTimeline(view: View): Timeline {
  const addedAt = new Map<Task, number>();
  /** For each object, the tween that moves each of its fields. */
  const movers = new WeakMap<object, Map<string, Task>>();
  view.system('present', function runTimeline() {
    for (const [task, time] of [...addedAt]) {
      if (addedAt.has(task) && task(view.elapsed - time + ROUNDING)) addedAt.delete(task);
    }
  });
  view.onDispose(() => addedAt.clear());

  function add(task: Task): Cancel {
    addedAt.set(task, view.elapsed);
    return () => void addedAt.delete(task);
  }

  return {
    after(seconds, call) {
      checkSeconds("A timer's wait", seconds);
      return add((age) => {
        if (age >= seconds) call();
        return age >= seconds;
      });
    },
    every(seconds, call) {
      checkSeconds("A timer's wait", seconds);
      let dueAt = seconds;
      return add((age) => {
        if (age < dueAt) return false;
        dueAt = seconds > 0 ? (Math.floor(age / seconds) + 1) * seconds : 0;
        call();
        return false;
      });
    },
    tween(target, to, options) {
      const course = courseOf(options);
      const goals = goalsOf('The target', target, to);
      const values = target as Record<string, number>;
      const moverOf = movers.get(target) ?? new Map<string, Task>();
      movers.set(target, moverOf);
      let starts: number[] | undefined;
      return add(function move(age: number): boolean {
        if (age <= course.delay + 2 * ROUNDING && course.delay > 0) return false;
        if (!starts) {
          starts = goals.map(([field]) => values[field]);
          for (const [field] of goals) moverOf.set(field, move);
        }
        if (!goals.some(([field]) => moverOf.get(field) === move)) return true;
        const ways = (age - course.delay) / course.seconds;
        for (const [index, [field, goal]] of goals.entries()) {
          if (moverOf.get(field) === move) values[field] = valueAt(starts[index], goal, shareAt(course, ways));
        }
        if (isOver(course, ways)) options.onEnd?.();
        return isOver(course, ways);
      });
    },
  };
}

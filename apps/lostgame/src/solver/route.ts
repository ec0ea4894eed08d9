// The steps with which an author tells the solver the way. docs/solving.md describes them.
import * as v from 'valibot';
import { CONTROL_NAMES } from '../rules/controls';
import { POWERS } from '../rules/tuning';

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const real = v.pipe(v.number(), v.finite());
const cell = v.strictTuple([real, real]);
/** Formations and relics are numbered from 1, in the order of the source. */
const number = whole(1, 9999);
const ball = v.union([number, v.literal('pip')], 'a ball is the number of a formation, or "pip"');
const ticks = whole(1, 3600);
const power = v.optional(whole(1, POWERS.length));
/** The next step begins at once, with the ball still in flight. */
const chase = v.optional(v.boolean());

export const TECHNIQUES = ['aim', 'air', 'bolt', 'magnet', 'pip'] as const;
export type Technique = (typeof TECHNIQUES)[number];
const by = v.optional(v.picklist(TECHNIQUES));
const tool = v.optional(v.picklist(['pip', 'swing']));

const aimed = {
  angle: real,
  power,
  from: v.optional(cell),
  counts: v.optional(number),
  exact: v.optional(v.boolean()),
  chase,
};

/** Each kind of step, by the key that names it. */
const STEPS = {
  go: v.strictObject({ go: cell }),
  stand: v.strictObject({ stand: cell }),
  score: v.strictObject({ score: number, by, power, strike: v.optional(number), star: v.optional(cell) }),
  knock: v.strictObject({ knock: number, to: cell, by, power }),
  switch: v.strictObject({ switch: cell, by, strike: v.optional(number) }),
  relic: v.strictObject({ relic: number }),
  shoot: v.strictObject({ shoot: ball, ...aimed }),
  volley: v.strictObject({ volley: ball, ...aimed }),
  ore: v.strictObject({ ore: cell, by: tool }),
  mirror: v.strictObject({ mirror: cell, angle: v.picklist([0, 45, 90, 135]), by: tool }),
  defeat: v.strictObject({ defeat: cell, by: tool }),
  pogo: v.strictObject({ pogo: ball, to: v.optional(cell) }),
  swap: v.strictObject({ swap: cell, chase }),
  magnet: v.strictObject({ magnet: ticks, chase }),
  bolt: v.strictObject({ bolt: v.picklist(['left', 'right', 'up']), chase }),
  wait: v.strictObject({ wait: v.union([ticks, v.literal('rest')], 'a wait is a number of ticks, or "rest"') }),
  hold: v.strictObject({ hold: v.array(v.picklist(CONTROL_NAMES)), ticks }),
};

export type RouteStep = v.InferOutput<(typeof STEPS)[keyof typeof STEPS]>;
export type Cell = v.InferOutput<typeof cell>;
export type BallName = v.InferOutput<typeof ball>;
export type Tool = v.InferOutput<typeof tool>;

export function readRoute(steps: readonly unknown[], file: string): RouteStep[] {
  return steps.map((given) => {
    const fault = (cause: string): Error => new Error(`${file}: the route step ${JSON.stringify(given)}: ${cause}.`);
    const [, schema] = Object.entries(STEPS).find(([key]) => key in Object(given)) ?? [];
    if (!schema) throw fault(`a step is one of ${Object.keys(STEPS).join(', ')}`);
    const result = v.safeParse(schema, given);
    if (result.success) return result.output;
    const [issue] = result.issues;
    const isKey = issue.path?.at(-1)?.origin === 'key';
    const cause = !isKey ? issue.message : issue.expected === 'never' ? 'there is no such key' : 'it is missing';
    throw fault(`${v.getDotPath(issue)}: ${cause}`);
  });
}

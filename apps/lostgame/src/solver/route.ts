import * as v from 'valibot';

const cell = v.strictTuple([v.number(), v.number()]);
/** Formations and relics are numbered from 1, in the order of the source. */
const number = v.pipe(v.number(), v.integer(), v.minValue(1));

export const TECHNIQUES = ['aim', 'air', 'bolt', 'magnet', 'pip'] as const;
export type Technique = (typeof TECHNIQUES)[number];
const by = v.optional(v.picklist(TECHNIQUES));

const step = v.union(
  [
    v.strictObject({ go: cell }),
    v.strictObject({ score: number, by, strike: v.optional(number) }),
    v.strictObject({ knock: number, to: cell, by }),
    v.strictObject({ switch: cell, by, strike: v.optional(number) }),
    v.strictObject({ relic: number }),
  ],
  'a step is one of go, score, knock, switch and relic, with only the keys that belong to it',
);

export type RouteStep = v.InferOutput<typeof step>;

export function readRoute(steps: readonly unknown[], file: string): RouteStep[] {
  return steps.map((given) => {
    const result = v.safeParse(step, given);
    if (!result.success)
      throw new Error(`${file}: the route step ${JSON.stringify(given)}: ${result.issues[0].message}.`);
    return result.output;
  });
}

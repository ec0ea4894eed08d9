// What each kind of tile costs a walker, and the mistakes that can be made in saying so.
import { nameKey } from '../assets/property-lookup';
import type { TileMap } from '../assets/tile-map';

/** For each kind of tile, how many times its length a step there costs: 1 or more, or `Infinity` to keep off it. */
export type Costs = Readonly<Record<string, number>>;

/**
 * Whether two keys differ, after the first letter, by one letter more, two letters swapped, or a vowel in a long name.
 * Other small changes tend to make another word: `sand` and `land`, `wall` and `well`, `grass` and `glass`.
 */
function isMisspelling(a: string, b: string): boolean {
  const shorter = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  const [inA, inB] = [a, b].map((key) => key.slice(start, key.length - end));
  if (start === 0 || !/^\p{L}+$/u.test(inA + inB)) return false;
  if (inA.length !== inB.length) return inA.length + inB.length === 1;
  return inA.length === 2 ? inA === inB[1] + inB[0] : shorter > 4 && /^[aeiou]{2}$/.test(inA + inB);
}

/** One set of costs may serve many maps, so a kind that this map lacks is refused only if it looks misspelt. */
export function checkCosts(costs: Costs, { tilesets }: TileMap): void {
  const bad = Object.entries(costs).find(([, cost]) => !(cost >= 1));
  if (bad) throw new RangeError(`The cost of "${bad[0]}" must be 1 or more, not ${bad[1]}.`);
  const listed = new Map(Object.keys(costs).map((kind) => [nameKey(kind), kind]));
  if (listed.size === 0) return;
  const kinds = new Set(tilesets.flatMap(({ tiles }) => [...tiles.values()].map(({ kind }) => kind)));
  const known = new Map([...kinds].map((kind) => [nameKey(kind), kind]));
  for (const [key, kind] of listed) {
    if (known.has(key)) continue;
    const meant = [...known].find(([other]) => !listed.has(other) && isMisspelling(key, other))?.[1];
    if (meant === undefined) continue;
    throw new Error(
      `The costs name "${kind}", but the map's kind is "${meant}". If these are two kinds, give "${meant}" a cost too.`,
    );
  }
}

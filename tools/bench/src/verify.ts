// A time means nothing unless the work was done, so each engine's state and picture are checked before it is timed.
import {
  bounce,
  CHURN,
  frameAt,
  isSolid,
  moversOf,
  POPULATION,
  TILE,
  TILE_FRAME,
  WALKER,
  type WorkloadName,
} from './workloads';

export type Place = readonly [x: number, y: number];

/** How an animated sprite is drawn. The angle is in radians, clockwise. */
export type Look = readonly [frame: number, mirrored: boolean, angle: number];

/** What a page reports after warming up. */
export interface Evidence {
  /** Ticks run in the last `frames` frames, and since the start. */
  readonly frames: number;
  readonly recentTicks: number;
  readonly ticks: number;
  /** Everything alive, one frame ago and now. */
  readonly before: readonly Place[];
  readonly after: readonly Place[];
  /** Only for the animated sprites. */
  readonly looks: readonly Look[];
  /** Pixels on the canvas in the colour of each atlas frame. */
  readonly painted: readonly number[];
}

/** Pixels. Engines keep different gaps from what they touch. */
const SLACK = 0.6;

function share(places: readonly Place[], test: (place: Place, index: number) => boolean): number {
  return places.filter(test).length / places.length;
}

function solidAt(x: number, y: number): boolean {
  return isSolid(Math.floor(x / TILE), Math.floor(y / TILE));
}

function spritesFault({ after, looks, ticks }: Evidence): string | undefined {
  const movers = moversOf('sprites-10k');
  for (let tick = 0; tick < ticks; tick++) movers.forEach(bounce);
  const right = share(after, ([x, y], index) => Math.hypot(x - movers[index].x, y - movers[index].y) < SLACK);
  if (right < 0.99) return 'the sprites are not where they should be';
  const lookRight = movers.every(({ phase, mirrored, spin }, index) => {
    const [frame, flipped, angle] = looks[index] ?? [];
    return frame === frameAt(phase, ticks) && flipped === mirrored && Math.cos(angle - spin * ticks) > 0.9999;
  });
  return lookRight ? undefined : 'the sprites are not animated, mirrored and rotated as they should be';
}

function walkersFault({ before, after }: Evidence): string | undefined {
  const half = WALKER.size / 2;
  if (after.some(([x, y]) => solidAt(x, y))) return 'a walker is in a wall';
  const standing = share(after, ([x, y]) => solidAt(x, y + half + SLACK) && !solidAt(x, y + half - SLACK));
  if (standing < 0.7) return 'the walkers are not standing on the floors';
  const walking = share(after, ([x], index) => Math.abs(Math.abs(x - before[index][0]) - 1) < 0.01);
  return walking < 0.9 ? 'the walkers are not walking at 60 px/s' : undefined;
}

function churnFault({ after, ticks }: Evidence): string | undefined {
  const key = ([x, y]: Place): string => `${Math.round(x)},${Math.round(y)}`;
  const expected = moversOf('churn-pooled').map(({ x, y, vx, vy }, index): Place => {
    // Sprites move in the tick that they are reused in.
    const age = ((ticks - 1 - Math.floor(index / CHURN.perFrame)) % CHURN.lifetime) + 1;
    return [x + (vx * age) / 60, y + (vy * age) / 60];
  });
  const keys = new Set(expected.map(key));
  return share(after, (place) => keys.has(key(place))) < 0.99 ? 'the sprites are not of the right ages' : undefined;
}

/** What shows that the workload was not done, if anything does. */
export function findFault(workload: WorkloadName, evidence: Evidence): string | undefined {
  const { frames, recentTicks, after, painted } = evidence;
  if (recentTicks !== frames) return `${recentTicks} ticks ran in ${frames} frames`;
  if (after.length !== POPULATION[workload]) return `${after.length} are alive, not ${POPULATION[workload]}`;
  if (painted.some((pixels, frame) => pixels < (frame === TILE_FRAME ? 10_000 : 500))) {
    return `too little was drawn: ${painted.join(', ')} pixels of the four frames`;
  }
  if (workload === 'sprites-10k') return spritesFault(evidence);
  return workload === 'churn-pooled' ? churnFault(evidence) : walkersFault(evidence);
}

// A time means nothing unless the work was done, so each engine's state and picture are checked before it is timed.
import { WORKLOADS, type WorkloadName } from './catalogue';
import {
  BULLET,
  bounce,
  CHURN,
  frameAt,
  HEIGHT,
  isSolid,
  moversOf,
  type Place,
  SPEED,
  TARGET,
  TILE,
  TILE_FRAME,
  WALKER,
  WIDTH,
} from './movers';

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
  /** Only for bullets: hits in the last `frames` frames. */
  readonly recentHits: number;
  /** Pixels on the canvas in the colour of each atlas frame. Bare bitecs has no canvas. */
  readonly painted?: readonly number[];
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
  for (let tick = 0; tick < ticks; tick++) for (const mover of movers) bounce(mover, WIDTH, HEIGHT);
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

function bulletsFault({ before, after, frames, recentHits }: Evidence): string | undefined {
  const steps = after.map(([x, y], index) => Math.hypot(x - before[index][0], y - before[index][1]));
  const goAt = (speed: number, some: number[]): boolean =>
    some.filter((step) => Math.abs(step - speed / 60) < 0.01).length > 0.9 * some.length;
  if (!goAt(BULLET.speed, steps.slice(0, BULLET.count))) return 'the bullets are not flying at 300 px/s';
  if (!goAt(SPEED, steps.slice(BULLET.count))) return 'the targets are not moving at 60 px/s';
  // A bullet hits the targets in the strip that it sweeps, whose mean width over all headings is 4/π of a box's side.
  const strip = (4 / Math.PI) * (BULLET.size + TARGET.size) * (BULLET.speed / 60);
  const expected = (frames * BULLET.count * strip * (after.length - BULLET.count)) / BULLET.field ** 2;
  if (Math.abs(recentHits / expected - 1) < 0.15) return undefined;
  return `there were ${recentHits} hits, not about ${Math.round(expected)}`;
}

/** What shows that a workload in the browser was not done, if anything does. */
export function findFault(workload: WorkloadName, evidence: Evidence): string | undefined {
  const { kind, count } = WORKLOADS[workload];
  const { frames, recentTicks, after, painted } = evidence;
  if (recentTicks !== frames) return `${recentTicks} ticks ran in ${frames} frames`;
  if (after.length !== count) return `${after.length} are alive, not ${count}`;
  const used = kind === 'bullets' ? painted?.slice(0, TARGET.frame + 1) : painted;
  if (used?.some((pixels, frame) => pixels < (frame === TILE_FRAME ? 10_000 : 500))) {
    return `too little was drawn: ${used.join(', ')} pixels of its frames`;
  }
  if (kind === 'sprites') return spritesFault(evidence);
  if (kind === 'bullets') return bulletsFault(evidence);
  return kind === 'walkers' ? walkersFault(evidence) : churnFault(evidence);
}

// Seen coming: the shots that pass and perfect a gallery, and the one that wins any other level.
import { Ball, type Entity, NO_ENTITY, Position, traceBall, type View, type WorldReader } from '@lostgame/engine';
import { CurrentLevel, Run } from '../../rules/state/run';
import { counts, destinationAt } from '../../rules/things/destination';
import { Formation, FormationCounted } from '../../rules/things/formation-state';
import { Star } from '../../rules/things/star-state';
import { TILE } from '../../rules/tuning';

/** It begins when the ball is within this many pixels, and this many ticks, of its end. */
const LAST_STRETCH = { pixels: 5 * TILE, ticks: 24 };
/** Seconds for which it goes on after the ball has counted. */
const LINGER = 0.16;

/** A ball, and the place where it will count. */
export interface Finale {
  readonly ball: Entity;
  readonly x: number;
  readonly y: number;
}

function finaleOf(world: WorldReader, ball: Entity): Finale | undefined {
  const { vx, vy, bounces } = world.get(ball, Ball);
  if (world.get(ball, Formation).state !== 'loose' || (vx === 0 && vy === 0)) return undefined;
  const stopAt = (x: number, y: number, banks: number): boolean => destinationAt(world, x, y, banks) !== undefined;
  const trace = traceBall(world, ball, vx, vy, { maxTicks: LAST_STRETCH.ticks, stopAt, bounces });
  const { points, other } = trace;
  // A trace ends at the ring of an orbiting star, so a ball that gets there is given the benefit of the doubt.
  const meetsStar = other !== NO_ENTITY && world.has(other, Star);
  const { x, y } = meetsStar
    ? world.get(other, Position)
    : { x: points[points.length - 2], y: points[points.length - 1] };
  const into = meetsStar ? 'star' : destinationAt(world, x, y, bounces + trace.bounces.length);
  const from = world.get(ball, Position);
  const isNear = Math.hypot(x - from.x, y - from.y) <= LAST_STRETCH.pixels;
  return into && isNear && counts(world, into) ? { ball, x, y } : undefined;
}

function isNextDecisive(world: WorldReader): boolean {
  const { kind, pass, total } = world.resource(CurrentLevel);
  const { counted, lost } = world.resource(Run);
  const next = counted + 1;
  return kind === 'gallery' ? next === pass || next === total : next >= pass && next + lost === total;
}

/** The ball that is about to pass or perfect the level, if there is one. */
export function comingFinale(world: WorldReader): Finale | undefined {
  if (world.resource(Run).phase !== 'playing' || world.rewinding || !isNextDecisive(world)) return undefined;
  for (const row of world.rows(Formation)) {
    const finale = finaleOf(world, world.entityAt(row));
    if (finale) return finale;
  }
  return undefined;
}

/** Looks ahead once a frame, for all the views that are set up after this. */
export function watchFinale(view: View): () => Finale | undefined {
  let finale: Finale | undefined;
  let until = 0;
  view.on(FormationCounted, ({ entity }) => {
    if (entity === finale?.ball) until = view.elapsed + LINGER;
  });
  view.system('present', function findFinale(): void {
    if (view.elapsed >= until) finale = comingFinale(view.world);
  });
  return () => finale;
}

// The aim line. It is always exact, but on harder levels it stops sooner and does not say whether the shot scores.
import { Attractor, type Entity, Position, type View, type WorldReader } from '@lostgame/engine';
import { Aim } from '../../rules/hero/aim-steering';
import type { Difficulty } from '../../rules/level/level';
import { Flight } from '../../rules/state/flight';
import { Hero, heroOf } from '../../rules/state/hero';
import { Pip } from '../../rules/state/pip';
import { CurrentLevel, SetUp } from '../../rules/state/run';
import { type ShotTrace, traceShot } from '../../rules/things/destination';
import { THINGS } from '../../rules/things/list';
import { TILE } from '../../rules/tuning';

interface Reach {
  readonly bounces: number;
  /** Pixels shown beyond the last of those bounces. */
  readonly beyond: number;
  readonly showsSuccess: boolean;
}

const REACH: Readonly<Record<Difficulty | 'assisted', Reach>> = {
  serene: { bounces: 2, beyond: Infinity, showsSuccess: true },
  bold: { bounces: 1, beyond: 3 * TILE, showsSuccess: false },
  insane: { bounces: 1, beyond: 0, showsSuccess: false },
  assisted: { bounces: 5, beyond: Infinity, showsSuccess: true },
};

export interface AimedPath extends ShotTrace {
  readonly ball: Entity;
  /** The ball goes on beyond what is shown. */
  readonly isCut: boolean;
}

/** A path that bends into a star would give the result away, so it is shown only as far as the star's ring. */
function isInRing(world: WorldReader, x: number, y: number): boolean {
  const position = world.columns(Position);
  const { radius } = world.columns(Attractor);
  return world.rows(Attractor).some((row) => Math.hypot(position.x[row] - x, position.y[row] - y) < radius[row]);
}

/** How many of the trace's points are shown. */
function shownPoints(world: WorldReader, { points, bounces, jumps }: ShotTrace, reach: Reach): number {
  const lastBounce = bounces[reach.bounces - 1]?.tick ?? Infinity;
  let beyond = 0;
  for (let index = 0; index < points.length / 2; index++) {
    const x = points[2 * index];
    const y = points[2 * index + 1];
    if (index > lastBounce && !jumps.some(({ tick }) => tick === index))
      beyond += Math.hypot(x - points[2 * index - 2], y - points[2 * index - 1]);
    if (beyond > reach.beyond || (!reach.showsSuccess && isInRing(world, x, y))) return Math.max(1, index);
  }
  return points.length / 2;
}

/** The path that the aim line shows, or undefined while she is not aiming. */
export function aimedPath(world: WorldReader): AimedPath | undefined {
  const hero = heroOf(world);
  if (world.get(hero, Hero).action !== 'aim') return undefined;
  const { target: ball, direction, power, volley } = world.get(hero, Aim);
  const reach = REACH[world.resource(SetUp).longAim ? 'assisted' : world.resource(CurrentLevel).difficulty];
  const banks = volley ? world.get(ball, Flight).banks : 0;
  const trace = traceShot(world, ball, direction, power, reach.bounces + Math.sign(reach.beyond), banks);
  const exact = Math.min(...THINGS.map(({ exactTicks }) => exactTicks?.(world, ball, trace) ?? Infinity));
  const shown = Math.min(exact, shownPoints(world, trace, reach));
  const isCut = 2 * shown < trace.points.length || trace.end === 'bounces';
  return {
    ...trace,
    ball,
    isCut,
    points: trace.points.slice(0, 2 * shown),
    jumps: trace.jumps.filter(({ tick }) => tick < shown),
    bounces: trace.bounces.filter(({ tick }, index) => tick < shown && index < reach.bounces),
    into: reach.showsSuccess && !isCut && !world.has(ball, Pip) ? trace.into : undefined,
  };
}

/** Traces the path once a frame, for all the views that are set up after this. */
export function watchAim(view: View): () => AimedPath | undefined {
  let path: AimedPath | undefined;
  view.system('present', function traceAim(): void {
    path = aimedPath(view.world);
  });
  return () => path;
}

// A run as lines to draw over its level.
import { Ball, type Entity, hypot, type Point, Position, type World } from '@lostgame/engine';
import { BallKnocked } from '../rules/state/flight';
import { heroOf } from '../rules/state/hero';
import { Pip } from '../rules/state/pip';
import { Run } from '../rules/state/run';
import { LONGEST_STEP } from '../rules/things/thing';

/** One ball's way while it was in motion. All places are in pixels. */
export interface BallPath {
  readonly ball: 'pip' | 'formation';
  /** A place for each tick. A ball that goes through a rift starts a new path. */
  readonly points: Point[];
}

export interface Shot extends Point {
  /** How many strokes had been counted when the next shot began. A shot of Pip that meets no formation adds none. */
  strokes: number;
  readonly tick: number;
  /** Where she stood. */
  readonly from: Point;
  /** Of the ball that was struck, and of all that moved before the next shot. */
  readonly paths: BallPath[];
}

/** The shots of a world that has yet to be stepped. The list fills as it is. */
export function watchShots(world: World): Shot[] {
  const shots: Shot[] = [];
  const moving = new Map<Entity, BallPath>();
  world.on(BallKnocked, ({ x, y, by }) => {
    if (by === 'nudge') return;
    const hero = world.get(heroOf(world), Position);
    shots.push({ x, y, strokes: 0, tick: world.tick, from: { x: hero.x, y: hero.y }, paths: [] });
    moving.clear();
  });
  world.system('end', function followBalls(): void {
    const shot = shots.at(-1);
    if (!shot) return;
    shot.strokes = world.resource(Run).strokes;
    world.each([Ball, Position], ({ vx, vy, ghost }, { x, y }, entity) => {
      const isAtRest = ghost || (vx === 0 && vy === 0);
      const path = moving.get(entity);
      const last = path?.points.at(-1);
      if (path && last && hypot(x - last.x, y - last.y) <= 2 * LONGEST_STEP) path.points.push({ x, y });
      else if (!isAtRest) {
        const begun: BallPath = { ball: world.has(entity, Pip) ? 'pip' : 'formation', points: [{ x, y }] };
        moving.set(entity, begun);
        shot.paths.push(begun);
      }
      if (isAtRest) moving.delete(entity);
    });
  });
  return shots;
}

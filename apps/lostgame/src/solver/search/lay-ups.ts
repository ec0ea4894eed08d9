// For a formation with no line to a star: where to leave it for the next stroke.
import { type Point, Position, Terrain, type WorldReader } from '@lostgame/engine';
import { createJumpField } from '@lostgame/engine/solver';
import { CurrentLevel } from '../../rules/state/run';
import { counts } from '../../rules/things/destination';
import { Iron } from '../../rules/things/iron';
import { isIronOnPlate, Plate } from '../../rules/things/plate-state';
import { Star } from '../../rules/things/star-state';
import { POWERS, TILE } from '../../rules/tuning';
import { degreesOf } from '../exact-shot';
import type { Stance } from '../nav-grid';
import { RESTING_NEAR } from '../outcome';
import { cellOf, distance, entitiesWith, pointOf } from '../places';
import { pointsOf } from '../shot-goals';
import type { Idea } from './beam';
import type { LimitedPilot } from './limited-pilot';
import { canStrike, type Line, type LooseFormation, linesOf, sinkingFans, TRACE_COST } from './pretend';

/** How many resting places are looked at for a next shot, with lines this many degrees apart. */
const LOOK = { places: 24, degrees: 4 };
const KEPT = 4;

/** Cells from a point to the nearest star, going round the rock. */
function wayToStars(world: WorldReader): (from: Point) => number {
  const { rows } = world.resource(CurrentLevel);
  const terrain = world.resource(Terrain);
  const stars = counts(world, 'star') ? entitiesWith(world, Star) : [];
  const cellAt = (column: number, row: number) => ('#I'.includes(rows[row][column]) ? 'blocked' : 'footing');
  const targets = stars.map((star) => terrain.cellAt(pointOf(world, star).x, pointOf(world, star).y));
  const field = createJumpField({ columns: rows[0].length, rows: rows.length, cellAt, rise: 1, glide: 0 }, targets);
  return (from: Point): number => Math.min(999, field(...cellOf(from), 1));
}

export function layUpIdeas(
  pilot: LimitedPilot,
  { entity, number }: LooseFormation,
  lines: readonly Line[],
  stances: readonly Stance[],
  narrowest: number,
): Idea[] {
  const { world } = pilot;
  const toStar = wayToStars(world);
  const rests = lines.flatMap((line) =>
    line.trace.end === 'rest'
      ? pointsOf(line.trace)
          .slice(-1)
          .map((at) => ({ ...line, at }))
      : [],
  );
  const weighs = ({ x, y }: Point): boolean =>
    world.has(entity, Iron) &&
    world.rows(Plate).some((row) => !world.columns(Plate).on[row] && isIronOnPlate(world, row, x, y));
  const widthOf = (rest: (typeof rests)[number]): number =>
    2 *
    rests.filter(
      (other) =>
        other.power === rest.power &&
        Math.abs(other.direction - rest.direction) <= 4 * narrowest &&
        distance(other.at, rest.at) <= RESTING_NEAR,
    ).length;
  const places: typeof rests = [];
  for (const rest of rests.sort((a, b) => Number(weighs(b.at)) - Number(weighs(a.at)) || toStar(a.at) - toStar(b.at))) {
    const isNew = places.every(({ at }) => distance(at, rest.at) > 1.5 * TILE);
    if (
      places.length < LOOK.places &&
      isNew &&
      widthOf(rest) >= narrowest &&
      (weighs(rest.at) || canStrike(world, stances, rest.at))
    )
      places.push(rest);
  }
  const nextWidth = (at: Point): number =>
    pilot.whatIf(() => {
      world.add(entity, Position(at));
      const next = linesOf(world, entity, POWERS.length, LOOK.degrees);
      pilot.charge(TRACE_COST * next.length);
      return sinkingFans(world, next)[0]?.width ?? 0;
    });
  const here = toStar(pointOf(world, entity));
  return places
    .map(({ at, direction, power }): Idea => {
      const width = nextWidth(at);
      const nearer = (0.3 * (here - toStar(at))) / Math.max(here, 1);
      const gain = weighs(at) ? 0.7 : width >= narrowest ? 0.5 + Math.min(width, 30) / 200 : nearer;
      return { steps: [{ shoot: number, angle: degreesOf(direction), power }], strokes: 1, counts: 0, gain };
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, KEPT);
}

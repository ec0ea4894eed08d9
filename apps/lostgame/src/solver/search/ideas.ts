// All that is worth trying from one state of a chamber.
import type { WorldReader } from '@lostgame/engine';
import { STAR } from '../../rules/tuning';
import { gateOpenings, keyStars } from '../doors';
import { degreesOf } from '../exact-shot';
import { ALL_POWERS } from '../fans';
import { distance, pointOf } from '../places';
import { pointsOf } from '../shot-goals';
import type { Idea } from './beam';
import { type Collision, collisionIdeas, cueLines } from './collisions';
import { layUpIdeas } from './lay-ups';
import type { LimitedPilot } from './limited-pilot';
import { canStrike, type Line, linesOf, looseFormations, openStances, sinkingFans, TRACE_COST } from './pretend';
import { setUpIdeas } from './set-ups';

/** Ticks of effort that collisions always get if there is no plain shot to take. */
const LEAST_EFFORT = 15_000;
/** A formation with no line is studied only if it is among this many. */
const MAX_STUDIED = 4;

/** The widest fan of a formation, and the widest into each star that opens the way. */
function plainIdeas(world: WorldReader, number: number, lines: readonly Line[][], narrowest: number): Idea[] {
  const keys = keyStars(world).map((star) => pointOf(world, star));
  const fans = lines
    .flatMap((ofPower) => sinkingFans(world, ofPower))
    .filter(({ width }) => width >= narrowest)
    .sort((a, b) => b.width - a.width)
    .map((fan) => ({
      ...fan,
      key: keys.findIndex((star) =>
        pointsOf(fan.trace)
          .slice(-1)
          .some((end) => distance(end, star) <= STAR.coreRadius),
      ),
    }));
  return fans
    .filter((fan) => fan === fans.find(({ key }) => key === fan.key))
    .map(({ direction, power, width, key }) => ({
      steps: [{ shoot: number, angle: degreesOf(direction), power, counts: 1 }],
      strokes: 1,
      counts: 1,
      gain: (key >= 0 ? 0.5 : 0) + 0.01 + Math.min(width, 30) / 1000,
    }));
}

/** `effort` is for playing collisions, in ticks. No shot is narrower than `narrowest` degrees. */
export function ideasFor(pilot: LimitedPilot, effort: number, narrowest: number): Idea[] {
  const { world } = pilot;
  const stances = openStances(world);
  const loose = looseFormations(world);
  const surveyed = loose
    .filter(({ entity }) => canStrike(world, stances, pointOf(world, entity)))
    .map((formation) => {
      const lines = ALL_POWERS.map((power) => linesOf(world, formation.entity, power));
      pilot.charge(TRACE_COST * lines.flat().length);
      return { ...formation, lines: lines.flat(), plain: plainIdeas(world, formation.number, lines, narrowest) };
    });
  const plain = surveyed.flatMap((formation) => formation.plain);
  const stuck = loose.filter(
    ({ entity }) => !surveyed.some((other) => other.entity === entity && other.plain.length > 0),
  );
  if (stuck.length === 0 && loose.length === 1) return plain;
  const studied = surveyed
    .filter((formation) => formation.plain.length === 0)
    .slice(0, plain.length > 0 ? 1 : MAX_STUDIED);
  const collisions = [
    ...surveyed.flatMap(({ entity, number, lines }) =>
      lines
        .filter(({ trace }) => trace.end === 'obstacle')
        .map((line): Collision => ({ ...line, ball: entity, name: number })),
    ),
    ...(stuck.length > 0 ? cueLines(pilot, stances, stuck.slice(0, MAX_STUDIED)) : []),
  ];
  // The last resort finds its own way, with a skill or by timing a star in orbit, but in a fan of any width.
  const byAnyMeans = stuck.map(
    ({ number }): Idea => ({ steps: [{ score: number }], strokes: 1, counts: 1, gain: -0.3 }),
  );
  return [
    ...plain,
    ...gateOpenings(world).map((steps) => ({ steps, strokes: 0, counts: 0, gain: 0.2 })),
    ...collisionIdeas(pilot, collisions, plain.length > 0 ? effort : Math.max(effort, LEAST_EFFORT), narrowest),
    ...studied.flatMap((formation) => setUpIdeas(pilot, formation, narrowest)),
    ...studied.flatMap((formation) => layUpIdeas(pilot, formation, formation.lines, stances, narrowest)),
    ...(narrowest > 1 ? [] : byAnyMeans),
  ];
}

// Shots whose line ends at something that moves: chains, Pip as the cue, switches and enemies. Only playing tells what they do.
import { type Entity, NO_ENTITY } from '@lostgame/engine';
import { pipOf } from '../../rules/state/pip';
import { Formation } from '../../rules/things/formation-state';
import { AIM, POWERS, TILE } from '../../rules/tuning';
import { AIM_STEP, spanOf } from '../aiming';
import { degreesOf } from '../exact-shot';
import type { Stance } from '../nav-grid';
import { isAsGood, type Outcome } from '../outcome';
import { distance, pointOf } from '../places';
import type { BallName } from '../route';
import { sees } from '../techniques';
import type { Idea } from './beam';
import type { LimitedPilot } from './limited-pilot';
import { type Line, type LooseFormation, linesOf, pretendPipSet, pretendShot, TRACE_COST } from './pretend';

/** Pixels from a formation at which she stands to cue it with Pip, and between two such places. */
const CUE = { near: AIM.leash + 4, far: 14 * TILE, apart: 3 * TILE, places: 8 };
/** How many of the best shots become ideas. */
const KEPT = 8;
/** Spreads a sample evenly over a list, however many are taken. */
const GOLDEN = 0.618034;

export interface Collision extends Line {
  readonly ball: Entity;
  readonly name: BallName;
  /** For Pip. */
  readonly from?: Stance & { readonly facing: number };
}

/** Pip's lines to formations, from a few places in sight of `wanted`. */
export function cueLines(
  pilot: LimitedPilot,
  stances: readonly Stance[],
  wanted: readonly LooseFormation[],
): Collision[] {
  const { world } = pilot;
  const pip = pipOf(world);
  const places: Stance[] = [];
  for (const { entity } of wanted) {
    const place = pointOf(world, entity);
    const inRange = (at: Stance): boolean => distance(at, place) >= CUE.near && distance(at, place) <= CUE.far;
    const options = stances
      .filter((at) => at.standing && inRange(at) && sees(world, { x: at.x, y: at.y - TILE / 2 }, place))
      .sort((a, b) => distance(a, place) - distance(b, place));
    const limit = places.length + Math.ceil(CUE.places / wanted.length);
    for (const at of options)
      if (places.length < limit && places.every((other) => distance(at, other) >= CUE.apart)) places.push(at);
  }
  return places.flatMap((at) =>
    [1, -1].flatMap((facing) =>
      pilot.whatIf(() => {
        pretendPipSet(pilot, at, facing);
        const lines = linesOf(world, pip, POWERS.length);
        pilot.charge(TRACE_COST * lines.length);
        return lines
          .filter(({ direction }) => (Math.abs(degreesOf(direction)) <= 90 ? 1 : -1) === facing)
          .filter(
            ({ trace }) => trace.other !== NO_ENTITY && world.has(trace.other, Formation) && trace.bounces.length <= 1,
          )
          .map((line): Collision => ({ ...line, ball: pip, name: 'pip', from: { ...at, facing } }));
      }),
    ),
  );
}

function play(pilot: LimitedPilot, { ball, direction, power, from }: Collision, degreesOff = 0): Outcome {
  return pilot.whatIf(() => {
    if (from) pretendPipSet(pilot, from, from.facing);
    return pretendShot(pilot, ball, direction + degreesOff * AIM_STEP, power);
  });
}

/** Plays as many as `effort` allows, those with fewer banks and more power first, and keeps the best. */
export function collisionIdeas(
  pilot: LimitedPilot,
  all: readonly Collision[],
  effort: number,
  narrowest: number,
): Idea[] {
  const turnOf = ({ trace, power }: Collision, index: number): number =>
    ((index * GOLDEN) % 1) * (1 + trace.bounces.length) * (1 + 2 * (POWERS.length - power));
  const queue = all.map((shot, index) => ({ shot, turn: turnOf(shot, index) })).sort((a, b) => a.turn - b.turn);
  const end = pilot.spent + effort;
  const played = new Map<string, { shot: Collision; outcome: Outcome; times: number }>();
  for (const { shot } of queue) {
    if (pilot.spent >= end) break;
    const outcome = play(pilot, shot);
    if (outcome.missed || outcome.counted.length + outcome.opened.length === 0) continue;
    const key = [shot.name, outcome.counted, outcome.opened, Math.floor(shot.direction / (15 * AIM_STEP))].join('|');
    played.set(key, { shot, outcome, times: (played.get(key)?.times ?? 0) + 1 });
  }
  return [...played.values()]
    .sort((a, b) => b.outcome.counted.length - a.outcome.counted.length || b.times - a.times)
    .slice(0, KEPT)
    .flatMap(({ shot, outcome, times }): Idea[] => {
      const isGood = (off: number): boolean => off === 0 || isAsGood(play(pilot, shot, off), outcome);
      const [low, high] = spanOf(narrowest, isGood) ?? [0, 0];
      if (high - low + 1 < narrowest) return [];
      const counts = outcome.counted.length;
      const step = {
        shoot: shot.name,
        ...(shot.from && { from: [shot.from.column, shot.from.row] as [number, number] }),
        angle: degreesOf(shot.direction),
        power: shot.power,
        ...(counts > 0 && { counts }),
      };
      return [
        { steps: [step], strokes: 1, counts, gain: (outcome.opened.length > 0 ? 0.5 : 0) + Math.min(times, 9) / 1000 },
      ];
    });
}

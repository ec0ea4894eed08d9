// Scoring one formation by whatever shot will do.
import type { Entity, WorldReader } from '@lostgame/engine';
import type { Feat } from '../rules/level/feat';
import { hasFeat } from '../rules/run/deeds';
import { predictions } from './aiming';
import { keyStars } from './doors';
import { type GamePilot, Stuck } from './pilot';
import type { Technique } from './route';
import { shoot } from './shooting';
import { type ShotGoal, scoreGoal, withFlight, withStar } from './shot-goals';
import { ballNamed } from './targets';
import { arrive } from './walking';

export interface ScoreHints {
  /** The number of the formation to strike, for a chain. */
  readonly strike?: number;
  readonly by?: Technique;
  readonly power?: number;
  readonly star?: Entity;
}

export function strike(pilot: GamePilot, goal: ShotGoal, by: Technique | undefined): void {
  const result = shoot(pilot, goal, by);
  if (!result) throw new Stuck('no shot does it, or there is nowhere to shoot from');
  arrive(pilot, result);
}

function featShot(world: WorldReader, goal: ShotGoal, feat: Feat): [ShotGoal, Technique] | undefined {
  if (feat.kind === 'banks') return [withFlight(world, goal, ({ banks }) => banks >= feat.count, feat.count), 'aim'];
  if (feat.kind === 'air') return [withFlight(world, goal, ({ fromAir }) => fromAir), 'air'];
  return feat.kind === 'cue' ? [goal, 'pip'] : undefined;
}

/** A shot that counts toward `feat` is tried first, and then one into a star that opens the way. */
export function scoreFormation(pilot: GamePilot, formation: Entity, hints: ScoreHints, feat?: Feat): void {
  const { world } = pilot;
  const cue = hints.strike ? ballNamed(world, hints.strike) : formation;
  const plain = { ...scoreGoal(world, formation, cue), power: hints.power };
  const keys = (hints.star ? [] : keyStars(world))
    .map((star) => withStar(world, plain, star))
    .filter((goal) => predictions(world, goal).includes('good'));
  const goals = hints.star ? [withStar(world, plain, hints.star)] : [...keys, plain];
  const forFeat = feat && cue === formation && !hasFeat(world) ? featShot(world, goals[0], feat) : undefined;
  const better = goals.slice(0, -1).map((goal): [ShotGoal, Technique | undefined] => [goal, hints.by]);
  const before = pilot.mark();
  for (const [goal, by] of forFeat ? [forFeat, ...better] : better) {
    const result = shoot(pilot, goal, by);
    pilot.backTo(result?.found ? result.closest : before);
    if (result?.found) return;
  }
  strike(pilot, goals[goals.length - 1], hints.by);
}

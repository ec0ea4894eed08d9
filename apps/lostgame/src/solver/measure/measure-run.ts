// All that `lost measure` says of one run of a level.
import { TICK_SECONDS } from '@lostgame/engine';
import { Enemy } from '../../rules/enemies/enemy';
import type { Level, LevelKind } from '../../rules/level/level';
import { createRun } from '../../rules/run/create-run';
import type { RunReplay } from '../../rules/run/run-replay';
import { Run } from '../../rules/state/run';
import { reachesParStraight } from '../search/straight-par';
import { type AimedShot, areStraight, findReleases, measureFans } from './aimed-shots';
import { PaceMeter, type Pacing } from './pacing';
import { Playback } from './playback';
import { measureShotRoom, type ShotMeasure, turningTime, watchShots, windowOf } from './shot-room';

/** Degrees. A wider fan is given as this. */
const WIDEST_FAN = 20;

export interface LevelMeasure extends Pacing {
  readonly level: string;
  readonly kind: LevelKind;
  readonly par: number;
  readonly strokes: number;
  /** Whether shots pointed straight at stars reach par. */
  readonly straightPar: boolean;
  /** Degrees: the least fan of the run's aimed shots. */
  readonly narrowest: number;
  readonly seconds: number;
  readonly formations: number;
  readonly enemies: number;
  readonly coins: number;
  /** The least of the shots' timings and fans, in ms. */
  readonly tightest: number;
  /** A gallery has one of `shots` for each formation. Any other level has one of `fans` for each shot. */
  readonly shots: readonly ShotMeasure[];
  readonly fans: readonly AimedShot[];
}

/** Degrees: the least fan of a run's aimed shots, up to `widest`. */
export function narrowestShot(level: Level, { inputs }: RunReplay, widest = WIDEST_FAN): number {
  const playback = new Playback(createRun(level), inputs);
  const fans = measureFans(playback, findReleases(playback, createRun(level)), widest);
  return Math.min(widest, ...fans.map(({ fan }) => fan));
}

export function measureRun(level: Level, { inputs }: RunReplay): LevelMeasure {
  const played = createRun(level);
  const enemies = played.rows(Enemy).length;
  const meter = new PaceMeter();
  const scoring = watchShots(played);
  const playback = new Playback(createRun(level), inputs);
  const releases = findReleases(playback, played, () => {
    meter.note(played);
    scoring.note();
  });
  const { strokes, coins, counted } = played.resource(Run);
  if (counted < level.total) throw new Error(`${level.id}: its replay does not count every formation. Solve it again.`);
  const shots = level.kind === 'gallery' ? measureShotRoom(level, playback, played, scoring.shots) : [];
  const fans = level.kind === 'gallery' ? [] : measureFans(playback, releases, WIDEST_FAN);
  const narrowest = Math.min(WIDEST_FAN, ...[...shots, ...fans].map(({ fan = Infinity }) => fan));
  return {
    level: level.id,
    kind: level.kind,
    par: level.par,
    strokes,
    // Only a chamber is small enough to search. Elsewhere each shot is tried from where the run takes it.
    straightPar:
      level.kind === 'chamber' ? reachesParStraight(level) : strokes <= level.par && areStraight(playback, releases),
    narrowest,
    ...meter.pacing,
    seconds: Math.round(inputs.length * TICK_SECONDS),
    formations: level.total,
    enemies,
    coins,
    tightest: Math.round(level.kind === 'gallery' ? Math.min(...shots.map(windowOf)) : turningTime(narrowest)),
    shots,
    fans,
  };
}

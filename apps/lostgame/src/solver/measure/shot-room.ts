// How much room for error each shot of a gallery leaves. At each shot of a run it tries the same one from
// further aside, sooner and later, and aimed off, on the real simulation.

import { Body, type Entity, NO_ENTITY, Position, Terrain, TICK_SECONDS, type World } from '@lostgame/engine';
import { ballInReach } from '../../rules/hero/aim';
import { Aim } from '../../rules/hero/aim-steering';
import type { Level } from '../../rules/level/level';
import { SkillUsed } from '../../rules/skills/skill';
import { BallKnocked } from '../../rules/state/flight';
import { Hero, heroOf } from '../../rules/state/hero';
import { pipOf } from '../../rules/state/pip';
import { Formation, FormationCounted } from '../../rules/things/formation-state';
import { AIM, HERO, TILE } from '../../rules/tuning';
import { isAiming, predict, predictions, spanOf, wouldMeet } from '../aiming';
import { entitiesWith } from '../places';
import type { Technique } from '../route';
import { type ShotGoal, scoreGoal, shotSucceeds } from '../shot-goals';
import { canBegin, castBolt, isBoltTimed, pullIn } from '../techniques';
import type { Playback } from './playback';

/** The room for error in the shot that scored one formation. Each figure stops at its entry in `MEASURE_CAPS`. */
export interface ShotMeasure {
  readonly formation: number;
  readonly by: Technique;
  /** The width of ground that it can be taken from, in tiles; 0 from the air. */
  readonly standing: number;
  /** The time in which it must be taken, in ms; undefined if it can wait. */
  readonly timing: number | undefined;
  /** The fan of directions that score, in degrees; undefined for a Bolt or a pull, which are not aimed. */
  readonly fan: number | undefined;
}

const MEASURE_CAPS = { tiles: 2, ticks: 60, steps: 60 };
const SIDE_STEP = 4;
const TICK_MS = 1000 * TICK_SECONDS;

/**
 * Ticks are those of the run just before the input that began the technique, and the one that let the shot go.
 * Nothing is let go when Magnet pulls a formation into a star.
 */
interface Shot {
  readonly by: 'aim' | 'bolt' | 'magnet';
  readonly cue: Entity;
  readonly began: number;
  readonly released: number | undefined;
}

/** Finds, for each formation, the last shot before it was counted. Call `note` after each tick of the run. */
export function watchShots(world: World): { shots: ReadonlyMap<Entity, Shot>; note: () => void } {
  const shots = new Map<Entity, Shot>();
  const hero = world.get(heroOf(world), Hero);
  let cast = { skill: '', tick: 0, target: NO_ENTITY };
  let lastFree = 0;
  let last: Shot | undefined;
  world.on(SkillUsed, ({ skill }) => {
    cast = { skill, tick: world.tick - 1, target: NO_ENTITY };
  });
  world.on(BallKnocked, ({ entity: cue, by }) => {
    const released = world.tick - 1;
    if (by === 'bolt') last = { by, cue, began: cast.tick, released };
    else if (by === 'shot' && cast.target === cue) last = { by: 'magnet', cue, began: cast.tick, released };
    else if (by === 'shot') last = { by: 'aim', cue, began: lastFree, released };
  });
  world.on(FormationCounted, ({ entity: cue }) => {
    const pulled = hero.action === 'magnet' && cast.target === cue;
    const shot: Shot | undefined = pulled ? { by: 'magnet', cue, began: cast.tick, released: undefined } : last;
    if (shot) shots.set(cue, shot);
  });
  const note = (): void => {
    if (hero.action === 'free') lastFree = world.tick;
    if (hero.action === 'magnet') cast.target = world.get(heroOf(world), Aim).target;
  };
  return { shots, note };
}

/** How many whole steps round 0 pass a test. */
function spread(max: number, passes: (offset: number) => boolean): number {
  const [low, high] = spanOf(max, passes) ?? [0, -1];
  return high - low + 1;
}

class ShotMeasurer {
  constructor(private readonly playback: Playback) {}

  measure(wanted: Entity, { by, cue, began, released }: Shot): Omit<ShotMeasure, 'formation'> {
    const { world, pilot } = this.playback;
    const goal = scoreGoal(world, wanted, cue);
    const body = world.get(heroOf(world), Body);
    this.playback.seek(began);
    const timed = by === 'bolt' && isBoltTimed(world, cue);
    const airborne = !body.grounded;
    const steady = !airborne && !world.isAlive(body.ground);
    const places = steady
      ? spread((MEASURE_CAPS.tiles * TILE) / SIDE_STEP + 1, (n) => this.fromAside(began, n, by, goal))
      : 0;
    const standing = (Math.max(0, places - 1) * SIDE_STEP) / TILE;
    const moments =
      standing >= 1 && !timed ? Infinity : spread(MEASURE_CAPS.ticks, (n) => this.atTick(began, n, by, goal));
    const timings = [moments];
    let fan: number | undefined;
    if (by !== 'bolt' && released !== undefined) {
      this.playback.seek(released);
      const { direction, power } = world.get(heroOf(world), Aim);
      const scores = (off: number): boolean => {
        const prediction = predict(world, { ...goal, power }, direction + off);
        return prediction === 'good' || (prediction !== 'bad' && wouldMeet(pilot, goal, direction + off));
      };
      fan = (spread(MEASURE_CAPS.steps, scores) * 360) / AIM.steps;
      if (predict(world, { ...goal, power }, direction) === 'timed') {
        timings.push(spread(MEASURE_CAPS.ticks, (n) => this.releasedAt(released, n, direction, goal)));
      }
    }
    const ticks = Math.min(...timings);
    const timing = ticks === Infinity ? undefined : Math.round(ticks * TICK_MS);
    return { by: cue === pipOf(world) ? 'pip' : by === 'aim' && airborne ? 'air' : by, standing, timing, fan };
  }

  private works(by: Shot['by'], goal: ShotGoal): boolean {
    const { world, pilot } = this.playback;
    // Pip is always at hand, so only the fan limits his shot.
    if (goal.cue === pipOf(world)) return true;
    if (!canBegin(by === 'aim' ? 'air' : by, world, goal.cue)) return false;
    if (by === 'bolt') return castBolt(pilot, goal.cue) && shotSucceeds(pilot, goal);
    if (by === 'aim') return true;
    pullIn(pilot);
    if (goal.isMet()) return true;
    const promising = predictions(world, goal).filter((prediction) => prediction === 'good' || prediction === 'timed');
    return ballInReach(world, heroOf(world)) === goal.cue && promising.length > 1;
  }

  private fromAside(tick: number, steps: number, by: Shot['by'], goal: ShotGoal): boolean {
    this.playback.seek(tick);
    const terrain = this.playback.world.resource(Terrain);
    const at = this.playback.world.get(heroOf(this.playback.world), Position);
    const x = at.x + steps * SIDE_STEP;
    const half = HERO.width / 2 - 0.01;
    const floors = [x - half, x + half].map((side) => terrain.floorBelow(side, at.y - TILE / 2, 3 * TILE) ?? Infinity);
    const floor = Math.min(...floors);
    if (floor === Infinity || ['spikes', 'edge'].includes(terrain.kindAt(x, floor - 1))) return false;
    Object.assign(at, { x, y: floor - HERO.height / 2 });
    return !terrain.overlapsSolid(at.x, at.y - 0.5, HERO.width, HERO.height) && this.works(by, goal);
  }

  /** Sooner follows the run; later goes on as she was moving, without the button. */
  private atTick(tick: number, late: number, by: Shot['by'], goal: ShotGoal): boolean {
    this.playback.seek(Math.max(0, tick + Math.min(0, late)));
    this.playback.pilot.hold(this.playback.pilot.input, Math.max(0, late));
    return this.works(by, goal);
  }

  private releasedAt(tick: number, late: number, direction: number, goal: ShotGoal): boolean {
    this.playback.seek(tick + Math.min(0, late));
    this.playback.pilot.hold(this.playback.pilot.input, Math.max(0, late));
    return isAiming(this.playback.world) && wouldMeet(this.playback.pilot, goal, direction);
  }
}

/** The ms that the finest turn takes to cross a fan. */
export function turningTime(degrees: number): number {
  return (degrees / 360) * AIM.steps * TICK_MS;
}

export function windowOf({ by, timing = Infinity, fan = Infinity }: ShotMeasure): number {
  // A jump with attack held catches a formation by itself, so that moment is not the player's to find.
  return Math.min(by === 'air' ? Infinity : timing, turningTime(fan));
}

export function isFair({ standing, timing }: ShotMeasure): boolean {
  return timing === undefined ? standing >= 1 : timing >= 150;
}

/** `playback` is of a perfect run, which `played` has been through, and in which `watchShots` has `found` the shots. */
export function measureShotRoom(
  level: Level,
  playback: Playback,
  played: World,
  found: ReadonlyMap<Entity, Shot>,
): ShotMeasure[] {
  const measurer = new ShotMeasurer(playback);
  return entitiesWith(played, Formation).map((formation, index): ShotMeasure => {
    const shot = found.get(formation);
    if (!shot) throw new Error(`${level.id}: no shot of its replay scores formation ${index + 1}. Solve it again.`);
    return { formation: index + 1, ...measurer.measure(formation, shot) };
  });
}

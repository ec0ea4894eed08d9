// One leg of a run as a goal for the engine's search: get somewhere, in one piece, and do something there.
import type { PlayerInput } from '@lostgame/engine';
import { Body, NO_ENTITY, Platformer, Position, type WorldReader } from '@lostgame/engine';
import { type Goal, type SearchResult, search } from '@lostgame/engine/solver';
import { Enemy } from '../rules/enemies/enemy';
import { Health } from '../rules/state/health';
import { Hero, heroOf, nearHero } from '../rules/state/hero';
import { CurrentLevel, Run } from '../rules/state/run';
import { Crumbling, Shuttle } from '../rules/things/platforms';
import { HERO, TILE } from '../rules/tuning';
import { BIT, movesFrom, timedMoves } from './moves';
import type { Heuristic } from './nav-grid';
import { hasMissed, isAtRest } from './outcome';
import { type GamePilot, heldBy, type Move } from './pilot';
import { FACTS } from './things';

export interface Leg {
  readonly heuristic: Heuristic;
  done(): boolean;
  /** Moves that may finish the leg from here. */
  attempts?(): Iterable<Move>;
  /** Whether the leg can no longer be done. */
  failed?(): boolean;
  /** Whether it must meet a ball, so that the same place at another moment is another state. */
  readonly timed?: boolean;
  /** In stepped ticks. */
  readonly effort?: number;
}

/** Ticks that the solver will spend to save a point of health. */
const HEALTH_PRICE = 25;
/** And to take a coin: enough for a hop, too little for a detour. */
const COIN_PRICE = 16;

/** In stepped ticks, for a level of a screen or two. */
const CHAMBER_EFFORT = 120_000;

export function isCleared(world: WorldReader): boolean {
  const { phase } = world.resource(Run);
  return phase === 'cleared' || phase === 'won';
}

/** Whether she stands where the next leg can begin. */
export function isSettled(world: WorldReader): boolean {
  const { grounded, ground } = world.get(heroOf(world), Body);
  return grounded && !world.has(ground, Crumbling) && world.get(heroOf(world), Hero).action !== 'hurt';
}

function surroundings(world: WorldReader): string {
  const enemy = nearHero(world, Enemy, 4 * TILE);
  const fight = enemy ? `${world.get(enemy, Health).points}@${Math.floor(world.time / 30)}` : '';
  return [fight, world.rows(Enemy).length, ...FACTS.map((facts) => facts.key?.(world))].join();
}

export function travel(pilot: GamePilot, leg: Leg): SearchResult {
  const { world } = pilot;
  const hero = heroOf(world);
  const at = (): { x: number; y: number } => world.get(hero, Position);
  const { kind, total } = world.resource(CurrentLevel);
  const isGallery = kind === 'gallery';
  // A ball in flight may win a chamber while she is on her way. Leaving early by its lift is no such win.
  const done = (): boolean => leg.done() || (!isGallery && isCleared(world) && world.resource(Run).counted === total);
  const goal: Goal<PlayerInput> = {
    reached: done,
    estimate(): number {
      if (world.get(hero, Hero).action === 'fallen' || world.get(hero, Health).points <= 0) return Infinity;
      if (hasMissed(world)) return Infinity;
      if (done()) return 0;
      return world.resource(Run).phase !== 'playing' || leg.failed?.() ? Infinity : leg.heuristic();
    },
    moves: (): Move[] => [...(leg.attempts?.() ?? []), ...movesFrom(pilot), ...(leg.timed ? timedMoves(world) : [])],
    key(): string {
      const { vx, vy, grounded } = world.get(hero, Body);
      const { action, ticks } = world.get(hero, Hero);
      const { dashReady } = world.get(hero, Platformer);
      const busy = action === 'free' ? '' : `${action}${ticks >> 2}`;
      const motion = [Math.round(vx / 120), grounded ? 'g' : Math.round(vy / 90), vy < 0 && heldBy(pilot) & BIT.jump];
      const place = [Math.round(at().x / 7), Math.round(at().y / 7)];
      const moment = leg.timed && !isAtRest(world) ? world.time >> 4 : '';
      return `${place},${moment},${motion},${dashReady},${busy},${world.get(hero, Health).points},${surroundings(world)}`;
    },
    area(): number {
      const cell = Math.floor(at().y / (2 * TILE)) * 10_000 + Math.floor(at().x / (2 * TILE));
      // Tries made while the platform was away must not count against those made once it is in.
      const platformIn = nearHero(world, Shuttle, 4 * TILE) !== NO_ENTITY;
      return 4 * cell + 2 * Number(platformIn) + Number(world.get(hero, Body).grounded);
    },
    penalty: (): number =>
      (HERO.health - world.get(hero, Health).points) * HEALTH_PRICE - world.resource(Run).coins * COIN_PRICE,
  };
  return search(pilot, goal, { effort: leg.effort ?? (isGallery ? undefined : CHAMBER_EFFORT) });
}

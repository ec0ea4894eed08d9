// The Sun's attacks: beams from its hollow to the rock, and flares that burst where she stood.
import {
  atan2,
  clamp,
  cos,
  defineComponent,
  defineEvent,
  hypot,
  type Point,
  Position,
  sin,
  Terrain,
} from '@lostgame/engine';
import { heroOf } from '../../state/hero';
import { hurtHero } from '../fight';
import { WARNING_TICKS, warnLane } from '../warning';
import type { Duel } from './body';
import { type Attack, PATTERNS } from './patterns';

/** Pixels: half a beam's width, and a flare's radius. */
const RADIUS = { beam: 11, flare: 28 };
/** Pixels from her centre that a strike must keep. It is less than half her height, so a near miss is a miss. */
const HERO_REACH = 5;
/** Pixels: longer than any line across the arena. */
const BEAM_LENGTH = 800;
/** Ticks from a wound, or from the start of a phase, to the first salvo. */
const FIRST_SALVO = 50;
/** Ticks for which a strike hurts. */
export const STRIKE_TICKS = 20;

/** Shaped as its `Warning` is. It hurts from `WARNING_TICKS` on. */
export const Strike = defineComponent('Strike', { toX: 0, toY: 0, radius: 0, ticks: 0, isBeam: false });

/** The place is a flare's middle, or where a beam meets the rock. */
export const StrikeBegan = defineEvent<Point & { readonly isBeam: boolean }>('StrikeBegan');

function beamEnd({ world, at }: Duel, hero: Point, degrees: number): Point {
  const angle = atan2(hero.y - at.y, hero.x - at.x) + (degrees * Math.PI) / 180;
  const [x, y] = [at.x + cos(angle) * BEAM_LENGTH, at.y + sin(angle) * BEAM_LENGTH];
  return world.resource(Terrain).raycast(at.x, at.y, x, y) ?? { x, y };
}

function announce(duel: Duel, [kind, , aside]: Attack): void {
  const { world, at } = duel;
  const hero = world.get(heroOf(world), Position);
  const isBeam = kind === 'beam';
  const to = isBeam ? beamEnd(duel, hero, aside) : { x: hero.x + aside, y: hero.y };
  const { x, y } = isBeam ? at : to;
  warnLane(world, { x, y }, to, RADIUS[kind]);
  world.spawn(Position({ x, y }), Strike({ toX: to.x, toY: to.y, radius: RADIUS[kind], isBeam }));
}

function distanceTo(point: Point, from: Point, toX: number, toY: number): number {
  const [dx, dy] = [toX - from.x, toY - from.y];
  const along = clamp(((point.x - from.x) * dx + (point.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return hypot(from.x + dx * along - point.x, from.y + dy * along - point.y);
}

/** While she `isAloft` among the stars, nothing is aimed at her and nothing hurts her. */
export function strike(duel: Duel, isAloft: boolean): void {
  const { world, boss, sun, difficulty } = duel;
  const hero = world.get(heroOf(world), Position);
  world.each([Strike, Position], (blow, from, entity) => {
    const age = ++blow.ticks - WARNING_TICKS;
    if (boss.state !== 'fight' || age >= STRIKE_TICKS) {
      world.despawn(entity);
      return;
    }
    if (age === 0) world.emit(StrikeBegan, { x: blow.toX, y: blow.toY, isBeam: blow.isBeam });
    const isHit = age >= 0 && distanceTo(hero, from, blow.toX, blow.toY) <= blow.radius + HERO_REACH;
    if (isHit && !isAloft) hurtHero(duel, blow.toX);
  });
  if (boss.state !== 'fight' || isAloft) return;
  const { period, salvos } = PATTERNS[difficulty];
  for (const attack of salvos[boss.phase]) if (sun.ticks % period === FIRST_SALVO + attack[1]) announce(duel, attack);
}

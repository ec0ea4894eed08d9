// Where on the screen a panel hides least.
import { Ball, hypot, Position, Terrain, type WorldReader } from '@lostgame/engine';
import { isOverEdge } from '../../rules/state/edge';
import { heroOf } from '../../rules/state/hero';
import { CurrentLevel } from '../../rules/state/run';
import { Orbit, Star } from '../../rules/things/star-state';
import { FORMATION, HERO, STAR, TILE } from '../../rules/tuning';
import { SCREEN } from '../camera/framing';

/** A rectangle of the screen. */
export interface Place {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** The part of the world that is on screen, by its top left. */
interface Sight {
  readonly left: number;
  readonly top: number;
  readonly zoom?: number;
  /** The points of the aim line, while she aims. */
  readonly path?: readonly number[];
}

/** What it costs to cover each thing. */
export const COST = { hero: 1000, target: 100, way: 10 };
/** Pixels from the hero's middle to beyond her pickaxe, and from a star's to beyond its rays. */
const HERO_REACH = 24;
const STAR_REACH = STAR.coreRadius + 8;
/** Tiles behind and ahead of the screen's middle in which low ground is her way. */
const WAY = { from: -7, to: 12 };

function covers(place: Place, sight: Sight, x: number, y: number, reach: number): boolean {
  const { zoom = 1 } = sight;
  const gapX = Math.abs((x - sight.left) * zoom - place.left - place.width / 2) - place.width / 2;
  const gapY = Math.abs((y - sight.top) * zoom - place.top - place.height / 2) - place.height / 2;
  return hypot(Math.max(gapX, 0), Math.max(gapY, 0)) < reach * zoom;
}

/** Whether ground that she could walk on lies at the bottom of the screen. */
function wayRunsLow(world: WorldReader, sight: Sight, place: Place): boolean {
  const terrain = world.resource(Terrain);
  const { zoom = 1 } = sight;
  const top = sight.top + place.top / zoom - TILE;
  for (let tile = WAY.from; tile <= WAY.to; tile++) {
    const x = sight.left + SCREEN.width / zoom / 2 + tile * TILE;
    if (!terrain.isSolidAt(x, top) && terrain.floorBelow(x, top, place.height + 2 * TILE) !== undefined) return true;
  }
  return false;
}

/** Whether the edge of space is behind a place. It is a danger to her and a goal for her shot. */
function hidesEdge(world: WorldReader, sight: Sight, { left, top, width, height }: Place): boolean {
  const { zoom = 1 } = sight;
  for (let x = left; x <= left + width; x += TILE)
    if (isOverEdge(world, sight.left + x / zoom, sight.top + (top + height) / zoom)) return true;
  return false;
}

/** In a chamber or an arena all of the air matters, and the floor under her feet is the best place. */
function isRoom(world: WorldReader): boolean {
  return world.resource(CurrentLevel).kind !== 'gallery';
}

/** The cost of the hero, stars and formations that are behind a place now. */
export function hiddenBy(world: WorldReader, sight: Sight, place: Place): number {
  const hero = world.get(heroOf(world), Position);
  const { x, y } = world.columns(Position);
  const { ghost } = world.columns(Ball);
  let cost = covers(place, sight, hero.x, hero.y, isRoom(world) ? HERO.height / 3 : HERO_REACH) ? COST.hero : 0;
  for (const row of world.rows(Star)) if (covers(place, sight, x[row], y[row], STAR_REACH)) cost += COST.target;
  for (const row of world.rows(Ball))
    if (!ghost[row] && covers(place, sight, x[row], y[row], FORMATION.radius + 2)) cost += COST.target;
  return cost;
}

/** What a place hides now, what will come round behind it, and the way that it is in. */
export function costOf(world: WorldReader, sight: Sight, place: Place, pointsDown: boolean): number {
  let cost = hiddenBy(world, sight, place);
  const { x, y, radius } = world.columns(Orbit);
  for (const row of world.rows(Orbit))
    if (covers(place, sight, x[row], y[row], radius[row] + STAR_REACH)) cost += COST.target;
  if (place.top < SCREEN.height / 2) return cost;
  if (isRoom(world)) return hidesEdge(world, sight, place) ? cost + COST.way : cost;
  // While she aims, the way ahead is the shot's.
  const { path, zoom = 1 } = sight;
  const low = path
    ? (path[path.length - 1] - sight.top) * zoom > place.top - 2 * TILE
    : wayRunsLow(world, sight, place);
  return pointsDown || low || hidesEdge(world, sight, place) ? cost + COST.way : cost;
}

/** The first of the places that cost least. */
export function bestPlace<Kind extends Place>(
  world: WorldReader,
  sight: Sight,
  places: readonly Kind[],
  pointsDown: boolean,
): Kind {
  let best = places[0];
  let least = Infinity;
  for (const place of places) {
    const cost = costOf(world, sight, place, pointsDown);
    if (cost >= least) continue;
    best = place;
    least = cost;
  }
  return best;
}

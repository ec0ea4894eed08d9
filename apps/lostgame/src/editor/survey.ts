// Tries a plan out with the game's own rules. It gives a world to draw, even of a level that cannot be played yet,
// and says what stands in the way of playing.

import { Body, type MapObject, spawnObjects, Terrain, type World } from '@lostgame/engine';
import { checkBodyLimits, checkFileLimits, checkThingLimits } from '../links/level-limits';
import { LimitError } from '../links/limits';
import { Aim } from '../rules/hero/aim-steering';
import { Swing } from '../rules/hero/swing';
import { assemble, faultOf, needsLift, SINGLE_KINDS } from '../rules/level/compile';
import type { Level } from '../rules/level/level';
import type { LevelFile } from '../rules/level/schema';
import { createEmptyRun, PLACEABLE, VOCABULARY } from '../rules/run/create-run';
import { Health } from '../rules/state/health';
import { begin, Hero, heroOf } from '../rules/state/hero';
import { start } from '../rules/things/start';
import { TILE } from '../rules/tuning';
import { type Cell, contains, wholeArea } from './cells';
import { layOut, PLAN_FILE, type Plan, type PlanThing } from './plan';
import { centreOf, withThing } from './things';

export type ThingFault = 'rock' | 'outside' | 'tooMany' | 'tooNear' | 'overlap' | 'unfit';

export type Problem =
  | { readonly reason: ThingFault; readonly thing: PlanThing }
  | { readonly reason: 'missing'; readonly kind: string }
  | { readonly reason: 'limit'; readonly error: LimitError }
  | { readonly reason: 'skill'; readonly name: string }
  | { readonly reason: 'pass' | 'landmark' };

export interface Survey {
  readonly level: Level;
  /** At its first tick, without the things that have a problem. It is for looking at, and is never stepped. */
  readonly world: World;
  /** False if the world's hero only stands in for a missing one, far outside the level. */
  readonly hasHero: boolean;
  /** The level can be played if there is none. */
  readonly problems: readonly Problem[];
}

/** How the rules word each fault. Any other is `unfit`. */
const FAULTS: readonly (readonly [RegExp, ThingFault])[] = [
  [/overlaps rock/, 'rock'],
  [/outside the/, 'outside'],
  [/at most|only one/, 'tooMany'],
  [/apart/, 'tooNear'],
  [/stands in/, 'overlap'],
];

/** The rules let these stand in rock, but no level could be won then. */
const NEED_AIR = ['start', 'lift', 'star'];
const SPAWNERS = PLACEABLE.map(({ spawner }) => spawner);

/** A quarter of a cell each way, and then half: enough for a thing that is a little larger than its cell. */
const NUDGES: readonly Cell[] = [0.25, 0.5].flatMap((by): Cell[] =>
  [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ].map(([x, y]) => [x * by, y * by]),
);

function spawn(world: World, level: Level, object: MapObject): ThingFault | undefined {
  const layers = level.map.layers.map((layer) => (layer.type === 'objects' ? { ...layer, objects: [object] } : layer));
  let message = faultOf(object, level, VOCABULARY);
  try {
    if (!message) spawnObjects(world, { ...level.map, layers }, SPAWNERS);
  } catch (error) {
    message = String(error);
  }
  return message === undefined ? undefined : (FAULTS.find(([words]) => words.test(message))?.[1] ?? 'unfit');
}

/** A thing that fails may leave parts of itself behind, so the world is made again without it. */
function populate(level: Level, faults: Map<MapObject, ThingFault>): World {
  const world = createEmptyRun(level);
  const known = faults.size;
  for (const object of level.things) {
    const fault = faults.has(object) ? undefined : spawn(world, level, object);
    if (fault) faults.set(object, fault);
  }
  return faults.size > known ? populate(level, faults) : world;
}

/** Views look for a hero, so there is always one. She stands at ease, without the shield that she arrives in. */
function poseHero(world: World, hasHero: boolean): void {
  const away = { id: 0, name: '', kind: 'start', shape: 'point', x: -1e5, y: -1e5, width: 0, height: 0 } as const;
  if (!hasHero) start.spawner.spawn(world, { ...away, rotation: 0, visible: true, properties: {} }, {} as never);
  const hero = heroOf(world);
  world.add(hero, Swing(), Aim());
  begin(world.get(hero, Hero), 'free');
  world.get(hero, Body).grounded = true;
  world.get(hero, Health).invincibleTicks = 0;
}

/** Whether a ball could leave the level by its edge tiles, its sides or its floor. */
function hasEdge({ rows }: Level): boolean {
  const border = rows.map((line) => line[0] + line.at(-1)).join('') + rows.at(-1);
  return /[^#I]/.test(border) || rows.some((line) => line.includes('~'));
}

function missingFrom(level: Level): string[] {
  const has = (kind: string): boolean => level.things.some((thing) => thing.kind === kind);
  const countsAtEdge = level.rule !== 'star' && hasEdge(level);
  const isMissing = {
    start: !has('start'),
    formation: level.total === 0,
    star: level.rule !== 'edge' && !has('star') && !countsAtEdge,
    edge: level.rule === 'edge' && !countsAtEdge,
    lift: needsLift(level) && !has('lift'),
  };
  return Object.entries(isMissing).flatMap(([kind, missing]) => (missing ? [kind] : []));
}

/** The first of a link's limits that is passed. The level is not parsed or spawned again, so each edit can afford it. */
function limitProblems(file: LevelFile, level: Level, world: World): Problem[] {
  try {
    checkFileLimits(file, level.difficulty);
    checkThingLimits(level);
    checkBodyLimits(world);
    return [];
  } catch (error) {
    if (error instanceof LimitError) return [{ reason: 'limit', error }];
    throw error;
  }
}

/** In the order of the settings' fields. */
function settingProblems({ skills, landmark, rows, pass, total }: Level): Problem[] {
  const problems: Problem[] = [];
  if (landmark && !contains(wholeArea(rows), landmark.at)) problems.push({ reason: 'landmark' });
  for (const name of skills) if (!VOCABULARY.skills.includes(name)) problems.push({ reason: 'skill', name });
  if (total > 0 && pass > total) problems.push({ reason: 'pass' });
  return problems;
}

function assemblePlan(plan: Plan): { file: LevelFile; level: Level; spawned: PlanThing[] } {
  const { file, spawned } = layOut(plan);
  return { file, level: assemble(file, { file: PLAN_FILE }, VOCABULARY), spawned };
}

/** Throws only if the terrain has no cells, or a character that means nothing. */
export function survey(plan: Plan): Survey {
  const { file, level, spawned } = assemblePlan(plan);
  const faults = new Map<MapObject, ThingFault>();
  for (const single of SINGLE_KINDS) {
    for (const extra of level.things.filter(({ kind }) => kind === single).slice(1)) faults.set(extra, 'tooMany');
  }
  const world = populate(level, faults);
  const hasHero = level.things.some((object) => object.kind === 'start' && !faults.has(object));
  poseHero(world, hasHero);

  // A star may circle a rock.
  const isBuried = ({ kind, x, y, properties }: MapObject): boolean =>
    NEED_AIR.includes(kind) &&
    !properties.orbit &&
    '#I'.includes(level.rows[Math.floor(y / TILE)][Math.floor(x / TILE)]);
  const ofThings = level.things.flatMap((object, index): Problem[] => {
    const reason = faults.get(object) ?? (isBuried(object) ? 'rock' : undefined);
    return reason ? [{ reason, thing: spawned[index] }] : [];
  });
  const problems = [
    // A faulty thing's sizes and counts may be nonsense, so the limits wait until it is mended.
    ...(ofThings.length > 0 ? ofThings : limitProblems(file, level, world)),
    ...missingFrom(level).map((kind): Problem => ({ reason: 'missing', kind })),
    ...settingProblems(level),
  ];
  return { level, world, hasHero, problems };
}

/** Moves a thing that only grazes rock, as a formation does in the cell above a floor, just clear of it. */
export function nudgeClear(plan: Plan, index: number): Plan {
  const thing = plan.things[index];
  const { level } = assemblePlan({ ...plan, things: [thing] });
  const world = createEmptyRun(level);
  const [object] = level.things;
  if (world.resource(Terrain).isSolidAt(object.x, object.y) || spawn(world, level, object) !== 'rock') return plan;
  const moved = ([dx, dy]: Cell): PlanThing => ({ ...thing, at: [thing.at[0] + dx, thing.at[1] + dy] });
  const nudge = NUDGES.find(
    ([dx, dy]) =>
      contains(wholeArea(plan.rows), centreOf(moved([dx, dy]))) &&
      !spawn(world, level, { ...object, x: object.x + dx * TILE, y: object.y + dy * TILE }),
  );
  return nudge ? withThing(plan, index, moved(nudge)) : plan;
}

/** Equal for two levels that play alike, whatever their names, looks, backdrops and pars. */
export function playKey({ kind, difficulty, rule, pass, skills, canDash, canWallJump, rows, things }: Level): string {
  const terrain = rows.map((line) => line.replaceAll('.', ' '));
  const placed = things.map((thing) => [thing.kind, thing.x, thing.y, Object.entries(thing.properties).sort()]);
  return JSON.stringify([kind, difficulty, rule, pass, skills, canDash, canWallJump, terrain, placed]);
}

// The sprites of a level's things at its first tick. A thing shows its icon, unless its place or its parts come from
// the simulation.
import { Attractor, Platform, Position, RigidBody, type Sheet, type WorldReader } from '@lostgame/engine';
import type { Level } from '../../../src/rules/level/level';
import { createRun, PLACEABLE } from '../../../src/rules/run/create-run';
import { Gate } from '../../../src/rules/things/gate';
import { Ice } from '../../../src/rules/things/ice';
import { Mirror } from '../../../src/rules/things/mirror';
import { MOSS_DEPTH, MOSS_SIDES, Moss } from '../../../src/rules/things/moss';
import { Ore } from '../../../src/rules/things/ore';
import { Plate } from '../../../src/rules/things/plate-state';
import { Crumbling, Shuttle } from '../../../src/rules/things/platforms';
import { Plank, Prop, SeeSaw } from '../../../src/rules/things/props';
import { Rift } from '../../../src/rules/things/rift';
import { Updraft } from '../../../src/rules/things/updraft';
import { TILE } from '../../../src/rules/tuning';

/** A frame of an atlas, with its pivot on (x, y). */
export interface PlacedSprite {
  readonly tag: string;
  readonly x: number;
  readonly y: number;
  readonly phase?: number;
  readonly flipX?: boolean;
  readonly quarterTurns?: number;
}

const FROM_WORLD = [
  'bridge',
  'seesaw',
  'crate',
  'boulder',
  'moving',
  'crumbling',
  'gate',
  'ice',
  'updraft',
  'star',
  'ore',
  'moss',
  'mirror',
  'rift',
  'plate',
];
const MOSS_TURNS = { floor: 0, left: 1, roof: 2, right: 3 };
/** A pivot this near the bottom of its frame is at the thing's feet. In pixels. */
const FEET_MARGIN = 3;

/** The middles of the tiles that make up a length. */
function along(middle: number, length: number): number[] {
  return Array.from({ length: Math.round(length / TILE) }, (_, index) => middle - length / 2 + (index + 0.5) * TILE);
}

function partsOf(world: WorldReader): PlacedSprite[] {
  const parts: PlacedSprite[] = [];
  const put = (tag: string, x: number, y: number): void => void parts.push({ tag, x, y });
  world.each([Plank, Position], (_, { x, y }) => put('bridge/plank', x, y));
  world.each([SeeSaw, Position], (_, { x, y }) => {
    for (const tag of ['seesaw/beam', 'seesaw/pivot']) put(tag, x, y);
  });
  world.each([Prop, RigidBody, Position], ({ kind }, _, { x, y }) => put(kind, x, y));
  world.each([Shuttle, Platform, Position], (_, { width, height }, { x, y }) => {
    for (const at of along(x, width)) put('moving/middle', at, y - height / 2);
  });
  world.each([Crumbling, Platform, Position], (_, { width, height }, { x, y }) => {
    for (const at of along(x, width)) put('crumbling/whole', at, y - height / 2);
  });
  world.each([Gate, Position], ({ width, height }, { x, y }) => {
    for (const left of along(x, width)) for (const top of along(y, height)) put('gate/segment', left, top);
  });
  world.each([Ice, Position], ({ width, height }, { x, y }) => {
    for (const left of along(x, width)) for (const top of along(y, height)) put('ice/pane-0', left, top);
  });
  world.each([Updraft, Position], ({ width, height }, { x, y }) => {
    for (const at of along(x, width)) {
      put('updraft/vent', at, y);
      for (let up = TILE; up < height; up += 2 * TILE) put('updraft/streak', at, y - up);
    }
  });
  return parts;
}

function targetsOf(world: WorldReader): PlacedSprite[] {
  const targets: PlacedSprite[] = [];
  const put = (tag: string, x: number, y: number, quarterTurns = 0): void =>
    void targets.push({ tag, x, y, quarterTurns });
  world.each([Ore, Position], (_, { x, y }) => put('ore/0', x, y));
  world.each([Mirror, Position], ({ eighths }, { x, y }) => put(`mirror/${eighths}`, x, y));
  world.each([Rift, Position], (_, { x, y }) => put('rift-mouth/idle', x, y));
  world.each([Plate, Position], ({ width }, { x, y }) => {
    for (const at of along(x, width)) put('plate/up', at, y);
  });
  world.each([Moss, Position], ({ side, length }, { x, y }) => {
    const [toX, toY] = MOSS_SIDES[side].map((to) => (to * MOSS_DEPTH) / 2);
    for (const at of along(0, length * TILE)) put('moss/0', x + (toX || at), y + (toY || at), MOSS_TURNS[side]);
  });
  return targets;
}

/** `parts` take the level's light, and `icons` and the `rings` round stars are at full brightness. */
export function thingSprites(
  level: Level,
  sheetOf: (tag: string) => Sheet,
): { parts: PlacedSprite[]; icons: PlacedSprite[]; rings: Record<'x' | 'y' | 'radius', number>[] } {
  const icons = level.things.flatMap(({ kind, x, y }) => {
    const tag = PLACEABLE.find((thing) => thing.kind === kind)?.icon;
    if (!tag || FROM_WORLD.includes(kind)) return [];
    const { offsetY, height } = sheetOf(tag).frame(tag);
    return [{ tag, x, y: offsetY + height <= FEET_MARGIN ? y + TILE / 2 : y }];
  });
  const world = createRun(level);
  const rings: Record<'x' | 'y' | 'radius', number>[] = [];
  world.each([Attractor, Position], ({ radius }, { x, y }) => {
    icons.push({ tag: 'star/dark', x, y });
    rings.push({ x, y, radius });
  });
  return { parts: partsOf(world), icons: [...targetsOf(world), ...icons], rings };
}

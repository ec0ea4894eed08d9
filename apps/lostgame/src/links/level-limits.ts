// Counts what makes a level costly to show and to step. Each check is cheap once those before it have passed.
import { Ball, hypot, type MapObject, Platform, Position, RigidBody, type WorldReader } from '@lostgame/engine';
import { ENEMIES } from '../rules/enemies/list';
import { rigidBodiesOf } from '../rules/level/compile';
import type { Difficulty, Level } from '../rules/level/level';
import type { LevelFile } from '../rules/level/schema';
import { PLACEABLE } from '../rules/run/create-run';
import { Plank } from '../rules/things/props';
import { TILE } from '../rules/tuning';
import { checkLimit } from './limits';

const MACHINES = ['moving', 'crumbling', 'updraft', 'gate', 'ice', 'plate', 'switch', 'mirror'];
const SIZES = ['width', 'height', 'length', 'dx', 'dy', 'ring', 'orbit'];

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Before compiling, which would call a level beyond its own limits unplayable. */
export function checkFileLimits({ terrain, things, ...file }: LevelFile, difficulty: Difficulty): void {
  const rows = terrain.replace(/\n$/, '').split('\n');
  const columns = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  checkLimit('columns', columns);
  checkLimit('rows', rows.length);
  checkLimit('cells', columns * rows.length);
  const listed = [...things, ...(file[difficulty]?.things ?? [])];
  const marked = PLACEABLE.flatMap(({ mark, kind }) => (mark ? Array(terrain.split(mark).length - 1).fill(kind) : []));
  checkLimit('things', marked.length + listed.length);
  const placed = [
    ...marked.map((kind) => ({ kind, properties: {} })),
    ...listed.map(({ kind, at: _, ...properties }) => ({ kind, properties })),
  ];
  // Compiling names a count that is no number.
  const bodiesOf = (some: typeof placed): number =>
    sum(some.map((thing) => rigidBodiesOf(thing, PLACEABLE)).filter(Number.isInteger));
  // The lower limit first, so that an author who meets it is not then told of another.
  checkLimit('props', bodiesOf(placed.filter(({ kind }) => kind !== 'bridge')));
  checkLimit('bodies', bodiesOf(placed));
}

/** The size of a property's value, or undefined if this kind of thing has none by that name. */
function sizeOf({ kind, properties }: MapObject, name: string): number | undefined {
  const value = properties[name] ?? PLACEABLE.find((thing) => thing.kind === kind)?.properties[name]?.default;
  return value === undefined ? undefined : Math.abs(Number(value));
}

/** In cells: the thing itself, a platform's track, and a star's ring and orbit. */
function areaOf(thing: MapObject): number {
  const [width = 1, height = 1, length = 1, dx = 0, dy = 0, ring = 0, orbit = 0] = SIZES.map((name) =>
    sizeOf(thing, name),
  );
  const lines = (thing.kind === 'moving' ? hypot(dx, dy) : 0) + 2 * Math.PI * (ring + orbit);
  return Math.ceil(width) * Math.ceil(height) * length + Math.ceil(lines);
}

/** In cells. A line is drawn to each gate and block of ice from everything that drives it. */
function cablesOf(things: readonly MapObject[]): number {
  const wired = things.map((thing) => ({ ...thing, channel: sizeOf(thing, 'channel') }));
  const isDriven = ({ kind }: MapObject): boolean => kind === 'gate' || kind === 'ice';
  const drivers = wired.filter((thing) => thing.channel !== undefined && !isDriven(thing));
  const lengths = wired.filter(isDriven).flatMap((target) => {
    const [reach = 0, width = 0, height = 0] = ['reach', 'width', 'height'].map((name) => sizeOf(target, name));
    return drivers.map(({ kind, channel, x, y }) => {
      const cells = hypot(x - target.x, y - target.y) / TILE;
      const melts = target.kind === 'ice' && kind === 'star' && cells <= reach + width + height;
      return (target.channel ? channel === target.channel : melts) ? 1 + Math.ceil(cells) : 0;
    });
  });
  return sum(lengths);
}

export function checkThingLimits({ things }: Level): void {
  const count = (kinds: readonly string[]): number => things.filter(({ kind }) => kinds.includes(kind)).length;
  checkLimit('things', things.length);
  checkLimit('formations', count(['formation', 'iron']));
  checkLimit('stars', count(['star']));
  checkLimit('enemies', count(ENEMIES.map(({ name }) => name)));
  checkLimit('machines', count(MACHINES));
  checkLimit('area', sum(things.map(areaOf)) + cablesOf(things));
}

/** Of a run at its first tick. */
export function checkBodyLimits(world: WorldReader): void {
  const { x, y } = world.columns(Position);
  const cells = world.rows(RigidBody).map((row) => `${Math.floor(x[row] / TILE)},${Math.floor(y[row] / TILE)}`);
  checkLimit('bodies', cells.length);
  checkLimit('props', cells.length - world.rows(Plank).length);
  checkLimit('pairs', cells.length * (world.rows(Ball).length + world.rows(Platform).length));
  checkLimit('pile', Math.max(0, ...cells.map((cell) => cells.filter((other) => other === cell).length)));
}

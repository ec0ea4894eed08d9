// Counts what makes a level costly to show and to step. Each check is cheap once those before it have passed.
import { hypot, type MapObject, Position, RigidBody, type WorldReader } from '@lostgame/engine';
import { ENEMIES } from '../rules/enemies/list';
import { rigidBodiesOf } from '../rules/level/compile';
import type { Difficulty, Level } from '../rules/level/level';
import type { LevelFile } from '../rules/level/schema';
import { PLACEABLE } from '../rules/run/create-run';
import { TILE } from '../rules/tuning';
import { checkLimit } from './limits';

const MACHINES = ['moving', 'crumbling', 'updraft', 'gate', 'ice', 'plate', 'switch', 'mirror'];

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
  const bodies = [
    ...marked.map((kind) => rigidBodiesOf({ kind, properties: {} }, PLACEABLE)),
    ...listed.map(({ kind, at: _, ...properties }) => rigidBodiesOf({ kind, properties }, PLACEABLE)),
  ];
  // Compiling names a count that is no number.
  checkLimit('bodies', sum(bodies.filter(Number.isInteger)));
}

function areaOf({ kind, properties }: MapObject): number {
  const defaults = PLACEABLE.find((thing) => thing.kind === kind)?.properties;
  const size = (name: string): number => Math.abs(Number(properties[name] ?? defaults?.[name]?.default ?? 1));
  const track = kind === 'moving' ? hypot(size('dx'), size('dy')) : 0;
  return Math.ceil(size('width')) * Math.ceil(size('height')) * size('length') + Math.ceil(track);
}

export function checkThingLimits({ things }: Level): void {
  const count = (kinds: readonly string[]): number => things.filter(({ kind }) => kinds.includes(kind)).length;
  checkLimit('things', things.length);
  checkLimit('formations', count(['formation', 'iron']));
  checkLimit('stars', count(['star']));
  checkLimit('enemies', count(ENEMIES.map(({ name }) => name)));
  checkLimit('machines', count(MACHINES));
  checkLimit('area', sum(things.map(areaOf)));
}

/** Of a run at its first tick. */
export function checkPiles(world: WorldReader): void {
  const { x, y } = world.columns(Position);
  const cells = world.rows(RigidBody).map((row) => `${Math.floor(x[row] / TILE)},${Math.floor(y[row] / TILE)}`);
  checkLimit('bodies', cells.length);
  checkLimit('pile', Math.max(0, ...cells.map((cell) => cells.filter((other) => other === cell).length)));
}

// Points in pixels, and the cells that authors name them by.
import { type AnyComponent, type Entity, hypot, type Point, Position, type WorldReader } from '@lostgame/engine';
import { TILE } from '../rules/tuning';

export function distance(a: Point, b: Point): number {
  return hypot(a.x - b.x, a.y - b.y);
}

/** A copy of an entity's position, which stays as it is when the world moves on. */
export function pointOf(world: WorldReader, entity: Entity): Point {
  const { x, y } = world.get(entity, Position);
  return { x, y };
}

export function centreOf([column, row]: readonly [number, number]): Point {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

export function cellOf({ x, y }: Point): [number, number] {
  return [Math.floor(x / TILE), Math.floor(y / TILE)];
}

export function cellName(point: Point): string {
  return `[${cellOf(point).join(', ')}]`;
}

export function entitiesWith(world: WorldReader, component: AnyComponent): Entity[] {
  return world.rows(component).map((row) => world.entityAt(row));
}

/** The item whose place is nearest to a point, if any is within `range`. */
export function nearest<Item>(
  items: readonly Item[],
  placeOf: (item: Item) => Point,
  to: Point,
  range = Infinity,
): Item | undefined {
  const gap = (item: Item): number => distance(placeOf(item), to);
  return items.filter((item) => gap(item) <= range).sort((a, b) => gap(a) - gap(b))[0];
}

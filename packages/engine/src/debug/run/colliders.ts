// The outlines of everything that collides or senses, and the entity at a point.
import { type AnyComponent, type Entity, NO_ENTITY, Position, rowOf, type View, type WorldReader } from '../../core';
import { Attractor, Ball, Body, Bumper, Platform, RigidBody } from '../../physics/components';
import { terrainOf } from '../../physics/obstacles';
import { Joint } from '../../physics/rigid/components';
import { geometryOf } from '../../physics/rigid-shape';
import { HitBox, Sensor } from '../../physics/sensors';
import type { ConvexPart } from '../../physics/shape-parts';
import { BLOCK, type TerrainData } from '../../physics/terrain';

/** The colour of each kind of outline. */
export const COLLIDER_COLOURS = {
  terrain: 0xe8ecff,
  bodies: 0x5cf28a,
  platforms: 0x5cb3ff,
  balls: 0x4df0f0,
  rigid: 0xffa64d,
  sensors: 0xffe84d,
  hits: 0xff5c7a,
} as const;

export type ColliderKind = keyof typeof COLLIDER_COLOURS;

/** Takes one line, in world pixels. */
export type Pen = (kind: ColliderKind, x1: number, y1: number, x2: number, y2: number) => void;

type Area = Readonly<Record<'left' | 'top' | 'width' | 'height', number>>;

/** A box, a circle as wide as `width`, or the parts of a polygon or a compound within that box. */
export interface Collider {
  readonly kind: ColliderKind;
  readonly round: boolean;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly angle: number;
  readonly parts?: readonly ConvexPart[];
}

type Geometry = Partial<Record<'width' | 'height' | 'radius' | 'offsetX' | 'offsetY' | 'angle', number>> & {
  readonly shape?: string;
};

const KINDS: readonly (readonly [AnyComponent, ColliderKind])[] = [
  [Sensor, 'sensors'],
  [Attractor, 'sensors'],
  [Platform, 'platforms'],
  [Bumper, 'platforms'],
  [RigidBody, 'rigid'],
  [Ball, 'balls'],
  [Body, 'bodies'],
  [HitBox, 'hits'],
];

/** Pixels. A click this near an entity's position finds it, whatever its size. */
const PICK_REACH = 8;

/** An entity's colliders, where this frame draws it. */
export function collidersOf(view: View, entity: Entity): Collider[] {
  return KINDS.filter(([component]) => view.world.has(entity, component)).map(([component, kind]) => {
    const geometry: Geometry = view.world.get(entity, component as typeof Body);
    const { radius = 0, offsetX = 0, offsetY = 0, angle = 0 } = geometry;
    const round = geometry.shape === 'circle' || geometry.width === undefined;
    const measured = component === RigidBody ? geometryOf(view.world.columns(RigidBody), rowOf(entity)) : undefined;
    const { width = 0, height = 0 } = measured ?? (round ? { width: 2 * radius, height: 2 * radius } : geometry);
    return {
      kind,
      round,
      x: view.x(entity) + offsetX,
      y: view.y(entity) + offsetY,
      width,
      height,
      angle,
      parts: measured?.parts,
    };
  });
}

function outlinePart({ kind, x, y, angle }: Collider, part: ConvexPart, pen: Pen): void {
  const { radius, points } = part;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const place = (u: number, v: number): [number, number] => [x + u * cos - v * sin, y + u * sin + v * cos];
  const corner = (at: number): [number, number] => place(part.x + points[at], part.y + points[at + 1]);
  for (let at = 0; at < points.length; at += 2) pen(kind, ...corner(at), ...corner((at + 2) % points.length));
  const [centreX, centreY] = place(part.x, part.y);
  if (radius > 0)
    outline({ kind, round: true, x: centreX, y: centreY, width: 2 * radius, height: 2 * radius, angle }, pen);
}

function outline({ kind, round, x, y, width, height, angle }: Collider, pen: Pen): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const sides = round ? Math.min(48, 12 + 4 * Math.floor(Math.abs(width) / 12)) : 4;
  const corner = (index: number): [number, number] => {
    const turn = ((index + (round ? 0 : 0.5)) * 2 * Math.PI) / sides;
    const reach = round ? 0.5 : Math.SQRT1_2;
    const [across, down] = [Math.cos(turn) * width * reach, Math.sin(turn) * height * reach];
    return [x + across * cos - down * sin, y + across * sin + down * cos];
  };
  for (let index = 0; index < sides; index++) pen(kind, ...corner(index), ...corner(index + 1));
  // A spoke shows how a wheel turns.
  if (round && kind === 'rigid') pen(kind, x, y, ...corner(0));
}

function outlineTerrain({ grid, tileWidth, tileHeight }: TerrainData, area: Area, pen: Pen): void {
  const lastColumn = Math.min(grid.columns - 1, Math.floor((area.left + area.width - grid.x) / tileWidth));
  const lastRow = Math.min(grid.rows - 1, Math.floor((area.top + area.height - grid.y) / tileHeight));
  for (let row = Math.max(0, Math.floor((area.top - grid.y) / tileHeight)); row <= lastRow; row++) {
    for (let column = Math.max(0, Math.floor((area.left - grid.x) / tileWidth)); column <= lastColumn; column++) {
      const [left, top] = [grid.x + column * tileWidth, grid.y + row * tileHeight];
      for (const { points, thin } of grid.types[grid.cells[row * grid.columns + column]].pieces) {
        for (let at = 0; at < points.length; at += 2) {
          const next = (at + 2) % points.length;
          const [x1, y1, x2, y2] = [points[at], points[at + 1], points[next], points[next + 1]];
          // Corners run clockwise, so a top runs to the right.
          if (thin ? x2 <= x1 : x1 === x2 && y1 === y2) continue;
          const across = x1 === x2 ? Number(x1 === tileWidth) - Number(x1 === 0) : 0;
          const down = y1 === y2 ? Number(y1 === tileHeight) - Number(y1 === 0) : 0;
          const buried =
            (across !== 0 || down !== 0) && grid.codes[(row + down) * grid.columns + column + across] & BLOCK;
          if (!buried) pen(thin ? 'platforms' : 'terrain', left + x1, top + y1, left + x2, top + y2);
        }
      }
    }
  }
}

function anchorOf(world: WorldReader, entity: Entity, x: number, y: number): [number, number] {
  if (!world.has(entity, RigidBody) || !world.has(entity, Position)) return [x, y];
  const { angle } = world.get(entity, RigidBody);
  const at = world.get(entity, Position);
  return [at.x + x * Math.cos(angle) - y * Math.sin(angle), at.y + x * Math.sin(angle) + y * Math.cos(angle)];
}

/** Outlines the terrain's open faces, the colliders that reach into an area, and joints. */
export function outlineColliders(view: View, area: Area, pen: Pen): void {
  const { world } = view;
  const terrain = terrainOf(world, -1);
  if (terrain) outlineTerrain(terrain, area, pen);
  for (const row of world.rows(Position)) {
    for (const collider of collidersOf(view, world.entityAt(row))) {
      const reach = collider.width + collider.height;
      const seen =
        Math.abs(collider.x - area.left - area.width / 2) <= area.width / 2 + reach &&
        Math.abs(collider.y - area.top - area.height / 2) <= area.height / 2 + reach;
      if (!seen) continue;
      if (collider.parts) for (const part of collider.parts) outlinePart(collider, part, pen);
      else outline(collider, pen);
    }
  }
  world.each([Joint], ({ a, ax, ay, b, bx, by }) => {
    pen('rigid', ...anchorOf(world, a, ax, ay), ...anchorOf(world, b, bx, by));
  });
}

function contains({ round, x, y, width, height, angle }: Collider, pointX: number, pointY: number): boolean {
  const [dx, dy] = [pointX - x, pointY - y];
  if (round) return Math.hypot(dx, dy) <= width / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return Math.abs(dx * cos + dy * sin) <= width / 2 && Math.abs(dy * cos - dx * sin) <= height / 2;
}

/** Of the entities that cover a point or lie close by, the one whose position is nearest, or NO_ENTITY. */
export function entityAtPoint(view: View, x: number, y: number): Entity {
  let best = { entity: NO_ENTITY, distance: Infinity };
  view.world.each([Position], (_, entity) => {
    const distance = Math.hypot(view.x(entity) - x, view.y(entity) - y);
    if (distance >= best.distance) return;
    if (distance <= PICK_REACH || collidersOf(view, entity).some((collider) => contains(collider, x, y))) {
      best = { entity, distance };
    }
  });
  return best.entity;
}

// Questions about what is where. They write nothing, and their answers depend only on the world's state.

import { type AnyComponent, type Entity, hypot, NO_ENTITY, type WorldReader } from '../core';
import { Platform } from './components';
import { LiveTargets } from './live-targets';
import { terrainOf } from './obstacles';
import { perWorld } from './per-world';
import { type Normal, SKIN } from './shape';
import { TARGET_KINDS, type Targets } from './targets';
import type { RayHit } from './terrain';
import { expectInRange, FINITE, NOT_NEGATIVE_OR_INFINITE } from './validation';

/** Which bodies, balls and rigid bodies a query finds. */
export interface TargetFilter {
  /** It finds those whose `layer` shares a bit with this. All layers unless given. */
  readonly mask?: number;
  /** An entity to leave out, such as the one that asks. */
  readonly ignore?: Entity;
}

/** What `nearest` looks for. */
export interface NearestOptions extends TargetFilter {
  /** In pixels. No limit unless given. */
  readonly maxDistance?: number;
  /** It finds only those with this component. */
  readonly having?: AnyComponent;
}

/** What stops a ray. */
export interface RaycastOptions extends TargetFilter {
  /** With `false`, the ray passes through terrain and platforms. */
  readonly terrain?: boolean;
  /** The ray's own collision layer. Without one, it passes every tile that has a `collisionMask`, as sight does. */
  readonly layer?: number;
}

/** Where a ray stopped. */
export interface RaycastHit extends RayHit {
  /** The body, ball, rigid body or platform that it met, or NO_ENTITY for terrain. */
  readonly entity: Entity;
}

const targetsOf = /* @__PURE__ */ perWorld((world) => new LiveTargets(world, TARGET_KINDS));
const platformsOf = /* @__PURE__ */ perWorld((world) => new LiveTargets(world, [Platform]));
const found: number[] = [];
const normal: Normal = { normalX: 0, normalY: 0 };

/**
 * The bodies, then the balls, then the rigid bodies, each in row order, that are on the layers of `mask` and overlap a
 * box, given by its centre and size.
 */
export function overlapping(
  world: WorldReader,
  x: number,
  y: number,
  width: number,
  height: number,
  mask = -1,
): Entity[] {
  expectInRange('overlapping: x', x, FINITE);
  expectInRange('overlapping: y', y, FINITE);
  expectInRange('overlapping: width', width, NOT_NEGATIVE_OR_INFINITE);
  expectInRange('overlapping: height', height, NOT_NEGATIVE_OR_INFINITE);
  const targets = targetsOf(world).current(mask);
  const { broadPhase, kinds, rows } = targets;
  const count = broadPhase.query(found, x - width / 2, y - height / 2, x + width / 2, y + height / 2, mask);
  const hits: number[] = [];
  for (let i = 0; i < count; i++) if (targets.overlaps(found[i], x, y, width / 2, height / 2)) hits.push(found[i]);
  // Whatever was spawned since the targets were collected comes last among them.
  if (hits.length > 1) {
    hits.sort((a, b) => TARGET_KINDS.indexOf(kinds[a]) - TARGET_KINDS.indexOf(kinds[b]) || rows[a] - rows[b]);
  }
  for (let i = 0; i < hits.length; i++) hits[i] = targets.entityOf(hits[i]);
  return hits;
}

/** The lowest score so far, and whose it is. A tie goes to the lower row. */
class Best {
  index = -1;

  constructor(
    private readonly targets: Targets,
    private readonly ignore: Entity,
    public score: number,
  ) {}

  offer(index: number, score: number): void {
    const { targets } = this;
    const losesTie = score === this.score && this.index >= 0 && targets.rows[index] > targets.rows[this.index];
    if (!(score <= this.score) || losesTie || targets.entityOf(index) === this.ignore) return;
    this.index = index;
    this.score = score;
  }
}

/** The body, ball or rigid body whose outline is nearest to a point, or NO_ENTITY. A tie goes to the lower row. */
export function nearest(world: WorldReader, x: number, y: number, options: NearestOptions = {}): Entity {
  const { mask = -1, ignore = NO_ENTITY, maxDistance = Infinity, having } = options;
  expectInRange('nearest: x', x, FINITE);
  expectInRange('nearest: y', y, FINITE);
  expectInRange('nearest: maxDistance', maxDistance, NOT_NEGATIVE_OR_INFINITE);
  const targets = targetsOf(world).current(mask);
  const { broadPhase } = targets;
  const { left, top, right, bottom } = broadPhase.extent(mask);
  if (left > right) return NO_ENTITY;
  const gapX = Math.max(0, left - x, x - right);
  const gapY = Math.max(0, top - y, y - bottom);
  const farthest = hypot(Math.max(x - left, right - x), Math.max(y - top, bottom - y));
  const best = new Best(targets, ignore, maxDistance);
  // It searches ever larger circles, each by the box round the part of it in which there can be targets.
  for (let step = broadPhase.stride / 2; ; step *= 2) {
    const radius = Math.min(hypot(gapX, gapY) + step, best.score);
    const reach = radius * (1 + 1e-9) + SKIN;
    const across = Math.sqrt(reach * reach - gapY * gapY);
    const down = Math.sqrt(reach * reach - gapX * gapX);
    const count = broadPhase.query(found, x - across, y - down, x + across, y + down, mask);
    for (let i = 0; i < count; i++) {
      if (having && !world.has(targets.entityOf(found[i]), having)) continue;
      const shapes = targets.shapesOf(found[i]);
      for (let part = 0; part < shapes.count; part++) {
        best.offer(found[i], Math.max(0, shapes.items[part].distanceTo(x, y, normal)));
      }
    }
    if (!(radius < best.score && radius < farthest)) return best.index < 0 ? NO_ENTITY : targets.entityOf(best.index);
  }
}

interface Ray {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
}

/** The fraction of a ray at which it meets a target, or Infinity. The surface's normal is left in `out`. */
function timeOfHit(targets: Targets, index: number, { x, y, dx, dy }: Ray, out: Normal): number {
  const { items, count } = targets.shapesOf(index);
  let first = Infinity;
  for (let part = 0; part < count; part++) {
    const isInside = items[part].distanceTo(x, y, normal) < -SKIN;
    const time = isInside ? 0 : items[part].sweepCircle(x, y, 0, dx, dy, normal);
    if (time >= first) continue;
    first = time;
    out.normalX = isInside ? 0 : normal.normalX + 0;
    out.normalY = isInside ? 0 : normal.normalY + 0;
  }
  return first;
}

/** The first target on a ray, unless `hit` comes sooner. It goes a stretch at a time, so a near one is found early. */
function castAt(targets: Targets, ray: Ray, mask: number, ignore: Entity, hit?: RaycastHit): RaycastHit | undefined {
  const { broadPhase } = targets;
  const { x, y, dx, dy, length } = ray;
  const best = new Best(targets, ignore, hit && length > 0 ? hit.distance / length : 1);
  const surface: Normal = { normalX: 0, normalY: 0 };
  let stretch = broadPhase.stride / length;
  // The stretches grow, so a ray far longer than the world is soon done.
  for (let from = 0, to = 0; to === 0 || to < best.score; from = to, stretch *= 1.125) {
    to = Math.min(1, from + Math.max(stretch, 1e-12));
    const [x0, y0, x1, y1] = [x + dx * from, y + dy * from, x + dx * to, y + dy * to];
    const left = Math.min(x0, x1) - 2 * SKIN;
    const top = Math.min(y0, y1) - 2 * SKIN;
    const count = broadPhase.query(found, left, top, Math.max(x0, x1) + 2 * SKIN, Math.max(y0, y1) + 2 * SKIN, mask);
    for (let i = 0; i < count; i++) best.offer(found[i], timeOfHit(targets, found[i], ray, surface));
  }
  if (best.index < 0) return hit;
  const time = timeOfHit(targets, best.index, ray, surface);
  return {
    entity: targets.entityOf(best.index),
    x: x + dx * time,
    y: y + dy * time,
    ...surface,
    distance: length * time,
  };
}

/**
 * The first thing on the way from one point to another: solid terrain, a solid platform, or a body, ball or rigid body
 * on the layers of `mask`. A ray that starts inside something hits it at once, with a normal of (0, 0).
 */
export function raycast(
  world: WorldReader,
  x0: number,
  y0: number,
  x1: number,
  y1: number,
  options: RaycastOptions = {},
): RaycastHit | undefined {
  const { mask = -1, ignore = NO_ENTITY, terrain = true, layer = 0 } = options;
  expectInRange('raycast: x0', x0, FINITE);
  expectInRange('raycast: y0', y0, FINITE);
  expectInRange('raycast: x1', x1, FINITE);
  expectInRange('raycast: y1', y1, FINITE);
  const ray = { x: x0, y: y0, dx: x1 - x0, dy: y1 - y0, length: hypot(x1 - x0, y1 - y0) };
  const wall = terrain ? terrainOf(world, layer)?.raycast(x0, y0, x1, y1) : undefined;
  let hit = wall && { entity: NO_ENTITY, ...wall };
  if (terrain) hit = castAt(platformsOf(world).current(-1), ray, -1, ignore, hit);
  return castAt(targetsOf(world).current(mask), ray, mask, ignore, hit);
}

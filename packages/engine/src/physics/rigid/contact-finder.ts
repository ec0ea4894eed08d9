// Decides what an island's bodies are touching: each other, terrain, platforms, and characters (any `Body`).

import { Position, TICK_SECONDS, type World } from '../../core';
import { Body } from '../components';
import type { Obstacles } from '../obstacles';
import type { Shape } from '../shape';
import { WALKABLE } from '../swept-box';
import type { TerrainData } from '../terrain';
import { type Contact, Contacts } from './contacts';
import { MergedTerrain } from './merged-terrain';
import { Pool, Solid } from './solid';

/** Thin ground catches nothing that is already deeper in it than this, beyond its own rise in a tick. In pixels. */
const THIN_DEPTH = 4;
/** Rigid bodies ignore this many pixels at the bottom of a character, which steps over whatever is that low. */
const FOOT_HEIGHT = 5;

/** Worlds on the same terrain, as in a restart or a search, share the work of merging it. */
const merged = /* @__PURE__ */ new WeakMap<TerrainData, MergedTerrain>();

function boundsTouch(a: Shape, b: Shape): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export class ContactFinder {
  readonly contacts = new Contacts();
  /** Temporary solids for the platforms and characters that are touched. */
  private readonly proxies = new Pool(() => new Solid());
  private subject: Solid | undefined;

  constructor(
    private readonly world: World,
    private readonly obstacles: Obstacles,
  ) {}

  /**
   * Finds the contacts for a step of `seconds`, which starts `remaining` seconds before the end of the tick. `pinned`
   * are planks tied to the world, which may dig into the ledge that they hang from.
   */
  find(solids: Pool<Solid>, pinned: ReadonlySet<Solid>, seconds: number, remaining: number): void {
    const { rigid, terrain } = this.obstacles;
    this.contacts.count = 0;
    this.proxies.count = 0;
    if (terrain && !merged.has(terrain)) merged.set(terrain, new MergedTerrain(terrain));
    const ground = terrain && merged.get(terrain);
    for (let i = 0; i < solids.count; i++) {
      const solid = solids.items[i];
      const { row, thin } = solid.shape;
      this.subject = solid;
      if (!(thin && pinned.has(solid))) ground?.near(solid.shape, this.touchTerrain);
      this.touchPlatforms(solid, seconds, remaining);
      if (!thin) this.touchCharacters(solid, seconds);
      for (let j = i + 1; j < solids.count; j++) {
        const other = solids.items[j];
        if (rigid.group[row] === 0 || rigid.group[row] !== rigid.group[other.shape.row]) this.touch(solid, other);
      }
    }
  }

  private touch(a: Solid, b: Solid): Contact | undefined {
    if (!boundsTouch(a.shape, b.shape)) return undefined;
    const contact = this.contacts.take();
    if (contact.detect(a, b) && !this.passesThrough(contact)) return contact;
    this.contacts.count--;
    return undefined;
  }

  private passesThrough({ a, b, pair }: Contact): boolean {
    if (!b.shape.thin || b.shape.role === 'rigid') return false;
    const { normal, depth } = pair.collision;
    const risen = b.shape.role === 'platform' ? -this.obstacles.platform.vy[b.shape.row] * TICK_SECONDS : 0;
    return normal.y > -WALKABLE || depth > THIN_DEPTH + Math.max(0, risen) || a.vy < b.vy - 0.5;
  }

  /** Drops a contact with a face that is buried in other terrain, so that nothing catches on a join. */
  private readonly touchTerrain = (ground: Solid): void => {
    const pair = this.subject && this.touch(this.subject, ground)?.pair;
    if (!pair) return;
    const { normal, depth } = pair.collision;
    for (let i = 0; i < pair.contactCount; i++) {
      const { x, y } = pair.contacts[i].vertex;
      if (!this.obstacles.terrain?.isSolidAt(x + normal.x * (depth + 0.1), y + normal.y * (depth + 0.1))) return;
    }
    this.contacts.count--;
  };

  private touchPlatforms(solid: Solid, seconds: number, remaining: number): void {
    const { obstacles } = this;
    const { platform, platformRows, position } = obstacles;
    const { left, top, right, bottom } = solid.shape;
    for (let i = -1; ; ) {
      i = obstacles.find(i + 1, left, top - 1, right, bottom + 1);
      if (i < 0 || i >= platformRows.length) return;
      const row = platformRows[i];
      const proxy = this.createProxy(row, platform.grip[row], platform.thin[row] === 1);
      const vx = platform.vx[row];
      const vy = platform.vy[row];
      // It has already made this tick's whole move, so it is put back to where it was when this step began.
      proxy.shape.setBox(
        position.x[row] - vx * remaining,
        position.y[row] - vy * remaining,
        platform.width[row] / 2,
        platform.height[row] / 2,
        1,
        0,
      );
      proxy.pose(0, vx * seconds, vy * seconds, 0);
      this.touch(solid, proxy);
    }
  }

  /** A character is pushed sideways according to its mass. From above, or against a wall, it is immovable. */
  private touchCharacters(solid: Solid, seconds: number): void {
    const { position, terrain } = this.obstacles;
    const body = this.world.columns(Body);
    const { left, top, right, bottom } = solid.shape;
    for (const row of this.characters) {
      const x = position.x[row];
      const y = position.y[row];
      const width = body.width[row];
      const height = body.height[row];
      if (x + width / 2 < left || x - width / 2 > right || y + height / 2 < top || y - height / 2 > bottom) continue;
      if (body.ground[row] === solid.entity) continue;
      const proxy = this.createProxy(row, 0, false);
      const foot = Math.min(FOOT_HEIGHT, height / 2);
      const away = x > solid.shape.x ? 1 : -1;
      proxy.shape.setBox(x, y - foot / 2, width / 2, (height - foot) / 2, 1, 0);
      proxy.pose(0, away * Math.max(0, away * body.vx[row]) * seconds, 0, 0);
      const pair = this.touch(solid, proxy)?.pair;
      if (!pair) continue;
      const { normal } = pair.collision;
      if (normal.y > WALKABLE) this.contacts.count--;
      else if (normal.y > -WALKABLE && !terrain?.overlapsSolid(x + away * 2, y - foot, width, height - 2 * foot)) {
        proxy.setMass(1 / body.mass[row], 0);
        pair.inverseMass += 1 / body.mass[row];
      }
    }
  }

  private get characters(): readonly number[] {
    return this.world.rows(Position, Body);
  }

  private createProxy(row: number, friction: number, thin: boolean): Solid {
    const proxy = this.proxies.take();
    proxy.entity = this.world.entityAt(row);
    proxy.key = row;
    proxy.friction = friction;
    proxy.shape.role = 'platform';
    proxy.shape.row = row;
    proxy.shape.thin = thin;
    proxy.setMass(0, 0);
    return proxy;
  }
}

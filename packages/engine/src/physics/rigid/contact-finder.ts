// Decides what an island's bodies are touching: each other, terrain, platforms, and characters (any `Body`).

import { TICK_SECONDS, type World } from '../../core';
import { Body } from '../components';
import { MoveSlots } from '../move-slots';
import { type Obstacles, terrainOf } from '../obstacles';
import type { Shape } from '../shape';
import { MAX_PARTS } from '../shape-parts';
import { WALKABLE } from '../swept-box';
import { Contact } from './contact';
import { Contacts } from './contacts';
import type { Islands } from './islands';
import { MergedTerrain } from './merged-terrain';
import { CHARACTERS, type Neighbours, PLATFORMS } from './neighbours';
import { Pool, Solid } from './solid';

/** Thin ground catches nothing that is already deeper in it than this, beyond its own rise in a tick. In pixels. */
const THIN_DEPTH = 4;
/** Rigid bodies ignore this many pixels at the bottom of a character, which steps over whatever is that low. */
const FOOT_HEIGHT = 5;

function boundsTouch(a: Shape, b: Shape): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export class ContactFinder {
  readonly contacts = new Contacts();
  /** Temporary solids for the platforms and characters that are touched. */
  private readonly proxies = new Pool(() => new Solid());
  private readonly pool = new Pool(() => new Contact());
  private subject = new Solid();
  /** The terrain that the last subject's collision layer meets. */
  private ground: MergedTerrain | undefined;

  constructor(
    private readonly world: World,
    private readonly obstacles: Obstacles,
  ) {}

  beginTick(): void {
    this.ground = undefined;
  }

  /** Finds the contacts for a step of `seconds`, which starts `remaining` seconds before the end of the tick. */
  find(island: Islands, solids: readonly Solid[], seconds: number, remaining: number): void {
    const { members, pairs, neighbours } = island;
    this.contacts.clear();
    this.pool.count = 0;
    this.proxies.count = 0;
    for (let i = 0, at = 0; i < members.length; i++) {
      const solid = solids[i];
      const { row, thin } = solid.shape;
      this.subject = solid;
      this.obstacles.useLayer(this.obstacles.rigid.layer[row]);
      const { terrain } = this.obstacles;
      if (terrain !== this.ground?.terrain) this.ground = terrain && new MergedTerrain(terrain);
      // A plank that is tied to the world may dig into the ledge that it hangs from.
      if (!(thin && solid.isPinned)) this.ground?.near(solid.shape, this.touchTerrain);
      this.touchPlatforms(solid, neighbours, seconds, remaining);
      if (!thin) this.touchCharacters(solid, neighbours, seconds);
      for (; at < pairs.length && pairs[at] === row; at += 2) this.touch(solid, solids[island.indexOf(pairs[at + 1])]);
    }
  }

  private readonly touchTerrain = (ground: Solid): void => this.touch(this.subject, ground);

  private touch(a: Solid, b: Solid): void {
    for (let i = 0; i < a.parts.length; i++) {
      for (let j = 0; j < b.parts.length; j++) {
        if (!boundsTouch(a.parts[i].shape, b.parts[j].shape)) continue;
        const contact = this.pool.take();
        contact.key = (b.key * MAX_PARTS + j) * MAX_PARTS + i;
        if (contact.detect(a, a.parts[i], b, b.parts[j]) && this.holds(contact)) this.contacts.add(contact);
        else this.pool.count--;
      }
    }
  }

  private holds(contact: Contact): boolean {
    const { role, thin } = contact.b.shape;
    if (role === 'rigid') return true;
    if (contact.b.isCharacter) return this.meetCharacter(contact);
    return !(thin && this.passesThrough(contact)) && !(role === 'terrain' && this.isBuried(contact));
  }

  private passesThrough({ a, b, manifold }: Contact): boolean {
    const { normal, depth } = manifold;
    const risen = b.shape.role === 'platform' ? -this.obstacles.platform.vy[b.shape.row] * TICK_SECONDS : 0;
    return normal.y > -WALKABLE || depth > THIN_DEPTH + Math.max(0, risen) || a.vy < b.vy - 0.5;
  }

  /** Whether it is with a face that other terrain covers. Such contacts would make things catch on joins. */
  private isBuried({ manifold }: Contact): boolean {
    const { normal, depth, points, count } = manifold;
    for (let i = 0; i < count; i++) {
      const { x, y } = points[i];
      if (!this.obstacles.terrain?.isSolidAt(x + normal.x * (depth + 0.1), y + normal.y * (depth + 0.1))) return false;
    }
    return true;
  }

  private touchPlatforms(solid: Solid, neighbours: Neighbours, seconds: number, remaining: number): void {
    const { platform, position } = this.obstacles;
    const count = neighbours.findAround(solid.shape, PLATFORMS);
    for (let i = 0; i < count; i++) {
      const row = neighbours.found[i];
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

  private touchCharacters(solid: Solid, neighbours: Neighbours, seconds: number): void {
    const { position } = this.obstacles;
    const count = neighbours.findAround(solid.shape, CHARACTERS);
    for (let i = 0; i < count; i++) {
      const row = neighbours.found[i];
      const { width, height, vx, ground } = this.world.ownColumns(Body);
      if (ground[row] === solid.entity) continue;
      const proxy = this.createProxy(row, 0, false);
      const isFloating = this.isFloating(row);
      const foot = isFloating ? 0 : Math.min(FOOT_HEIGHT, height[row] / 2);
      proxy.isCharacter = true;
      proxy.shape.setBox(position.x[row], position.y[row] - foot / 2, width[row] / 2, (height[row] - foot) / 2, 1, 0);
      const part = solid.parts.find(({ shape }) => boundsTouch(shape, proxy.shape));
      if (!part) continue;
      // Only a move away counts here. One toward the rigid body is a push, which the character makes itself.
      const away = position.x[row] > part.shape.x ? 1 : -1;
      proxy.pose(0, isFloating ? 0 : away * Math.max(0, away * vx[row]) * seconds, 0, 0);
      this.touch(solid, proxy);
    }
  }

  /**
   * A character is pushed sideways according to its mass. From above, or against a wall, it is immovable. Returns false
   * if the rigid body is under it. A floating one is immovable from every side.
   */
  private meetCharacter({ b, manifold: { normal } }: Contact): boolean {
    if (this.isFloating(b.shape.row)) return true;
    if (Math.abs(normal.y) > WALKABLE) return normal.y < 0;
    const { width, height, mass, layer } = this.world.ownColumns(Body);
    const { position } = this.obstacles;
    const { row } = b.shape;
    const terrain = terrainOf(this.world, layer[row]);
    const foot = Math.min(FOOT_HEIGHT, height[row] / 2);
    const x = position.x[row] - 2 * Math.sign(normal.x);
    if (!terrain?.overlapsSolid(x, position.y[row] - foot, width[row], height[row] - 2 * foot))
      b.setMass(1 / mass[row], 0);
    return true;
  }

  private isFloating(row: number): boolean {
    return this.world.resource(MoveSlots).floating?.has(row) ?? false;
  }

  private createProxy(row: number, friction: number, thin: boolean): Solid {
    const proxy = this.proxies.take();
    proxy.entity = this.world.entityAt(row);
    proxy.key = row;
    proxy.friction = friction;
    proxy.isCharacter = false;
    proxy.shape.role = 'platform';
    proxy.shape.row = row;
    proxy.shape.thin = thin;
    proxy.setMass(0, 0);
    return proxy;
  }
}

// The plugin for games seen from above. It takes over the bodies that are `Floating`, and moves them one after another.

import { definePlugin, NO_ENTITY, Not, Position, TICK_SECONDS, type World } from '../../core';
import { isValidBody, validateBodies } from '../body-ranges';
import { Body, Crushed, RigidBody } from '../components';
import type { EventQueue } from '../event-queue';
import { PUSH_ACCELERATION, rigidMass } from '../mass';
import { MoveSlots } from '../move-slots';
import { physics } from '../physics';
import { NO_ROW, SKIN } from '../shape';
import { createValidator, NOT_NEGATIVE } from '../validation';
import { Floating, WallHit } from './components';
import { Overlaps } from './overlaps';
import { type Hit, Slider } from './slider';
import { Surroundings } from './surroundings';

const validateFloating = /* @__PURE__ */ createValidator(Floating, { cornerSlip: NOT_NEGATIVE }, Body);

class FloatingMover {
  private readonly surroundings: Surroundings;
  private readonly slider: Slider;
  private readonly overlaps: Overlaps;

  constructor(private readonly world: World) {
    this.surroundings = new Surroundings(world);
    this.slider = new Slider(this.surroundings);
    this.overlaps = new Overlaps(this.surroundings, this.slider);
  }

  moveAll(events: EventQueue): void {
    const { world, surroundings } = this;
    const { position, body } = surroundings;
    validateFloating(world);
    const rows = world.rows(Position, Body, Floating);
    if (rows.length === 0) return;
    if (!rows.every((row) => isValidBody(position, body, row))) validateBodies(world);
    surroundings.refresh(rows);
    for (const row of rows) {
      const platform = this.overlaps.resolve(row);
      if (platform && !body.crushed[row]) events.push(Crushed, { entity: world.entityAt(row), platform });
      body.crushed[row] = platform ? 1 : 0;
      // It may have been on the ground until it was given `Floating`.
      body.grounded[row] = body.wall[row] = body.ceiling[row] = body.footGap[row] = 0;
      body.ground[row] = NO_ENTITY;
      body.grip[row] = 1;
    }
    for (const row of rows) this.move(row, events);
  }

  private move(row: number, events: EventQueue): void {
    const { world } = this;
    const { body, floating } = this.surroundings;
    const { wallX, wallY } = floating;
    let [lastX, lastY] = [wallX[row], wallY[row]];
    wallX[row] = wallY[row] = 0;
    if (body.vx[row] === 0 && body.vy[row] === 0) return;
    const hits = this.slider.slide(row, body.vx[row] * TICK_SECONDS, body.vy[row] * TICK_SECONDS, {
      mass: body.mass[row],
      pushSpeed: body.pushSpeed[row],
      bounce: body.bounce[row],
      cornerSlip: floating.cornerSlip[row],
    });
    const pushes = hits.filter(({ gaveWay }) => gaveWay);
    if (pushes.length > 0) this.surroundings.pushes.set(row, pushes);
    for (const hit of hits) {
      // Adding 0 turns -0 into 0.
      const [normalX, normalY] = [hit.normalX + 0, hit.normalY + 0];
      const [sideX, sideY] = [sideOf(normalX), sideOf(normalY)];
      const speed = -(body.vx[row] * normalX + body.vy[row] * normalY);
      if (speed > SKIN && ((sideX !== 0 && sideX !== lastX) || (sideY !== 0 && sideY !== lastY))) {
        const other = hit.row === NO_ROW ? NO_ENTITY : world.entityAt(hit.row);
        events.push(WallHit, { entity: world.entityAt(row), other, normalX, normalY, speed });
      }
      if (sideX !== 0) wallX[row] = lastX = sideX;
      if (sideY !== 0) wallY[row] = lastY = sideY;
      if (speed <= SKIN) continue;
      const lost = speed - this.speedKept(row, hit, speed);
      body.vx[row] += normalX * lost;
      body.vy[row] += normalY * lost;
    }
  }

  /** How fast a body goes on into what it has hit at `speed`. It is negative for a bounce. */
  private speedKept(row: number, hit: Hit, speed: number): number {
    const { body, obstacles } = this.surroundings;
    if (hit.role === 'rigid') this.pushRigid(row, hit, speed);
    if (body.bounce[row] > 0) return -speed * body.bounce[row];
    if (hit.gaveWay) return speed;
    if (hit.role === 'terrain') return 0;
    // It keeps up with whatever is moving away.
    const { vx, vy } = hit.role === 'body' ? body : hit.role === 'rigid' ? obstacles.rigid : obstacles.platform;
    return Math.max(0, Math.min(speed, -(vx[hit.row] * hit.normalX + vy[hit.row] * hit.normalY)));
  }

  private pushRigid(row: number, { row: other, normalX, normalY }: Hit, speed: number): void {
    const { body } = this.surroundings;
    const rigid = this.world.ownColumns(RigidBody);
    const wanted = Math.min(speed, body.pushSpeed[row]) + rigid.vx[other] * normalX + rigid.vy[other] * normalY;
    const gain = Math.min(wanted, (body.mass[row] * PUSH_ACCELERATION * TICK_SECONDS) / rigidMass(rigid, other));
    if (gain <= 0) return;
    rigid.vx[other] -= normalX * gain;
    rigid.vy[other] -= normalY * gain;
  }
}

/** The side of a body that a surface is on, given one part of its normal. */
function sideOf(normal: number): number {
  return Math.abs(normal) < SKIN ? 0 : -Math.sign(normal);
}

/** Moves every `Body` that is `Floating`, after the other bodies. */
export const topDown = /* @__PURE__ */ definePlugin('topDown', [physics], (world) => {
  const mover = new FloatingMover(world);
  const notFloating = Not(Floating);
  world.resource(MoveSlots).floating = {
    otherRows: () => world.rows(Position, Body, notFloating),
    has: (row) => world.has(world.entityAt(row), Floating),
    moveAll: (events) => mover.moveAll(events),
  };
});

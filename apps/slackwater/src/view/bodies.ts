// Everything afloat or hoisted, from north to south, and the tow lines.
import { type Entity, hypot, Joint, lerp, NO_ENTITY, Position, RigidBody, TICK_SECONDS } from '@lostgame/engine';
import { Afloat } from '../rules/afloat';
import { HOIST_TICKS, Hoisted } from '../rules/cargo';
import { cleatInReach, lineOf, TowLine } from '../rules/tow-line';
import { playerOf, Tug } from '../rules/tug';
import type { ViewContext } from './view-context';

const INK = 0x1b1f3b;
const ROPE_PIECES = 8;
/** Of the mark over the cleat that each player's throw would catch. */
const POINTER_TINTS = [0xffffff, 0xa2d465];

/** Adds the systems that draw boats, cargo and obstacles. */
export function drawBodies({ view, sheet, surface, bodies, glow }: ViewContext): void {
  const { world } = view;

  function drawModel(entity: Entity): void {
    const hoisted = world.has(entity, Hoisted) ? world.get(entity, Hoisted) : undefined;
    const { angle } = hoisted ?? world.get(entity, RigidBody);
    const { model } = world.get(entity, Afloat);
    const [frame, shape] = [model, `${model}/shape`].map((name) => {
      const { frames } = sheet.animation(name);
      return frames.at(Math.round((angle / (2 * Math.PI)) * frames.length) % frames.length) ?? frames[0];
    });
    const x = view.x(entity);
    const y = view.y(entity);
    if (hoisted) {
      const share = hoisted.ticks / HOIST_TICKS;
      bodies.draw(shape, x + 2, y + 2, { tint: INK, alpha: 0.3 });
      bodies.draw(frame, x, y - 34 * Math.sin(Math.PI * share), { flash: Math.max(0, 1 - 4 * share) });
      return;
    }
    const bob = Math.sin(world.time * TICK_SECONDS * 2.4 + entity);
    surface.draw(shape, x + 2, y + 6, { tint: INK, alpha: 0.28 });
    for (const side of [-1, 1]) surface.draw(shape, x + side, y + 3, { alpha: 0.45 + 0.2 * bob });
    bodies.draw(frame, x, y + 1 + (bob > 0.3 ? 1 : 0));
  }

  function cleatOf(load: Entity, along: number): [number, number] {
    const { angle } = world.get(load, RigidBody);
    return [view.x(load) + along * Math.cos(angle), view.y(load) + along * Math.sin(angle) - 6];
  }

  function drawRope({ a, b, bx, length }: typeof Joint.defaults): void {
    const [fromX, fromY] = cleatOf(a, -11);
    const [toX, toY] = cleatOf(b, bx);
    const sag = Math.min(10, Math.max(0, length - 10 - hypot(toX - fromX, toY - fromY)));
    const at = (share: number): [number, number] => [
      lerp(fromX, toX, share),
      lerp(fromY, toY, share) + sag * Math.sin(Math.PI * share),
    ];
    for (const [colour, thickness] of [
      [INK, 3],
      [0xfdf0c4, 1],
    ]) {
      for (let piece = 0; piece < ROPE_PIECES; piece++) {
        bodies.line(...at(piece / ROPE_PIECES), ...at((piece + 1) / ROPE_PIECES), colour, 1, thickness);
      }
    }
  }

  view.system('draw', function drawAfloat(): void {
    const entities = world.rows(Afloat, Position).map((row) => world.entityAt(row));
    // A stack on the quay grows northward, so there the later load is the one in front.
    const depth = (entity: Entity): number =>
      world.has(entity, Hoisted) ? 1000 - world.get(entity, Hoisted).toY : view.y(entity);
    world.each([Joint, TowLine], drawRope);
    for (const entity of entities.sort((a, b) => depth(a) - depth(b))) drawModel(entity);
    world.each([Tug], (_tug, boat) => {
      const cleat = lineOf(world, boat) === NO_ENTITY && cleatInReach(world, boat);
      if (!cleat) return;
      const [x, y] = cleatOf(cleat.load, cleat.along);
      const tint = POINTER_TINTS[playerOf(world, boat)];
      glow.draw(sheet.frame('pointer', 0), x, y - 10 + Math.round(2 * Math.sin(view.elapsed * 8)), { tint });
    });
  });
}

// Bumpers kick formations, which the engine sees to, and throw the hero like a spring.

import {
  BallBounced,
  Body,
  Bumper,
  balls,
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  hypot,
  Platformer,
  Position,
  type World,
} from '@lostgame/engine';
import { Hero, heroOf, isPresent } from '../state/hero';
import { TILE } from '../tuning';
import { defineThing } from './thing';

const RADIUS = 12;
/** Between centres. */
const TOUCH = RADIUS + 9;
/** px/s: about five tiles straight up. */
const THROW_SPEED = 390;
const REST_TICKS = 8;

/** `hitAt` is a world time. */
export const Springy = defineComponent('Springy', { hitAt: -1000 });
export const BumperHit = defineEvent<{ readonly x: number; readonly y: number }>('BumperHit');

function ring(world: World, entity: Entity): void {
  const { x, y } = world.get(entity, Position);
  world.get(entity, Springy).hitAt = world.time;
  world.emit(BumperHit, { x, y });
}

function throwHero(world: World): void {
  const hero = heroOf(world);
  const at = world.get(hero, Position);
  world.each([Springy, Position], (spring, { x, y }, entity) => {
    const distance = hypot(at.x - x, at.y - y) || 1;
    if (distance > TOUCH || world.time - spring.hitAt < REST_TICKS || !isPresent(world.get(hero, Hero))) return;
    const body = world.get(hero, Body);
    // From above it always throws straight and full height, so that it can be relied on as a step.
    if (at.y < y - 4) body.vy = -THROW_SPEED;
    else Object.assign(body, { vx: ((at.x - x) / distance) * 240, vy: ((at.y - y) / distance) * 240 });
    Object.assign(world.get(hero, Platformer), { dashReady: true, dashTicks: 0 });
    ring(world, entity);
  });
}

const rules = definePlugin('bumpers', [balls], (world) => {
  world.system('react', throwHero);
  world.on(BallBounced, ({ other }) => {
    if (world.has(other, Springy)) ring(world, other);
  });
});

export const bumper = defineThing({
  kind: 'bumper',
  icon: 'bumper/idle',
  rules,
  spawn(world, { x, y }) {
    world.spawn(Position({ x, y }), Bumper({ radius: RADIUS }), Springy());
  },
  solver: {
    cells: (world, mark) =>
      world.each([Springy, Position], (_, { x, y }) => mark('lift', x, TILE * 2, y - 3.5 * TILE, y - TILE)),
  },
});

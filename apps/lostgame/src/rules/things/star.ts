import {
  Attractor,
  Ball,
  Body,
  cos,
  definePlugin,
  hypot,
  Position,
  sin,
  TICKS_PER_SECOND,
  type World,
} from '@lostgame/engine';
import { number, whole } from '../level/properties';
import { Flight } from '../state/flight';
import { Health, harm, Status } from '../state/health';
import { STAR, TILE } from '../tuning';
import { NO_CHANNEL, Orbit, Shut, Star } from './star-state';
import { defineThing } from './thing';

function orbit(world: World): void {
  world.each([Orbit, Position], (path, position) => {
    const angle = (world.time / path.period + path.phase) * 2 * Math.PI;
    position.x = path.x + cos(angle) * path.radius;
    position.y = path.y + sin(angle) * path.radius;
  });
}

function burn(world: World): void {
  const { x, y } = world.columns(Position);
  const { width, height } = world.columns(Body);
  const { burning } = world.columns(Status);
  const { graceTicks } = world.columns(Health);
  const victims = world.rows(Body, Health);
  const { litAt } = world.columns(Star);
  for (const sun of world.rows(Star)) {
    if (litAt[sun] < 0 || world.has(world.entityAt(sun), Shut)) continue;
    for (const row of victims) {
      const gapX = Math.abs(x[row] - x[sun]) - width[row] / 2;
      if (gapX > STAR.coreRadius) continue;
      const gapY = Math.abs(y[row] - y[sun]) - height[row] / 2;
      if (hypot(Math.max(gapX, 0), Math.max(gapY, 0)) > STAR.coreRadius) continue;
      // Enemies have no grace after a hurt, so their fire spaces the hurts out instead.
      if (graceTicks[row] === 0 && burning[row] > 0) continue;
      const push = x[row] < x[sun] ? -1 : 1;
      harm(world, world.entityAt(row), { amount: STAR.damage, cause: 'star', push, status: 'burning' });
    }
  }
}

/** A numbered star goes by a flight's banks, which start afresh with each shot and pass from ball to ball. */
function tellBanks(world: World): void {
  const { banks } = world.columns(Flight);
  for (const row of world.rows(Flight, Ball)) {
    const ball = world.get(world.entityAt(row), Ball);
    if (ball.bounces !== banks[row]) ball.bounces = banks[row];
  }
}

const rules = definePlugin('stars', [], (world) => {
  world.system('begin', orbit);
  world.system('think', tellBanks);
  world.system('react', burn);
});

export const star = defineThing({
  kind: 'star',
  icon: 'star/idle',
  /** `ring` and `orbit` are radii in tiles; `seconds` is one orbit, negative for anticlockwise; `phase` a share of it. */
  properties: {
    ring: number(STAR.ring / TILE, 0, 20),
    orbit: number(0, 0, 40),
    seconds: number(6, -600, 600),
    phase: number(0, -1, 1, 0.125),
    banks: whole(0, 0, 9),
    channel: whole(NO_CHANNEL, 0, 9999),
  },
  unused: ({ orbit }) => (orbit ? [] : ['seconds', 'phase']),
  rules,
  spawn(world, { x, y }, values) {
    const moving = values.orbit > 0;
    if (moving && Math.abs(values.seconds) * TICKS_PER_SECOND < 1) {
      throw new Error(`an orbit cannot take ${values.seconds} seconds, which is less than a tick`);
    }
    const entity = world.spawn(
      Position({ x, y }),
      Star({ channel: values.channel }),
      Attractor({ radius: values.ring * TILE, moving, minBounces: values.banks }),
    );
    if (!moving) return;
    const period = values.seconds * TICKS_PER_SECOND;
    world.add(entity, Orbit({ x, y, radius: values.orbit * TILE, period, phase: values.phase }));
    orbit(world);
  },
});

// What any ball does in flight: it counts its banks, passes its flight on to the balls it meets, and hurts enemies.
import {
  Ball,
  BallBounced,
  BallsCollided,
  Bumper,
  balls,
  defineEvent,
  definePlugin,
  type Entity,
  hypot,
  NO_ENTITY,
  overlapping,
  Position,
  type World,
} from '@lostgame/engine';
import { BallKnocked, Flight, payStroke } from '../state/flight';
import { Health, harm } from '../state/health';
import { Pip } from '../state/pip';
import { FORMATION, LAYER, PIP, SCORE } from '../tuning';
import { Formation } from './formation-state';

interface Happening {
  readonly entity: Entity;
  readonly x: number;
  readonly y: number;
  /** How often the ball has banked in this flight. */
  readonly banks: number;
}

export const Banked = defineEvent<Happening & { readonly speed: number; readonly other: Entity }>('Banked');
export const BallHitEnemy = defineEvent<Happening>('BallHitEnemy');

/** Ticks for which a ball that an enemy has played may still be rolling. */
const PLAYED_TICKS = 150;

function hit(world: World, entity: Entity, victim: Entity, push: number): void {
  const flight = world.get(entity, Flight);
  const isPip = world.has(entity, Pip);
  flight.lastVictim = victim;
  const banks = Math.min(flight.banks, SCORE.maxBanks);
  const amount = isPip ? PIP.damage * (1 + banks) : FORMATION.damage;
  const status = banks > 0 || !isPip ? 'stunned' : undefined;
  if (!harm(world, victim, { amount, cause: isPip ? 'pip' : 'formation', push, status })) return;
  world.hold(2 + 2 * banks);
  const { x, y } = world.get(entity, Position);
  world.emit(BallHitEnemy, { entity, x, y, banks });
}

function hitEnemies(world: World): void {
  world.each([Flight, Ball, Position], (flight, { vx, vy, radius, ghost }, { x, y }, entity) => {
    if (ghost || hypot(vx, vy) < FORMATION.harmSpeed) return;
    const reach = world.has(entity, Pip) ? PIP.hitSize : 2 * radius;
    for (const victim of overlapping(world, x, y, reach, reach, LAYER.enemy)) {
      // An enemy that has curled into a bumper is hit only as the ball bounces off it.
      if (victim !== flight.lastVictim && !world.has(victim, Bumper)) hit(world, entity, victim, Math.sign(vx));
    }
  });
}

function passOn(world: World, from: Entity, to: Entity): void {
  // Whichever of the two was shot, a formation has been set moving.
  const source = world.has(to, Pip) && !world.get(from, Flight).paid ? to : from;
  payStroke(world, source);
  const { banks, relays, volleys, beganAt, byPip, fromAir } = world.get(source, Flight);
  const target = source === from ? to : from;
  // Pip is the cue ball, and no link of a chain.
  const links = world.has(source, Pip) ? relays : relays + 1;
  const own = world.get(source, Flight);
  // What comes of meeting a ball that an enemy has sent is the enemy's doing too.
  const sentAt = world.get(target, Flight).playedAt;
  if (sentAt > Math.max(own.playedAt, world.time - PLAYED_TICKS)) own.playedAt = sentAt;
  const { plays, playedAt } = own;
  world.add(
    target,
    Flight({
      banks,
      relays: links,
      volleys,
      paid: true,
      beganAt,
      fromAir,
      byPip: byPip || world.has(source, Pip),
      plays,
      playedAt,
    }),
  );
}

export const flightRules = definePlugin('flights', [balls], (world) => {
  world.system('react', hitEnemies);
  world.on(BallKnocked, ({ entity, by }) => {
    if (by !== 'nudge' && world.has(entity, Formation)) payStroke(world, entity);
  });
  world.on(BallBounced, ({ ball, other, x, y, speed }) => {
    const flight = world.get(ball, Flight);
    flight.lastVictim = NO_ENTITY;
    // Only a ball that has already banked cracks a shell.
    if (flight.banks > 0 && world.has(other, Health))
      hit(world, ball, other, Math.sign(world.get(other, Position).x - x));
    world.emit(Banked, { entity: ball, other, x, y, speed, banks: ++flight.banks });
  });
  world.on(BallsCollided, ({ a, b }) => passOn(world, a, b));
});

// A formation's life: it flies until it ends in a star or over the edge, where the level's rule counts or loses it.
// One that comes to rest away from home goes back in the end, so that no shot can make a level unwinnable.

import {
  Ball,
  definePlugin,
  defineResource,
  type Entity,
  hypot,
  overlapping,
  Position,
  Terrain,
  TICK_SECONDS,
  type World,
} from '@lostgame/engine';
import { isBossPresent } from '../state/boss';
import { isOverEdge } from '../state/edge';
import { Flight, payStroke } from '../state/flight';
import { heroOf } from '../state/hero';
import { CurrentLevel, Run, Score } from '../state/run';
import { AIM, FORMATION, LAYER, SCORE, TILE } from '../tuning';
import { counts, destinationAt } from './destination';
import { flightRules } from './flights';
import {
  type Destination,
  Formation,
  FormationCounted,
  type FormationFields,
  FormationLost,
  FormationReformed,
} from './formation-state';
import { lightStar, starCatching } from './star-state';
import { defineThing } from './thing';

const Chain = defineResource('Chain', () => ({ length: 0, endsAt: 0 }));

function enter(world: World, entity: Entity, state: FormationFields['state']): void {
  Object.assign(world.get(entity, Formation), { state, ticks: 0 });
  Object.assign(world.get(entity, Ball), { vx: 0, vy: 0, ghost: state !== 'loose' });
}

function count(world: World, entity: Entity, into: Destination): void {
  const { x, y } = world.get(entity, Position);
  // One that was only ever nudged in costs a stroke too.
  payStroke(world, entity);
  const flight = world.get(entity, Flight);
  const links = world.resource(Chain);
  links.length = world.time <= links.endsAt ? links.length + 1 : 1;
  links.endsAt = world.time + FORMATION.chainTicks;
  const banks = Math.min(flight.banks, SCORE.maxBanks);
  const chain = Math.max(links.length, flight.relays + 1);
  const points = SCORE[into] * (1 + banks) * chain;
  world.resource(Score).formations += points;
  const counted = ++world.resource(Run).counted;
  enter(world, entity, 'counted');
  world.hold(into === 'star' ? 6 : 3);
  world.emit(FormationCounted, { entity, x, y, into, points, banks, chain, counted });
}

function lose(world: World, entity: Entity, into: Destination): void {
  const { x, y } = world.get(entity, Position);
  // A boss's next phase waits for its formation.
  const forGood = world.resource(CurrentLevel).difficulty === 'insane' && !isBossPresent(world);
  if (forGood) world.resource(Run).lost++;
  const score = world.resource(Score);
  const penalty = Math.min(SCORE.miss, score.formations);
  score.formations -= penalty;
  enter(world, entity, forGood ? 'lost' : 'absent');
  world.emit(FormationLost, { entity, x, y, into, penalty });
}

function hasFloorInReach(world: World, x: number, y: number): boolean {
  const terrain = world.resource(Terrain);
  return [-2 * TILE, 0, 2 * TILE].some((aside) => {
    if (!terrain.isClear(x, y, x + aside, y)) return false;
    const floor = terrain.floorBelow(x + aside, y, FORMATION.reachHeight);
    return (
      floor !== undefined &&
      !isOverEdge(world, x + aside, floor - 1) &&
      terrain.kindAt(x + aside, floor - 1) !== 'spikes'
    );
  });
}

function wait(world: World, entity: Entity, state: FormationFields): void {
  const { x, y } = world.get(entity, Position);
  if (x === state.homeX && y === state.homeY) return;
  const hero = world.get(heroOf(world), Position);
  const attended = hypot(hero.x - x, hero.y - y) <= AIM.leash && world.resource(Terrain).isClear(hero.x, hero.y, x, y);
  state.ticks = attended ? 0 : state.ticks + 1;
  const stranded = state.ticks === FORMATION.strandedTicks && !hasFloorInReach(world, x, y);
  if (stranded || state.ticks >= FORMATION.abandonedTicks) enter(world, entity, 'homing');
}

/** It turns solid again only once no other formation is in its place. */
function settleAtHome(world: World, entity: Entity, { homeX, homeY }: FormationFields): void {
  const size = 2 * FORMATION.radius - 2;
  const blockers = overlapping(world, homeX, homeY, size, size, LAYER.formation);
  for (const other of blockers) {
    const ball = world.get(other, Ball);
    const away = world.get(other, Formation).homeX !== world.get(other, Position).x;
    if (away && ball.vx === 0 && ball.vy === 0) enter(world, other, 'homing');
  }
  if (blockers.length === 0) enter(world, entity, 'loose');
}

function driftHome(world: World, entity: Entity, state: FormationFields): void {
  const position = world.get(entity, Position);
  const distance = hypot(state.homeX - position.x, state.homeY - position.y);
  const step = FORMATION.homingSpeed * TICK_SECONDS;
  if (distance <= step) {
    Object.assign(position, { x: state.homeX, y: state.homeY });
    settleAtHome(world, entity, state);
    return;
  }
  position.x += ((state.homeX - position.x) / distance) * step;
  position.y += ((state.homeY - position.y) / distance) * step;
}

function followFormations(world: World): void {
  world.each([Formation, Position, Ball], (state, position, ball, entity) => {
    if (state.state === 'loose') {
      const moving = ball.vx !== 0 || ball.vy !== 0;
      const atHome = position.x === state.homeX && position.y === state.homeY;
      const into = atHome ? undefined : destinationAt(world, position.x, position.y, ball.bounces);
      if (into && !counts(world, into) && world.get(entity, Flight).playedAt >= 0) {
        // No formation is lost by an enemy's doing.
        enter(world, entity, 'homing');
        return;
      }
      if (into === 'star') lightStar(world, starCatching(world, position.x, position.y, ball.bounces));
      if (into) (counts(world, into) ? count : lose)(world, entity, into);
      else if (moving) state.ticks = 0;
      else wait(world, entity, state);
    } else if (state.state === 'homing') driftHome(world, entity, state);
    else if (state.state === 'absent' && ++state.ticks >= FORMATION.absentTicks) {
      Object.assign(position, { x: state.homeX, y: state.homeY });
      enter(world, entity, 'reforming');
      world.emit(FormationReformed, { entity, x: position.x, y: position.y });
    } else if (state.state === 'reforming' && ++state.ticks >= FORMATION.reformTicks)
      settleAtHome(world, entity, state);
  });
}

export const formationRules = definePlugin('formations', [flightRules], (world) => {
  world.system('react', followFormations);
});

export const formation = defineThing({
  kind: 'formation',
  icon: 'formation/idle',
  keepClear: 'all',
  isFormation: true,
  rules: formationRules,
  spawn(world, { x, y }) {
    spawnFormation(world, x, y);
  },
});

export function spawnFormation(world: World, x: number, y: number): Entity {
  const { radius, drag, restitution } = FORMATION;
  if (world.resource(Terrain).overlapsSolid(x, y, 2 * radius, 2 * radius)) throw new Error('it overlaps rock');
  return world.spawn(
    Position({ x, y }),
    Ball({ radius, drag, restitution, layer: LAYER.formation }),
    Flight(),
    Formation({ homeX: x, homeY: y }),
  );
}

export function sendHome(world: World, entity: Entity): void {
  enter(world, entity, 'homing');
}

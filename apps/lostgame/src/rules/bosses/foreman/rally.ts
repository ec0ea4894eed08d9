// The third phase. Pip pops up off the rig, and the Foreman bats him to a marked spot, where she must volley him.
import {
  Ball,
  clamp,
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  hypot,
  lerp,
  NO_ENTITY,
  Platformer,
  type Point,
  Position,
  type World,
} from '@lostgame/engine';
import { AimStarted } from '../../hero/aim';
import { Aim, directionOf } from '../../hero/aim-steering';
import { setPip } from '../../hero/pip';
import { BallKnocked, Flight } from '../../state/flight';
import { heroOf } from '../../state/hero';
import { Pip, pipOf, recallPip, setPipState } from '../../state/pip';
import { AIM, PIP } from '../../tuning';
import { woundBoss } from '../fight';
import { WARNING_TICKS, warnLane } from '../warning';
import { PATTERNS } from './patterns';
import { beginAct, type Duel, isBatting, PARTS, placeOn } from './rig';

/** Where on the rig his shovel meets the ball, and how high above the way there the ball pops. */
export const SWAT = { along: 56, up: 84, rise: 44 };
/** A return is aimed at least this far along from the rig's middle, so that it clears the drill, and this far from a wall. */
const ROOM = { rig: 150, wall: 40 };
/** px/s of a return at its spot: slow enough to be caught from either side of it. */
const ARRIVAL_SPEED = 170;
const SPOT_RADIUS = 18;

interface RallyFields {
  /** Where Pip is in the rally, if there is one. */
  ball: 'none' | 'tossed' | 'returned' | 'volleyed';
  /** Where he met the rig, and where he will be sent. */
  fromX: number;
  fromY: number;
  toX: number;
  toY: number;
}

export const Rally = defineComponent<RallyFields>('Rally', { ball: 'none', fromX: 0, fromY: 0, toX: 0, toY: 0 });

export const RallyDropped = defineEvent('RallyDropped');

function spotFor({ world, rig, boss, difficulty }: Duel): Point {
  const [ahead, up] = PATTERNS[difficulty].returns[boss.wounds];
  const near = placeOn(world, ROOM.rig, 0).x;
  const [left, right] = rig.facing > 0 ? [near, rig.right - ROOM.wall] : [rig.left + ROOM.wall, near];
  const heroX = world.get(heroOf(world), Position).x;
  const x = heroX - rig.facing * ahead;
  // With no room on that side of her, it goes to the other.
  return { x: clamp(x < left || x > right ? heroX + rig.facing * ahead : x, left, right), y: rig.floor - up };
}

/** Takes Pip as he meets any part of the rig. A volley wounds; a serve only starts the count. */
export function batBall(duel: Duel, ball: Entity): boolean {
  const { world, entity, rig, boss } = duel;
  if (ball !== pipOf(world) || !isBatting(rig, boss)) return false;
  const rally = world.get(entity, Rally);
  const { x, y } = world.get(ball, Position);
  if (rally.ball === 'volleyed') woundBoss(duel, { x, y });
  if (boss.state !== 'fight') {
    rally.ball = 'none';
    recallPip(world);
    return true;
  }
  const to = spotFor(duel);
  Object.assign(rally, { ball: 'tossed', fromX: x, fromY: y, toX: to.x, toY: to.y });
  world.get(ball, Ball).ghost = true;
  warnLane(world, placeOn(world, SWAT.along, SWAT.up), to, SPOT_RADIUS, true);
  beginAct(duel, 'toss');
  return true;
}

/** Moves Pip up to the shovel, and at the end of the warning sends him. */
export function toss(duel: Duel): void {
  const { world, entity, rig } = duel;
  const rally = world.get(entity, Rally);
  const pip = pipOf(world);
  const ball = world.get(pip, Ball);
  const to = placeOn(world, SWAT.along, SWAT.up);
  const share = rig.ticks / WARNING_TICKS;
  const y = lerp(rally.fromY, to.y, share) - 4 * SWAT.rise * share * (1 - share);
  Object.assign(world.get(pip, Position), { x: lerp(rally.fromX, to.x, share), y });
  // He must not seem to be at rest, or the attack that she holds for the volley would call him home.
  Object.assign(ball, { vx: 0, vy: -20, ghost: true });
  if (share < 1) return;
  const distance = hypot(rally.toX - to.x, rally.toY - to.y);
  const scale = Math.sqrt(ARRIVAL_SPEED * ARRIVAL_SPEED + 2 * PIP.drag * distance) / distance;
  Object.assign(ball, { vx: (rally.toX - to.x) * scale, vy: (rally.toY - to.y) * scale, ghost: false });
  world.get(pip, Flight).volleys = AIM.volleys;
  rally.ball = 'returned';
  world.hold(4);
  beginAct(duel, 'swat');
}

/** Ends a rally once Pip has gone home: the count starts again, and the Foreman charges. */
export function followRally(duel: Duel): void {
  const { world, entity, boss } = duel;
  const rally = world.get(entity, Rally);
  // An impatient tap does not call him out of the toss.
  if (rally.ball === 'tossed') setPipState(world, 'loose');
  const { state } = world.get(pipOf(world), Pip);
  const isInPlay = state === 'loose' || (state === 'held' && world.get(heroOf(world), Aim).volley);
  if (rally.ball === 'none' || isInPlay) return;
  rally.ball = 'none';
  boss.wounds = 0;
  world.emit(RallyDropped, undefined);
  beginAct(duel, 'gloat');
}

function rallyOf(world: World): RallyFields | undefined {
  return world.first(Rally) === NO_ENTITY ? undefined : world.get(world.first(Rally), Rally);
}

/** She may have run away from him to make the catch. The volley starts toward him all the same. */
function faceForeman(world: World): void {
  const hero = heroOf(world);
  const aim = world.get(hero, Aim);
  const to = placeOn(world, PARTS.hull.x, PARTS.hull.up);
  world.get(hero, Platformer).facing = to.x < world.get(hero, Position).x ? -1 : 1;
  setPip(world);
  const from = world.get(pipOf(world), Position);
  if (aim.device === 'keys') aim.direction = directionOf(to.x - from.x, to.y - from.y);
}

export const rallyRules = definePlugin('rally', [], (world) => {
  world.on(AimStarted, ({ volley }) => {
    if (volley && rallyOf(world)?.ball === 'returned') faceForeman(world);
  });
  world.on(BallKnocked, ({ by }) => {
    const rally = rallyOf(world);
    if (by === 'volley' && rally?.ball === 'returned') rally.ball = 'volleyed';
  });
});

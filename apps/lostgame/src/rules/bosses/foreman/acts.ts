// What the Foreman does in each act, and which act follows it.
import { approach, TICK_SECONDS } from '@lostgame/engine';
import { Run } from '../../state/run';
import { WARNING_TICKS, warnLane } from '../warning';
import { PATTERNS } from './patterns';
import { Rally, toss } from './rally';
import { type Act, beginAct, type Duel, placeOn, RIG, wallAhead } from './rig';
import { dropRocks } from './rocks';

export const ACT_TICKS = { lurk: 50, turn: 32, pound: 64, reel: 46, swat: 20 };
/** px/s, and px/s² for a charge's start and for braking. */
const DRIVE = { arrive: 420, reverse: 70, acceleration: 700, braking: 1100 };
/** Pixels: half the height of a charge's warning. */
const LANE_RADIUS = 21;
/** Ticks for which he laughs at a dropped rally. */
const MOCK_TICKS = 70;

/** Drives toward `x`, and says whether it is there. */
function driveTo({ rig, at }: Duel, x: number, topSpeed: number, brakes: boolean): boolean {
  const limit = brakes ? Math.sqrt(2 * DRIVE.braking * Math.abs(x - at.x)) + 20 : Infinity;
  rig.speed = Math.min(limit, approach(rig.speed, topSpeed, DRIVE.acceleration * TICK_SECONDS));
  at.x = approach(at.x, x, rig.speed * TICK_SECONDS);
  if (at.x === x) rig.speed = 0;
  return at.x === x;
}

/** The x at which it parks by the wall on a side. */
function parkedBy({ rig }: Duel, side: number): number {
  return (side > 0 ? rig.right : rig.left) - side * RIG.parked;
}

/** What he does next when he is parked with nothing to finish. */
function resume(duel: Duel): void {
  const { boss } = duel;
  if (boss.state === 'entrance') beginAct(duel, 'gloat');
  else if (boss.state !== 'fight') beginAct(duel, 'sulk');
  else beginAct(duel, (['gloat', 'pound', 'guard'] as const)[boss.phase]);
}

function charge(duel: Duel): void {
  const { world, rig, boss, difficulty } = duel;
  const { chargeSpeed, feints } = PATTERNS[difficulty];
  const sticks = boss.phase === 0 && rig.charges >= feints;
  const end = sticks ? wallAhead(rig) - rig.facing * RIG.stuck : parkedBy(duel, rig.facing);
  if (!driveTo(duel, end, chargeSpeed, !sticks)) return;
  rig.charges = sticks ? 0 : rig.charges + 1;
  if (sticks) world.hold(5);
  beginAct(duel, sticks ? 'stuck' : 'turn');
}

function gloat(duel: Duel): void {
  const { world, rig, boss, difficulty } = duel;
  const { gloatTicks, restTicks } = PATTERNS[difficulty];
  const isOver = rig.ticks >= [gloatTicks, restTicks, MOCK_TICKS][boss.phase];
  if (isOver && boss.state === 'fight' && world.resource(Run).phase === 'playing')
    beginAct(duel, boss.phase === 1 ? 'pound' : 'rev');
}

function guard(duel: Duel): void {
  const { world, entity, rig, difficulty } = duel;
  // On Serene a rally is all that she has to think of.
  if (difficulty === 'serene' && world.get(entity, Rally).ball !== 'none') rig.ticks = 0;
  if (rig.ticks >= PATTERNS[difficulty].restTicks) beginAct(duel, 'pound');
}

const ACTS: Readonly<Record<Act, (duel: Duel) => void>> = {
  lurk(duel) {
    if (duel.rig.ticks < ACT_TICKS.lurk) return;
    duel.rig.speed = DRIVE.arrive;
    beginAct(duel, 'arrive');
  },
  arrive(duel) {
    if (driveTo(duel, parkedBy(duel, -duel.rig.facing), DRIVE.arrive, true)) resume(duel);
  },
  gloat,
  rev(duel) {
    const { world, rig } = duel;
    const from = placeOn(world, RIG.tip, LANE_RADIUS);
    if (rig.ticks === 1) warnLane(world, from, { x: wallAhead(rig), y: from.y }, LANE_RADIUS);
    if (rig.ticks > WARNING_TICKS) beginAct(duel, 'charge');
  },
  charge,
  stuck(duel) {
    const { crash, stuckTicks } = PATTERNS[duel.difficulty];
    dropRocks(duel, crash);
    if (duel.rig.ticks >= stuckTicks) beginAct(duel, 'reverse');
  },
  reverse(duel) {
    if (driveTo(duel, parkedBy(duel, duel.rig.facing), DRIVE.reverse, true)) beginAct(duel, 'turn');
  },
  turn(duel) {
    if (duel.rig.ticks === ACT_TICKS.turn / 2) duel.rig.facing = -duel.rig.facing;
    if (duel.rig.ticks >= ACT_TICKS.turn) resume(duel);
  },
  pound(duel) {
    dropRocks(duel, PATTERNS[duel.difficulty].salvo);
    if (duel.rig.ticks >= ACT_TICKS.pound) beginAct(duel, duel.boss.phase === 1 ? 'gloat' : 'guard');
  },
  reel(duel) {
    const { rig, boss, at } = duel;
    if (boss.state === 'stagger' || rig.ticks < ACT_TICKS.reel) return;
    if (at.x !== parkedBy(duel, -rig.facing)) beginAct(duel, 'reverse');
    else beginAct(duel, boss.state === 'fight' ? 'rev' : 'sulk');
  },
  guard,
  toss(duel) {
    if (duel.boss.wounds > 0) dropRocks(duel, PATTERNS[duel.difficulty].answer);
    toss(duel);
  },
  swat(duel) {
    if (duel.rig.ticks >= ACT_TICKS.swat) beginAct(duel, 'guard');
  },
  sulk(duel) {
    if (duel.boss.state === 'fight') resume(duel);
  },
  wreck() {},
};

/** An act's first tick is 1. */
export function act(duel: Duel): void {
  duel.rig.ticks++;
  ACTS[duel.rig.act](duel);
}

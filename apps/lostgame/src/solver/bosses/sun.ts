// Plays the Hollow Sun: steps out of each strike, slings Pip at latches and through chains, and rides him from star to star.
import { Platformer, Position, type WorldReader } from '@lostgame/engine';
import { PHASE, Sun } from '../../rules/bosses/sun/body';
import { Chain, LINK_REACH, Link } from '../../rules/bosses/sun/chain';
import { Ride } from '../../rules/bosses/sun/ride';
import { Strike } from '../../rules/bosses/sun/strikes';
import { swap } from '../../rules/skills/swap';
import { Boss, BossPart, bossOf } from '../../rules/state/boss';
import { heroOf } from '../../rules/state/hero';
import { chosenSkill } from '../../rules/state/mana';
import { Pip, pipOf } from '../../rules/state/pip';
import { type ShotTrace, traceShot } from '../../rules/things/destination';
import { POWERS } from '../../rules/tuning';
import { runsOf, turnTo } from '../aiming';
import { BIT } from '../moves';
import { type BossBot, fan, inTurn, releaseToWound, runTo, type Tactic, takeAim, wait } from './tactics';

/** Pixels from under the Sun at which she stands to shoot. */
const STANDS = [145, 110, 180];
const DIRECTIONS = fan(0, 358);
const SIDESTEPS = [60, -60, 130, -130, 210, -210];

const releaseToChain: Tactic = (pilot) => {
  const { world } = pilot;
  const isWhole = (): boolean => world.get(bossOf(world), Chain).length === world.rows(Link).length;
  pilot.hold(0);
  pilot.holdUntil(0, 90, () => isWhole() || world.get(pipOf(world), Pip).state !== 'loose');
  return isWhole();
};

/** Lets go, swaps if she is on foot, and says whether that makes a bank. */
const releaseToRide: Tactic = (pilot) => {
  const { world } = pilot;
  const { wounds } = world.get(bossOf(world), Boss);
  const ride = world.get(bossOf(world), Ride);
  pilot.hold(0, 12);
  if (ride.state === 'afoot' || ride.state === 'awaited') pilot.hold(BIT.skill);
  pilot.holdUntil(0, 180, () => ride.state !== 'flying');
  return world.get(bossOf(world), Boss).wounds > wounds;
};

function isOpen(world: WorldReader): boolean {
  const { phase } = world.get(bossOf(world), Boss);
  if (phase === PHASE.chain) return world.get(bossOf(world), Chain).length < world.rows(Link).length;
  return phase === PHASE.ride || world.get(world.get(bossOf(world), Sun).target, BossPart).solid;
}

/** Whether a shot would meet the open target, or pass through every formation of a chain that is still asleep. */
function isGood(world: WorldReader, { points, other }: ShotTrace): boolean {
  const asleep = world.rows(Link).filter((row) => world.columns(Link).order[row] === 0);
  if (asleep.length === 0) return world.has(other, BossPart) && world.get(other, BossPart).weak;
  const { x, y } = world.columns(Position);
  return asleep.every((row) =>
    points.some(
      (along, index) => index % 2 === 0 && Math.hypot(along - x[row], points[index + 1] - y[row]) < LINK_REACH,
    ),
  );
}

/** Turns to the middle of the widest good fan. It looks twice, since turning round moves Pip. */
const lineUp: Tactic = (pilot) => {
  const { world } = pilot;
  const turn = (): boolean => {
    const traces = DIRECTIONS.map((direction) => traceShot(world, pipOf(world), direction, POWERS.length, 1));
    const [widest] = runsOf(
      traces.map((trace) => isGood(world, trace)),
      true,
    );
    return widest !== undefined && turnTo(pilot, DIRECTIONS[widest.middle % DIRECTIONS.length]);
  };
  const { facing } = world.get(heroOf(world), Platformer);
  return turn() && (world.get(heroOf(world), Platformer).facing === facing || turn());
};

export const sunBot: BossBot = (world) => {
  const { phase } = world.get(bossOf(world), Boss);
  const [sunX, heroX] = [bossOf(world), heroOf(world)].map((entity) => world.get(entity, Position).x);
  if (phase === PHASE.ride && chosenSkill(world) !== swap.name) return [inTurn(wait(2), wait(2, BIT.switch))];
  const release = [releaseToWound, releaseToChain, releaseToRide][phase];
  if (world.get(bossOf(world), Ride).state === 'perched')
    return [inTurn(takeAim(world.get(heroOf(world), Platformer).facing), lineUp, release), wait(10)];
  const toward = sunX < heroX ? -1 : 1;
  const idle = [wait(20), ...SIDESTEPS.map((step) => inTurn(runTo(heroX + toward * step, 90), wait(10)))];
  if (!isOpen(world) || world.rows(Strike).length > 0) return idle;
  const { side } = world.get(bossOf(world), Sun);
  return [...STANDS.map((gap) => inTurn(runTo(sunX - side * gap), takeAim(side), lineUp, release)), ...idle];
};

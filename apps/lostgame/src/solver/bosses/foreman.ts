// Plays the Foreman: jumps each charge, sidesteps rocks, shoots an open boiler, and runs to each return.
import { Position, type WorldReader } from '@lostgame/engine';
import { Rally } from '../../rules/bosses/foreman/rally';
import { isBatting, isBoilerOpen, RIG, Rig } from '../../rules/bosses/foreman/rig';
import { Aim } from '../../rules/hero/aim-steering';
import { Boss, bossOf } from '../../rules/state/boss';
import { heroOf } from '../../rules/state/hero';
import { isAiming } from '../aiming';
import { BIT } from '../moves';
import { type BossBot, fan, inTurn, releaseToWound, runTo, shootBest, type Tactic, takeAim, wait } from './tactics';

/** Pixels from the drill's point at which she jumps, and from the rig's middle at which she stands to bank. */
const JUMP_AT = 70;
const BANK_FROM = [200, 250, 160];
const SIDESTEPS = [36, -36, 100, -100];

function jumpCharge(): Tactic {
  return (pilot) => {
    const { world } = pilot;
    const rig = world.get(bossOf(world), Rig);
    const gap = (): number =>
      (world.get(heroOf(world), Position).x - world.get(bossOf(world), Position).x) * rig.facing - RIG.tip;
    pilot.holdUntil(0, 300, () => rig.act === 'turn' || (rig.act === 'charge' && gap() < JUMP_AT));
    pilot.holdUntil(BIT.jump | (rig.facing > 0 ? BIT.left : BIT.right), 40, () => gap() < -RIG.tip);
    return pilot.holdUntil(0, 300, () => rig.act !== 'charge');
  };
}

const serve: Tactic = (pilot) => {
  const { world } = pilot;
  return pilot.holdUntil(0, 90, () => world.get(bossOf(world), Rally).ball === 'tossed');
};

/** Goes to a return's spot, jumps after `jumpAfter` ticks of its flight if that is given, and volleys. */
function volley(world: WorldReader, jumpAfter?: number): Tactic {
  const rally = world.get(bossOf(world), Rally);
  const reach: Tactic = (pilot) => {
    pilot.holdUntil(BIT.attack, 80, () => rally.ball !== 'tossed');
    if (jumpAfter !== undefined) pilot.hold(BIT.attack, jumpAfter);
    const input = BIT.attack | (jumpAfter === undefined ? 0 : BIT.jump);
    return pilot.holdUntil(input, 90, () => isAiming(world)) && world.get(heroOf(world), Aim).volley;
  };
  return inTurn(runTo(rally.toX), reach, wait(14, BIT.attack), releaseToWound);
}

export const foremanBot: BossBot = (world) => {
  const [rig, boss] = [world.get(bossOf(world), Rig), world.get(bossOf(world), Boss)];
  const [rigX, heroX] = [bossOf(world), heroOf(world)].map((entity) => world.get(entity, Position).x);
  const side = rigX < heroX ? -1 : 1;
  const sidesteps = SIDESTEPS.map((step) => inTurn(runTo(heroX + side * step, 60), wait(20)));
  const idle = [wait(20), ...sidesteps];
  if (rig.act === 'rev' || rig.act === 'charge') return [jumpCharge(), ...sidesteps];
  if (world.get(bossOf(world), Rally).ball === 'tossed')
    return [undefined, 20, 12, 28, 4, 36].map((jumpAfter) => volley(world, jumpAfter));
  if (isBatting(rig, boss)) return [inTurn(takeAim(side), wait(10, BIT.attack), serve), ...idle];
  if (!isBoilerOpen(rig, boss)) return idle;
  if (boss.phase === 0) return [inTurn(takeAim(side), wait(10, BIT.attack), releaseToWound), ...idle];
  if (rig.act === 'pound') return idle;
  const upward = side > 0 ? fan(-66, -30) : fan(-150, -114);
  return [...BANK_FROM.map((gap) => inTurn(runTo(rigX - side * gap), takeAim(side), shootBest(upward))), ...idle];
};

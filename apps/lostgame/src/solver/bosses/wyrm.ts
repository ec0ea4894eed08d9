// Plays the Wyrm: shoots cracks, pogos off frozen Pip, leads her round the star, and steps out of every marked lane.
import { Body, Position, type WorldReader } from '@lostgame/engine';
import { Warning } from '../../rules/bosses/warning';
import { isHeroInLane } from '../../rules/bosses/wyrm/attacks';
import { eddyOf } from '../../rules/bosses/wyrm/chase';
import { Wyrm } from '../../rules/bosses/wyrm/lair';
import { SOAR_TICKS, Soaring } from '../../rules/bosses/wyrm/soar';
import { Aim, wrapped } from '../../rules/hero/aim-steering';
import { Taken } from '../../rules/state/ball-play';
import { Boss, bossOf } from '../../rules/state/boss';
import { heroOf } from '../../rules/state/hero';
import { chosenSkill } from '../../rules/state/mana';
import { Pip, pipOf } from '../../rules/state/pip';
import { turnTo } from '../aiming';
import { BIT } from '../moves';
import { type BossBot, inTurn, releaseToWound, runTo, type Tactic, takeAim, wait } from './tactics';

/** Pixels, toward the star first. */
const SIDESTEPS = [44, -44, 110, -110];
/** Pixels from the star or her breath. From further, a shot is hard to aim and Magnet does not reach. */
const FAR = 150;
const UNDER = 26;
/** Pixels kept from a marked lane, since a floe drifts. */
const MARGIN = 12;
/** Steps of aim by which to lead a moving mark. */
const LEADS = [0, 12, -12, 26, -26];

function lead(steps: number): Tactic {
  return (pilot) => turnTo(pilot, wrapped(pilot.world.get(heroOf(pilot.world), Aim).direction + steps));
}

/** Lets go, and says whether `done` comes true before Pip's flight is over. */
function releaseUntil(done: () => boolean): Tactic {
  return (pilot) => {
    const { world } = pilot;
    pilot.hold(0);
    pilot.holdUntil(0, 120, () => done() || world.get(pipOf(world), Pip).state !== 'loose');
    return done();
  };
}

const pogo: Tactic = (pilot) => {
  const { world } = pilot;
  const [hero, ice] = [heroOf(world), world.get(pipOf(world), Position)];
  pilot.holdUntil(0, 60, () => ice.x === world.get(bossOf(world), Wyrm).toX);
  if (!runTo(ice.x, 120)(pilot)) return false;
  pilot.holdUntil(BIT.jump, 30, () => world.get(hero, Position).y < ice.y - 30);
  return pilot.holdUntil(BIT.down | BIT.attack, 10, () => world.has(hero, Soaring));
};

function secondPhase(world: WorldReader, side: number): Tactic[] {
  const { act, toX } = world.get(bossOf(world), Wyrm);
  const hero = heroOf(world);
  if (world.has(hero, Soaring)) {
    const rise = wait(Math.max(1, SOAR_TICKS.rise - world.get(hero, Soaring).ticks));
    return [0, 20, 40, 70, 100].flatMap((ticks) =>
      LEADS.map((steps) => inTurn(rise, wait(ticks), takeAim(side), wait(8, BIT.attack), lead(steps), releaseToWound)),
    );
  }
  if (world.has(pipOf(world), Taken)) return [pogo];
  if (act !== 'breathe') return [];
  const freeze = releaseUntil(() => world.has(pipOf(world), Taken));
  const { x } = world.get(hero, Position);
  const toward = toX < x ? -1 : 1;
  if (Math.abs(toX - x) > FAR) return [runTo(toX - (toward * FAR) / 2)];
  return [inTurn(takeAim(toward), wait(8, BIT.attack), freeze)];
}

function thirdPhase(world: WorldReader, side: number): Tactic[] {
  const [wyrm, boss] = [world.get(bossOf(world), Wyrm), world.get(bossOf(world), Boss)];
  const { wounds } = boss;
  if (chosenSkill(world) !== 'magnet') return [inTurn(wait(1), wait(1, BIT.switch))];
  if (eddyOf(world).pip === 'circling') return [wait(30, BIT.skill)];
  if (eddyOf(world).pip === 'inside' || !world.get(heroOf(world), Body).grounded) return [];
  // Right under the star it is behind Pip, and an aim would not start toward it.
  if (Math.abs(world.get(heroOf(world), Position).x - wyrm.starX) < UNDER)
    return [runTo(wyrm.starX - side * 2 * UNDER)];
  const done = (): boolean => boss.wounds > wounds || eddyOf(world).pip === 'circling';
  return LEADS.map((steps) => inTurn(takeAim(side), wait(8, BIT.attack), lead(steps), releaseUntil(done)));
}

function isInDanger(world: WorldReader): boolean {
  return world.rows(Warning).some((row) => {
    const { toX, toY, radius } = world.get(world.entityAt(row), Warning);
    return isHeroInLane(world, world.get(world.entityAt(row), Position), { x: toX, y: toY }, radius + MARGIN);
  });
}

export const wyrmBot: BossBot = (world) => {
  const [{ starX }, { phase }] = [world.get(bossOf(world), Wyrm), world.get(bossOf(world), Boss)];
  const { x } = world.get(heroOf(world), Position);
  const side = x < starX ? 1 : -1;
  const shots = LEADS.map((steps) => inTurn(takeAim(side), wait(8, BIT.attack), lead(steps), releaseToWound, wait(40)));
  const moves: Tactic[] = phase === 0 ? shots : (phase === 1 ? secondPhase : thirdPhase)(world, side);
  if (phase !== 1 && Math.abs(x - starX) > FAR) moves.unshift(runTo(starX - (side * FAR) / 2));
  const dodges = SIDESTEPS.map((step) => runTo(x + side * step, 70));
  const isMarked = world.rows(Warning).length > 0 && !world.has(heroOf(world), Soaring);
  if (phase === 2 && isInDanger(world)) return [...dodges, wait(30)];
  return isMarked ? [...moves.slice(0, 1), wait(30), ...dodges] : [...moves, wait(24), ...dodges];
};

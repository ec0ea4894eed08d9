import { Body, defineEvent, overlapping, Platformer, type Point, Position, type WorldReader } from '@lostgame/engine';
import { Flight } from '../state/flight';
import { begin, Hero } from '../state/hero';
import { Pip, pipOf } from '../state/pip';
import { isBlocked } from '../things/destination';
import { HERO, LAYER } from '../tuning';
import { pay, type Skill, SkillRefused } from './skill';

export const Swapped = defineEvent<{ readonly from: Point; readonly to: Point }>('Swapped');

/** Pixels by which she may be moved up or down to fit, since she is taller than he is. Nearest first. */
const SHIFTS = [0, -2, 2, -4, 4, -6.5, 6.5];
/** And sideways, off a wall that he touches. */
const ASIDE = [0, -1, 1];

/** Where she would be after a swap, or undefined if Pip is not out or she does not fit there. */
export function swapPlace(world: WorldReader): Point | undefined {
  const pip = pipOf(world);
  if (world.get(pip, Pip).state !== 'loose') return undefined;
  const at = world.get(pip, Position);
  const { width, height } = HERO;
  return SHIFTS.flatMap((down) => ASIDE.map((across) => ({ x: at.x + across, y: at.y + down }))).find(
    ({ x, y }) =>
      !isBlocked(world, x, y, width, height) && overlapping(world, x, y, width, height, LAYER.prop).length === 0,
  );
}

/** She changes places with Pip, who keeps his speed. */
export const swap: Skill<'swap'> = {
  name: 'swap',
  cost: 30,
  cast(world, hero) {
    const to = swapPlace(world);
    if (!to) world.emit(SkillRefused, { reason: 'target' });
    if (!to || !pay(world, swap)) return;
    const pip = pipOf(world);
    const from = { ...world.get(hero, Position) };
    // Adding a Position anew is a jump, which nothing sweeps or draws as a move.
    world.add(pip, Position(from));
    world.add(hero, Position(to));
    world.get(pip, Pip).ticks = 0;
    world.get(pip, Flight).lastVictim = 0;
    Object.assign(world.get(hero, Body), { vx: 0, vy: 0, grounded: false, ground: 0 });
    world.get(hero, Platformer).dashReady = true;
    begin(world.get(hero, Hero), 'cast');
    world.hold(4);
    world.emit(Swapped, { from, to });
  },
};

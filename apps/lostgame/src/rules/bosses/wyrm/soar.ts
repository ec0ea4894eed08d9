// A pogo off frozen Pip. It throws her right over the gap in the coil, where the frost holds her up for a shot.
import { Body, defineComponent, Platformer, Position, TICKS_PER_SECOND } from '@lostgame/engine';
import { Aim } from '../../hero/aim-steering';
import { Pogoed } from '../../hero/swing';
import { Taken } from '../../state/ball-play';
import { Hero, heroOf } from '../../state/hero';
import { pipOf, recallPip } from '../../state/pip';
import type { Lair } from './lair';

/** Pixels from her middle to Pip's: more than a blow reaches, so that no strike breaks the ice without the bounce. */
const REACH = { across: 46, below: 58 };
/** From the star to the top of her flight: pixels up, and toward the Wyrm's head. */
const APEX = { up: 84, aside: 22 };
export const SOAR_TICKS = { rise: 42, float: 190 };

/** On the hero. */
export const Soaring = defineComponent('Soaring', { ticks: 0 });

/** Any swing from above him will do, since a mouse or a thumb cannot easily strike down. On Serene so will landing on him. */
function isPogo({ world, difficulty }: Lair): boolean {
  const [hero, pip] = [heroOf(world), pipOf(world)];
  if (!world.has(pip, Taken)) return false;
  const { grounded, ground } = world.get(hero, Body);
  const [from, to] = [world.get(hero, Position), world.get(pip, Position)];
  const isAbove = Math.abs(to.x - from.x) < REACH.across && to.y > from.y && to.y - from.y < REACH.below;
  const isStriking = world.get(hero, Hero).action === 'swing' && (!grounded || ground === pip);
  return (isAbove && isStriking) || (difficulty === 'serene' && ground === pip);
}

export function soar(lair: Lair): void {
  const { world, wyrm } = lair;
  const hero = heroOf(world);
  if (isPogo(lair) && !world.has(hero, Soaring)) {
    const { x, y } = world.get(pipOf(world), Position);
    world.add(hero, Soaring());
    world.emit(Pogoed, { ball: pipOf(world), x, y });
    recallPip(world);
  }
  if (!world.has(hero, Soaring)) return;
  const [body, control, aim] = [world.get(hero, Body), world.get(hero, Platformer), world.get(hero, Aim)];
  const left = SOAR_TICKS.rise - world.get(hero, Soaring).ticks++;
  if (left > 0) {
    const { x, y } = world.get(hero, Position);
    body.vx = ((wyrm.starX - wyrm.turn * APEX.aside - x) * TICKS_PER_SECOND * 1.5) / (left + 1);
    body.vy = ((wyrm.starY - APEX.up - y) * TICKS_PER_SECOND * 2) / (left + 1);
    Object.assign(control, { stunTicks: 1, dashTicks: 0, dashReady: true });
    // An aim would stop her half way, so a hold begins it at the top.
    Object.assign(aim, { spent: left > 1, hasHung: false });
  } else if (wyrm.act !== 'watch' || left < -SOAR_TICKS.float || body.grounded) world.remove(hero, Soaring);
  else body.vy = Math.min(body.vy, 0);
}

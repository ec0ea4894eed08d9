// When things happen in the Sun's set pieces, in ticks of the boss's state.
import { clamp, type WorldReader } from '@lostgame/engine';
import { sun } from '../../../rules/bosses/sun/sun';
import { Boss, bossOf } from '../../../rules/state/boss';

/** It stirs in the far sky, comes down, opens its eyes, and roars. */
export const ENTRANCE = { stirs: 30, arrives: 135, wakes: 150, roars: 172, calm: 250 };
/** At the start of the second phase it has swallowed all the light by this tick. */
export const SWALLOWED = 80;
/** Light breaks through its cracks, it draws breath, and it is whole. */
export const DEFEAT = { indraws: 120, dawns: 150 };

/** From 0 at `from` to 1 at `to`. */
export function progress(ticks: number, from: number, to: number): number {
  return clamp((ticks - from) / (to - from), 0, 1);
}

/** Ticks since the last formation went in, or -1. */
export function defeatTicks(world: WorldReader): number {
  const { state, ticks } = world.get(bossOf(world), Boss);
  return state === 'defeat' ? ticks : state === 'gone' ? sun.ticks.defeat + ticks : -1;
}

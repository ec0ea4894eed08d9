// The arena's stars would pull Pip off his line, so a star opens its ring only for a putt, and only while it is dark.
import { Attractor, approach, defineComponent, type Entity } from '@lostgame/engine';
import { Star } from '../things/star-state';
import type { Fight } from './fight';

/** Pixels a tick. A ring is fully open before its formation reaches the tee. */
const GROWTH = 8;

/** The pull that the level gave a star. */
const FullPull = defineComponent('FullPull', { radius: 0, strength: 0 });

/** A star that fails `isOffered` stays shut. */
export function openStarsForPutt({ world, boss }: Fight, isOffered?: (star: Entity) => boolean): void {
  world.each([Star, Attractor], ({ litAt }, pull, star) => {
    if (!world.has(star, FullPull)) {
      world.add(star, FullPull({ radius: pull.radius, strength: pull.strength }));
      pull.radius = 0;
    }
    const full = world.get(star, FullPull);
    const hasDark = world.rows(Star).some((row) => world.columns(Star).litAt[row] < 0);
    const isOpen = boss.state === 'putt' && (litAt < 0 || !hasDark) && (isOffered?.(star) ?? true);
    pull.radius = approach(pull.radius, isOpen ? full.radius : 0, GROWTH);
    pull.strength = isOpen ? full.strength : 0;
  });
}

// A numbered star wears its number. While one is in sight, every ball in flight wears its count of banks.
import { Attractor, Ball, Position } from '@lostgame/engine';
import { Flight } from '../../rules/state/flight';
import { Banked } from '../../rules/things/flights';
import { Shut, Star } from '../../rules/things/star-state';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

const BADGES = Array.from({ length: 10 }, (_, digit) => `banks/${digit}`);
/** Pixels beyond the screen within which a star is in sight. */
const MARGIN = 160;

export function bankCountsView({ view, world, art, layers, effects, stage }: ViewContext): void {
  let wanted: number[] = [];
  view.on(Banked, (bank) => {
    if (wanted.includes(bank.banks)) effects.sound('banks-met', bank);
  });
  view.system('draw', function drawBankCounts(): void {
    wanted = [];
    world.each([Star, Attractor, Position], (_, { minBounces }, { x, y }, star) => {
      if (minBounces === 0 || world.has(star, Shut) || !stage.camera.sees(x, y, MARGIN)) return;
      wanted.push(minBounces);
      layers.effects.draw(art.actors.frame(BADGES[minBounces]), view.x(star), view.y(star), { tint: INK.star });
    });
    if (wanted.length === 0) return;
    world.each([Flight, Ball], ({ banks }, { vx, vy, radius, ghost }, ball) => {
      if (ghost || (vx === 0 && vy === 0)) return;
      const tint = banks >= Math.min(...wanted) ? INK.star : INK.paper;
      const badge = art.actors.frame(BADGES[Math.min(banks, BADGES.length - 1)]);
      layers.labels.draw(badge, view.x(ball), view.y(ball) - radius - 14, { tint });
    });
  });
}

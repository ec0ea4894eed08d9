import { lerp, TICK_SECONDS } from '@lostgame/engine';
import { pointsOf, TRACK_STEP, type Track } from '../../rules/run/track';
import { HERO } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

/** Pixels. A longer step between two samples is a return from a fall, not a slide. */
const LONGEST_STEP = 60;

/** A pale hero who runs a recorded track, in step with this run's clock. */
export function ghostView({ view, world, art, layers }: ViewContext, track: Track): void {
  const points = pointsOf(track);
  view.system('draw', function drawGhost(): void {
    const tick = Math.max(0, world.tick - 1 + view.alpha);
    const index = Math.floor(tick / TRACK_STEP);
    const from = points[Math.min(index, points.length - 1)];
    if (!from) return;
    const next = points[index + 1] ?? from;
    const to = Math.hypot(next.x - from.x, next.y - from.y) > LONGEST_STEP ? from : next;
    const share = tick / TRACK_STEP - index;
    const name = art.actors.has(`hero/${from.animation}`) ? `hero/${from.animation}` : 'hero/idle';
    const style = { flipX: from.flipped, alpha: 0.55, flash: 0.45, tint: INK.mana };
    const frame = art.actors.frame(name, (tick - from.since) * TICK_SECONDS);
    layers.actors.draw(frame, lerp(from.x, to.x, share), lerp(from.y, to.y, share) + HERO.height / 2, style);
  });
}

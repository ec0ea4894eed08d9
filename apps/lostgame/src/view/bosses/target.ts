// The mark on what to hit: four arrowheads that close in, and turn green where the aim line may tell of success.
import { BossPart } from '../../rules/state/boss';
import { SetUp } from '../../rules/state/run';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

/** Pixels from an arrowhead's point to its base. */
const LENGTH = 7;

/** Whether she is aiming at a weak part, on a line that shows success. */
export function isOnTarget({ world, level, aimed }: ViewContext): boolean {
  const path = aimed();
  if (!path || path.isCut || (level.difficulty !== 'serene' && !world.resource(SetUp).longAim)) return false;
  return world.has(path.other, BossPart) && world.get(path.other, BossPart).weak;
}

export function drawTarget(context: ViewContext, x: number, y: number, radius: number, isMet = false): void {
  const { layers, view, comfort } = context;
  const gap = isMet ? radius - 4 : radius + (comfort().reducedMotion ? 0 : Math.round(2 * Math.sin(view.elapsed * 9)));
  for (const outline of [1, 0]) {
    const colour = outline ? INK.night : isMet ? INK.healed : INK.paper;
    for (let step = 0; step < LENGTH; step++) {
      const [long, thick] = [2 * (step + outline) + 1, 1 + 2 * outline];
      for (const side of [-1, 1]) {
        const out = side * (gap + step) - outline;
        layers.effects.rect(x + out, y - step - outline, thick, long, colour);
        layers.effects.rect(x - step - outline, y + out, long, thick, colour);
      }
    }
  }
}

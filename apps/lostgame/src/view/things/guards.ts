// Who holds a gate shut: each guard wears a padlock and is wired to the gate, which shows a padlock for each of them.
import { Body, Position } from '@lostgame/engine';
import { GATE_SLIDE_TICKS, Gate, GuardBeaten } from '../../rules/things/gate';
import { guardsOf } from '../../rules/things/guard';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { pixel } from '../effects/pixel';
import { PARTICLES } from '../effects/presets';
import { drawCable } from './cable';

/** Pixels from one of a gate's padlocks to the next, and from a guard's head to its own. */
const PITCH = 16;
const OVERHEAD = 11;
/** The most pixels by which a gate's padlocks are above its foot, so that she sees them on a tall one. */
const EYE_LEVEL = 40;

/** Left, top, width and height from a padlock's middle. */
type Part = readonly [number, number, number, number];
const SHUT: readonly Part[] = [
  [-4, -1, 9, 7],
  [-3, -5, 2, 4],
  [2, -5, 2, 4],
  [-2, -6, 5, 2],
];
const OPEN: readonly Part[] = [
  [-4, -1, 9, 7],
  [2, -6, 2, 5],
  [7, -6, 2, 3],
  [3, -7, 5, 2],
];

function drawPadlock({ layers }: ViewContext, atX: number, atY: number, isShut: boolean): void {
  const [x, y] = [pixel(atX), pixel(atY)];
  const parts = isShut ? SHUT : OPEN;
  for (const [left, top, w, h] of parts) layers.labels.rect(x + left - 1, y + top - 1, w + 2, h + 2, INK.night);
  for (const [left, top, w, h] of parts) layers.labels.rect(x + left, y + top, w, h, isShut ? INK.hurt : INK.healed);
  layers.labels.rect(x, y + 1, 1, 3, INK.night);
}

export function guardsView(context: ViewContext): void {
  const { view, world, layers, effects, stage } = context;
  view.on(GuardBeaten, (at) => {
    effects.sound('switch', at);
    layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
  view.system('draw', function drawGuards(): void {
    world.each([Gate, Position], ({ channel, height, guards, held, open, slide }, { x, y }) => {
      if (guards === 0 || slide === GATE_SLIDE_TICKS) return;
      const lock = { x, y: Math.max(y, y + height / 2 - EYE_LEVEL) };
      for (let index = 0; index < guards && stage.camera.sees(x, lock.y, guards * PITCH); index++)
        drawPadlock(context, x, lock.y + (index - (guards - 1) / 2) * PITCH, index < held);
      if (open) return;
      for (const guard of guardsOf(world, channel)) {
        const over = { x: view.x(guard), y: view.y(guard) - world.get(guard, Body).height / 2 - OVERHEAD };
        drawCable(context, lock, over, INK.hurt, false);
        if (stage.camera.sees(over.x, over.y, PITCH)) drawPadlock(context, over.x, over.y, true);
      }
    });
  });
}

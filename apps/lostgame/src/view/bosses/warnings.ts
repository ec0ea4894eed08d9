// A warning is an outlined area that fills as its time runs out, with arrowheads that show which way the attack goes.
import { Position } from '@lostgame/engine';
import type { Layer } from '@lostgame/engine/render';
import { WARNING_TICKS, Warned, Warning } from '../../rules/bosses/warning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

/** Pixels between arrowheads, their largest size, and the px/s at which they run. */
const ARROWS = { pitch: 26, size: 9, speed: 90 };
const CIRCLE_SIDES = 28;

type Mark = typeof Warning.defaults;

function fillCircle(layer: Layer, x: number, y: number, radius: number, colour: number, alpha: number): void {
  for (let row = -Math.round(radius); row < radius; row += 2) {
    const half = Math.round(Math.sqrt(Math.max(0, radius * radius - (row + 1) ** 2)));
    layer.rect(Math.round(x) - half, Math.round(y) + row, 2 * half, 2, colour, alpha);
  }
}

function drawRing(layer: Layer, x: number, y: number, radius: number, colour: number): void {
  for (let side = 0; side < CIRCLE_SIDES; side++) {
    const [from, to] = [side, side + 1].map((corner) => (2 * Math.PI * corner) / CIRCLE_SIDES);
    const [fromX, fromY] = [x + Math.cos(from) * radius, y + Math.sin(from) * radius];
    layer.line(fromX, fromY, x + Math.cos(to) * radius, y + Math.sin(to) * radius, colour, 0.9, 2);
  }
}

function drawLane(layer: Layer, x: number, y: number, mark: Mark, colour: number, scroll: number): void {
  const { toX, toY, radius, ticks, harmless } = mark;
  const length = Math.hypot(toX - x, toY - y);
  const [alongX, alongY] = [(toX - x) / length, (toY - y) / length];
  const stroke = (from: number, fromSide: number, to: number, toSide: number, alpha: number, width: number): void =>
    layer.line(
      x + alongX * from - alongY * fromSide,
      y + alongY * from + alongX * fromSide,
      x + alongX * to - alongY * toSide,
      y + alongY * to + alongX * toSide,
      colour,
      alpha,
      width,
    );
  const filled = (length * ticks) / WARNING_TICKS;
  if (!harmless) {
    stroke(0, 0, length, 0, 0.16, 2 * radius);
    stroke(0, 0, filled, 0, 0.22, 2 * radius);
    for (const side of [-radius, radius]) stroke(0, side, length, side, 0.9, 1);
  }
  const size = Math.min(ARROWS.size, radius * 0.6);
  for (let tip = size + (scroll % ARROWS.pitch); tip < length; tip += ARROWS.pitch) {
    for (const side of [-size, size]) stroke(tip - size, side, tip, 0, tip < filled ? 1 : 0.55, 2);
  }
}

export function warningsView({ view, world, art, layers, effects, comfort }: ViewContext): void {
  const layer = layers.pickups;
  view.on(Warned, (at) => {
    if (!at.harmless) effects.sound('boss-warn', at);
  });
  view.system('draw', function drawWarnings(): void {
    const scroll = comfort().reducedMotion ? 0 : view.elapsed * ARROWS.speed;
    world.each([Warning, Position], (mark, { x, y }) => {
      const { toX, toY, radius, ticks, harmless } = mark;
      const colour = harmless ? INK.pip : INK.danger;
      const isSpot = x === toX && y === toY;
      if (!isSpot) drawLane(layer, x, y, mark, colour, scroll);
      if (isSpot || harmless) {
        fillCircle(layer, toX, toY, radius, colour, 0.16);
        fillCircle(layer, toX, toY, (radius * ticks) / WARNING_TICKS, colour, 0.25);
        drawRing(layer, toX, toY, radius, colour);
      }
      if (harmless) return;
      const style = { colour: INK.paper, outline: INK.danger, align: 'center', scale: ticks < 6 ? 4 : 3 } as const;
      layers.labels.text(art.font, '!', Math.round((x + toX) / 2), Math.round((y + toY) / 2) - 4 * style.scale, style);
    });
  });
}

// Shapes are drawn afresh in every frame, like all else on a layer. pixi's `Graphics` makes their triangles.
import type { Graphics } from 'pixi.js';
import type { Point } from '../render/camera';
import type { Layer } from '../render/layer';
import { effectOf } from './pixi-effect';

/** How a shape is painted. Colours are 0xRRGGBB. With neither `fill` nor `stroke`, it is filled with white. */
export interface ShapeStyle {
  fill?: number;
  stroke?: number;
  /** Of the stroke, which is centred on the edge; 1 by default. */
  thickness?: number;
  alpha?: number;
}

function drawPath(layer: Layer, style: ShapeStyle, trace: (graphics: Graphics) => void): void {
  const { stroke, fill = stroke === undefined ? 0xffffff : undefined, thickness = 1, alpha = 1 } = style;
  const graphics = effectOf(layer).contentOf(layer).graphics().beginPath();
  trace(graphics);
  if (fill !== undefined) graphics.fill({ color: fill, alpha });
  if (stroke !== undefined) graphics.stroke({ color: stroke, alpha, width: thickness, join: 'round' });
}

/** Whether a circle may be in view. It is false if any number is NaN. */
function isSeen(layer: Layer, x: number, y: number, radius: number, { thickness = 1 }: ShapeStyle): boolean {
  const { left, top, right, bottom } = layer.open();
  const reach = radius + thickness;
  const isSized = radius > 0 && radius < Infinity;
  return isSized && x + reach > left && x - reach < right && y + reach > top && y - reach < bottom;
}

/** Draws a circle about (x, y) for this frame. */
export function drawCircle(layer: Layer, x: number, y: number, radius: number, style: ShapeStyle = {}): void {
  if (isSeen(layer, x, y, radius, style)) drawPath(layer, style, (graphics) => graphics.circle(x, y, radius));
}

/**
 * Draws part of a circle for this frame, between two angles in radians, clockwise from the right. With a fill it is a
 * pie slice, and with only a stroke it is the curve alone.
 */
export function drawArc(
  layer: Layer,
  x: number,
  y: number,
  radius: number,
  from: number,
  to: number,
  style: ShapeStyle = {},
): void {
  const sweep = Math.abs(to - from);
  if (sweep >= 2 * Math.PI) drawCircle(layer, x, y, radius, style);
  else if (sweep > 0 && isSeen(layer, x, y, radius, style)) {
    const isSlice = style.fill !== undefined || style.stroke === undefined;
    drawPath(layer, style, (graphics) => {
      if (isSlice) graphics.moveTo(x, y);
      graphics.arc(x, y, radius, Math.min(from, to), Math.max(from, to));
      if (isSlice) graphics.closePath();
    });
  }
}

/** Draws a closed polygon for this frame. It may be concave, but its edges must not cross. */
export function drawPolygon(layer: Layer, points: readonly Readonly<Point>[], style: ShapeStyle = {}): void {
  const coordinates = points.flatMap(({ x, y }) => [x, y]);
  if (points.length < 2 || !coordinates.every(Number.isFinite)) return;
  drawPath(layer, style, (graphics) => graphics.poly(coordinates));
}

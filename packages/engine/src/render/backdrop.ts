import type { ImageLayer } from '../assets/tile-map';
import type { Frame } from './frame';
import type { Filler, LayerOptions } from './layer';
import { Box } from './plane';

/** A picture that repeats, and may drift. */
export interface BackdropOptions extends LayerOptions {
  /** The top left corner of one copy. */
  readonly x?: number;
  readonly y?: number;
  /** `x` by default. */
  readonly repeat?: 'x' | 'y' | 'both' | 'none';
  /** Pixels a second. */
  readonly driftX?: number;
  readonly driftY?: number;
}

/** The last copy that starts at or before `edge`. */
function firstCopy(start: number, size: number, edge: number): number {
  return start + Math.floor((edge - start) / size) * size;
}

/** Draws a part of a picture once, scaled, at the layer's origin. */
export function cropFiller(frame: Frame, { region, width, height }: NonNullable<ImageLayer['crop']>): Filler {
  const from = new Box().set(region.x, region.y, region.width, region.height);
  const to = new Box().set(0, 0, width, height);
  return (plane): void => {
    plane.pen.setStyle(undefined);
    plane.drawStretched(frame, from, to, false, false);
  };
}

export function backdropFiller(frame: Frame, options: BackdropOptions): Filler {
  const { x = 0, y = 0, repeat = 'x', driftX = 0, driftY = 0 } = options;
  const { sourceWidth, sourceHeight, width, height } = frame;
  const repeatX = sourceWidth > 0 && (repeat === 'x' || repeat === 'both');
  const repeatY = sourceHeight > 0 && (repeat === 'y' || repeat === 'both');
  const corner = frame.x | (frame.y << 16);
  const size = width | (height << 16);
  return (plane, elapsed): void => {
    plane.pen.setStyle(undefined);
    // Snapped here, so that rounding cannot part one copy from the next.
    const startX = Math.round((x + driftX * elapsed) * plane.density) / plane.density + frame.offsetX + frame.pivotX;
    const startY = Math.round((y + driftY * elapsed) * plane.density) / plane.density + frame.offsetY + frame.pivotY;
    for (
      let top = repeatY ? firstCopy(startY, sourceHeight, plane.top) : startY;
      top < plane.bottom;
      top += sourceHeight
    ) {
      const first = repeatX ? firstCopy(startX, sourceWidth, plane.left) : startX;
      for (let left = first; left < plane.right; left += sourceWidth) {
        plane.box.set(left, top, width, height);
        plane.addQuad(frame, corner, size, 0);
        if (!repeatX) break;
      }
      if (!repeatY) break;
    }
  };
}

import type { Surface } from './step';

/** Device pixels per CSS pixel. A higher ratio looks no sharper and uses more power. */
const MAX_PIXEL_RATIO = 3;
const MAX_SUBPIXELS = 4;
/** Above this scale, pixels that differ in width by one device pixel look equal. */
const MIN_UNEVEN_SCALE = 4;

export type Subpixels = number | 'auto' | 'cheapest' | 'smooth';

/** Where the canvas goes in its container, in CSS pixels, and what it is painted at. */
export interface Fit extends Surface {
  readonly cssLeft: number;
  readonly cssTop: number;
  readonly cssWidth: number;
  readonly cssHeight: number;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The scale, rounded and capped. Above the cap, 3 is preferred where it divides the scale. */
function subpixelsFor(scale: number): number {
  if (scale > MAX_SUBPIXELS && scale % 3 === 0) return 3;
  return Math.max(1, Math.min(MAX_SUBPIXELS, Math.round(scale)));
}

/**
 * The largest canvas of the view's shape that fits the container, centred, with its edges on device pixels.
 * `subpixels` is a number, `auto` to follow the screen, `cheapest` to fill as few pixels as will look right, or `smooth`
 * for one to each of the canvas's pixels.
 */
export function letterbox(view: Size, container: Size, ratio: number, subpixels: Subpixels): Fit {
  const scale = Math.min(container.width / view.width, container.height / view.height) * ratio;
  const deviceWidth = Math.max(1, Math.round(view.width * scale));
  const deviceHeight = Math.max(1, Math.round(view.height * scale));
  const downscale = Math.min(1, MAX_PIXEL_RATIO / ratio);
  // The browser scales a canvas at no cost, but its pixels look even only at a whole or a large scale.
  const stretch = deviceWidth / view.width;
  const native = subpixels === 'cheapest' && (Number.isInteger(stretch) || stretch > MIN_UNEVEN_SCALE);
  const canvasWidth = native ? view.width : Math.ceil(deviceWidth * downscale);
  const smooth = subpixels === 'smooth';
  const canvasScale = canvasWidth / view.width;
  const steps = { auto: subpixelsFor(canvasScale), cheapest: 1, smooth: canvasScale };
  return {
    width: view.width,
    height: view.height,
    subpixels: typeof subpixels === 'number' ? subpixels : steps[subpixels],
    smooth,
    canvasWidth,
    canvasHeight:
      native || smooth ? Math.max(1, Math.round(view.height * canvasScale)) : Math.ceil(deviceHeight * downscale),
    cssLeft: Math.max(0, Math.floor((container.width * ratio - deviceWidth) / 2)) / ratio,
    cssTop: Math.max(0, Math.floor((container.height * ratio - deviceHeight) / 2)) / ratio,
    cssWidth: deviceWidth / ratio,
    cssHeight: deviceHeight / ratio,
  };
}

import type { Surface } from './painter';

/** Device pixels to a CSS pixel. Beyond this the eye gains nothing and the battery loses. */
const HIGHEST_RATIO = 3;
const MOST_SUBPIXELS = 4;
/** Enlarged more than this, a pixel that is one device pixel wider than its neighbour no longer shows. */
const EVEN_ENOUGH = 4;

export type Subpixels = number | 'auto' | 'cheapest';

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

/** As near to the device's pixels as is affordable, and a divisor of them where one is close. */
function subpixelsFor(scale: number): number {
  if (scale > MOST_SUBPIXELS && scale % 3 === 0) return 3;
  return Math.max(1, Math.min(MOST_SUBPIXELS, Math.round(scale)));
}

/**
 * The largest canvas of the view's shape that fits the container, centred, with its edges on device pixels.
 * `subpixels` is a number, `auto` to follow the screen, or `cheapest` to fill as few pixels as will look right.
 */
export function letterbox(view: Size, container: Size, ratio: number, subpixels: Subpixels): Fit {
  const scale = Math.min(container.width / view.width, container.height / view.height) * ratio;
  const deviceWidth = Math.max(1, Math.round(view.width * scale));
  const deviceHeight = Math.max(1, Math.round(view.height * scale));
  const thinning = Math.min(1, HIGHEST_RATIO / ratio);
  // The browser enlarges a canvas for nothing, but evenly only by a whole number or a large one.
  const stretch = deviceWidth / view.width;
  const native = subpixels === 'cheapest' && (Number.isInteger(stretch) || stretch > EVEN_ENOUGH);
  const canvasWidth = native ? view.width : Math.ceil(deviceWidth * thinning);
  return {
    width: view.width,
    height: view.height,
    subpixels: subpixels === 'auto' ? subpixelsFor(canvasWidth / view.width) : subpixels === 'cheapest' ? 1 : subpixels,
    canvasWidth,
    canvasHeight: native ? view.height : Math.ceil(deviceHeight * thinning),
    cssLeft: Math.max(0, Math.floor((container.width * ratio - deviceWidth) / 2)) / ratio,
    cssTop: Math.max(0, Math.floor((container.height * ratio - deviceHeight) / 2)) / ratio,
    cssWidth: deviceWidth / ratio,
    cssHeight: deviceHeight / ratio,
  };
}

import type { Surface } from './painter';

/** Device pixels to a CSS pixel. Beyond this the eye gains nothing and the battery loses. */
const HIGHEST_RATIO = 3;
const MOST_SUBPIXELS = 4;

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

/** The largest canvas of the view's shape that fits the container, centred, with its edges on device pixels. */
export function letterbox(view: Size, container: Size, ratio: number, subpixels: number | undefined): Fit {
  const scale = Math.min(container.width / view.width, container.height / view.height) * ratio;
  const deviceWidth = Math.max(1, Math.round(view.width * scale));
  const deviceHeight = Math.max(1, Math.round(view.height * scale));
  const thinning = Math.min(1, HIGHEST_RATIO / ratio);
  const canvasWidth = Math.ceil(deviceWidth * thinning);
  return {
    width: view.width,
    height: view.height,
    subpixels: subpixels ?? subpixelsFor(canvasWidth / view.width),
    canvasWidth,
    canvasHeight: Math.ceil(deviceHeight * thinning),
    cssLeft: Math.max(0, Math.floor((container.width * ratio - deviceWidth) / 2)) / ratio,
    cssTop: Math.max(0, Math.floor((container.height * ratio - deviceHeight) / 2)) / ratio,
    cssWidth: deviceWidth / ratio,
    cssHeight: deviceHeight / ratio,
  };
}

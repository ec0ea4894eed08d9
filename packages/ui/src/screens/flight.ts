// The continuous flight. The inner screen is treated as a small picture lying inside a circle on the outer one, and a
// single camera zooms into that circle at a steady rate. Flying back is the same path in reverse.
import { animated, type Effect, type Transition } from './transition';

/** A place on a screen, as fractions of its width and height. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

/** A point, or a function that finds it once the new screen is on the page. */
export type FlightTarget = ScreenPoint | (() => ScreenPoint);

const ZOOM = 9;
const SAMPLES = 16;

/** The camera at `progress` from 0 to 1: the outer screen's scale, and where the target has moved to. */
export function flightCamera(target: ScreenPoint, progress: number): ScreenPoint & { readonly scale: number } {
  const scale = ZOOM ** progress;
  // Centring in step with the scale makes it a zoom about one fixed point, which keeps the outer screen's edges out of sight.
  const centred = (scale - 1) / (ZOOM - 1);
  return { scale, x: target.x + (0.5 - target.x) * centred, y: target.y + (0.5 - target.y) * centred };
}

function outerFrame(target: ScreenPoint, progress: number): Keyframe {
  const { scale, x, y } = flightCamera(target, progress);
  return {
    transformOrigin: '0 0',
    transform: `translate(${(x - target.x * scale) * 100}%, ${(y - target.y * scale) * 100}%) scale(${scale})`,
  };
}

function innerFrame(target: ScreenPoint, progress: number): Keyframe {
  const { scale, x, y } = flightCamera(target, progress);
  return {
    transform: `translate(${(x - 0.5) * 100}%, ${(y - 0.5) * 100}%) scale(${scale / ZOOM})`,
    // A disc inside the picture for most of the way, which opens to the corners at the end.
    clipPath: `circle(${30 + 41 * progress ** 4}% at 50% 50%)`,
    opacity: Math.min(1, progress * 5),
    zIndex: 1,
  };
}

function leg(frame: typeof outerFrame, target: FlightTarget, ms: number, direction: PlaybackDirection): Effect {
  return animated(ms, (screen) => {
    const point = typeof target === 'function' ? target() : target;
    const keyframes = Array.from({ length: SAMPLES + 1 }, (_, index) => frame(point, index / SAMPLES));
    return [
      screen.animate(keyframes, { duration: ms, direction, easing: 'cubic-bezier(0.4, 0, 0.6, 1)', fill: 'both' }),
    ];
  });
}

/** Flies into `target` on the old screen, where the new one is found. */
export function flyInto(target: FlightTarget, ms = 600): Transition {
  return { farewell: leg(outerFrame, target, ms, 'normal'), entrance: leg(innerFrame, target, ms, 'normal') };
}

/** Flies out of the old screen, which shrinks into `target` on the new one. */
export function flyOutOf(target: FlightTarget, ms = 600): Transition {
  return { farewell: leg(innerFrame, target, ms, 'reverse'), entrance: leg(outerFrame, target, ms, 'reverse') };
}

/** The middle of an element on its screen, even while that screen is in flight. */
export function centreOf(target: Element): ScreenPoint {
  const box = target.getBoundingClientRect();
  const screen = target.closest('.ui-screen')?.getBoundingClientRect();
  if (!screen?.width || !screen.height) return { x: 0.5, y: 0.5 };
  return {
    x: (box.left + box.width / 2 - screen.left) / screen.width,
    y: (box.top + box.height / 2 - screen.top) / screen.height,
  };
}

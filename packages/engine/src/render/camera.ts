// The camera says which part of the world is on screen. It moves freely, and is snapped to the painter's pixels
// only at the last moment, in a way that keeps whatever it follows steady.
import { clamp } from '../core/maths';
import type { Picture } from './picture';

/** A point, in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** A rectangle in world pixels. */
export interface Bounds {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Keeps a view of this size inside a span, or centres it on a span that is too short. */
function clampCentre(centre: number, size: number, start: number, length: number): number {
  return length <= size ? start + length / 2 : clamp(centre, start + size / 2, start + length - size / 2);
}

function ease(from: number, to: number, seconds: number, lag: number): number {
  if (lag <= 0 || Math.abs(to - from) < 0.01) return to;
  return to + (from - to) * Math.exp(-seconds / lag);
}

/**
 * Snaps one axis. Rounding the camera and its subject apart would make the subject hop by a pixel as they travel
 * together, so while they do, it is the distance between them that is rounded.
 */
class Snapper {
  subject = Number.NaN;
  private lastSubject = Number.NaN;
  private lastEdge = Number.NaN;
  private shown = Number.NaN;

  snap(edge: number, density: number): number {
    const { subject } = this;
    const moved = edge - this.lastEdge;
    const together = Math.abs(moved - (subject - this.lastSubject)) < Math.abs(moved) / 2;
    const steps = together
      ? Math.round(subject * density) - Math.round((subject - edge) * density)
      : Math.round(edge * density);
    // The world must never step against the camera's direction.
    const backward = (steps / density - this.shown) * moved <= 0 && Math.abs(this.shown - edge) * density < 1;
    if (!backward || Number.isNaN(subject)) this.shown = steps / density;
    this.lastEdge = edge;
    this.lastSubject = subject;
    return this.shown;
  }
}

/** A stage's view of the world. Lengths are world pixels. */
export class Camera {
  /** The centre of the view. */
  x: number;
  y: number;
  /** Enlarges every layer but those fixed to the screen. */
  zoom = 1;
  /** Radians, clockwise about the centre, so the world seems to turn the other way. Layers fixed to the screen stay. */
  rotation = 0;
  /** The part of the screen that it paints, in whole screen pixels. */
  viewport: Bounds;
  /** @internal On a stage's own camera: those that are painted after it. */
  readonly others: Camera[] = [];
  /** @internal Paints what lies behind its layers. */
  underlay: ((picture: Picture) => void) | undefined;
  /** The view stays inside this. */
  bounds: Bounds | undefined;
  /** Seconds by which `follow` lags. */
  smoothingX = 0.12;
  smoothingY = 0.2;
  /** Multiplies every shake; 0 turns shaking off. */
  shakeScale = 1;
  /** @internal The painter's pixels to a screen pixel. */
  subpixels = 1;
  /** @internal The centre as last painted: snapped and shaken. */
  shownX: number;
  /** @internal */
  shownY: number;
  private readonly snapperX = new Snapper();
  private readonly snapperY = new Snapper();
  private placed = false;
  private shakePixels = 0;
  private shakeSeconds = 1;
  private shakeLeft = 0;
  private shakeClock = 0;

  /** @internal */
  constructor(
    readonly screenWidth: number,
    readonly screenHeight: number,
  ) {
    this.x = this.shownX = screenWidth / 2;
    this.y = this.shownY = screenHeight / 2;
    this.viewport = { x: 0, y: 0, width: screenWidth, height: screenHeight };
  }

  get width(): number {
    return this.viewport.width / this.zoom;
  }

  get height(): number {
    return this.viewport.height / this.zoom;
  }

  get left(): number {
    return this.x - this.width / 2;
  }

  get top(): number {
    return this.y - this.height / 2;
  }

  /** @internal The width of the upright rectangle round the turned view. */
  get spanX(): number {
    const { rotation, width } = this;
    return rotation === 0 ? width : Math.abs(width * Math.cos(rotation)) + Math.abs(this.height * Math.sin(rotation));
  }

  /** @internal */
  get spanY(): number {
    const { rotation, height } = this;
    return rotation === 0 ? height : Math.abs(height * Math.cos(rotation)) + Math.abs(this.width * Math.sin(rotation));
  }

  /** @internal The centre that is painted. It differs from `x` once a zoom or a turn takes the view out of bounds. */
  get boundedX(): number {
    const { bounds, x } = this;
    return bounds ? clampCentre(x, this.spanX, bounds.x, bounds.width) : x;
  }

  /** @internal */
  get boundedY(): number {
    const { bounds, y } = this;
    return bounds ? clampCentre(y, this.spanY, bounds.y, bounds.height) : y;
  }

  /** @internal Pixels by which snapping and shake can move the painted view. */
  get cullMargin(): number {
    return 2 + this.currentShake() * this.shakeScale;
  }

  /** Whether a point is in view, or within `margin` of it. */
  sees(x: number, y: number, margin = 0): boolean {
    const { rotation } = this;
    const dx = x - this.boundedX;
    const dy = y - this.boundedY;
    const across = rotation === 0 ? dx : dx * Math.cos(rotation) + dy * Math.sin(rotation);
    const down = rotation === 0 ? dy : dy * Math.cos(rotation) - dx * Math.sin(rotation);
    return Math.abs(across) <= this.width / 2 + margin && Math.abs(down) <= this.height / 2 + margin;
  }

  /** The world point that it shows at a point of the screen. */
  toWorld(screenX: number, screenY: number): Point {
    const { viewport, zoom, rotation } = this;
    const across = (screenX - viewport.x - viewport.width / 2) / zoom;
    const down = (screenY - viewport.y - viewport.height / 2) / zoom;
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    return { x: this.boundedX + across * cos - down * sin, y: this.boundedY + across * sin + down * cos };
  }

  /** The point of the screen at which it shows a world point. */
  toScreen(x: number, y: number): Point {
    const { viewport, zoom, rotation } = this;
    const [cos, sin] = [Math.cos(rotation) * zoom, Math.sin(rotation) * zoom];
    return {
      x: viewport.x + viewport.width / 2 + (x - this.boundedX) * cos + (y - this.boundedY) * sin,
      y: viewport.y + viewport.height / 2 + (y - this.boundedY) * cos - (x - this.boundedX) * sin,
    };
  }

  /** Centres on a point at once. */
  moveTo(x: number, y: number): void {
    const { bounds } = this;
    this.x = bounds ? clampCentre(x, this.spanX, bounds.x, bounds.width) : x;
    this.y = bounds ? clampCentre(y, this.spanY, bounds.y, bounds.height) : y;
    this.snapperX.subject = Number.NaN;
    this.snapperY.subject = Number.NaN;
    this.placed = true;
  }

  /** Eases toward a subject, aiming (`lookX`, `lookY`) away from it. Call it every frame; the first call jumps. */
  follow(x: number, y: number, seconds: number, lookX = 0, lookY = 0): void {
    const { x: fromX, y: fromY, placed } = this;
    this.moveTo(x + lookX, y + lookY);
    if (placed)
      this.moveTo(ease(fromX, this.x, seconds, this.smoothingX), ease(fromY, this.y, seconds, this.smoothingY));
    this.snapperX.subject = x;
    this.snapperY.subject = y;
  }

  /** Shakes by up to `pixels`, dying away. A weaker shake never cuts a stronger one short. */
  shake(pixels: number, seconds = 0.25): void {
    if (pixels < this.currentShake() || seconds <= 0) return;
    this.shakePixels = pixels;
    this.shakeSeconds = this.shakeLeft = seconds;
  }

  /** @internal Advances the shake and works out `shownX` and `shownY`. */
  advance(seconds: number): void {
    const { bounds, width, height } = this;
    const density = this.subpixels * this.zoom;
    const amplitude = this.currentShake() * this.shakeScale * density;
    this.shakeClock += seconds;
    this.shakeLeft = Math.max(0, this.shakeLeft - seconds);
    // Two unrelated rates, in radians a second, trace a path that does not look like a circle or a line.
    const shakeX = Math.round(Math.sin(this.shakeClock * 83) * amplitude) / density;
    const shakeY = Math.round(Math.cos(this.shakeClock * 109) * amplitude) / density;
    const x = this.snapperX.snap(this.left, density) + width / 2 + shakeX;
    const y = this.snapperY.snap(this.top, density) + height / 2 + shakeY;
    this.shownX = bounds ? clampCentre(x, this.spanX, bounds.x, bounds.width) : x;
    this.shownY = bounds ? clampCentre(y, this.spanY, bounds.y, bounds.height) : y;
  }

  private currentShake(): number {
    return (this.shakePixels * this.shakeLeft) / this.shakeSeconds;
  }
}

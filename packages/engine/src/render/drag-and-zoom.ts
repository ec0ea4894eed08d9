// Moves a camera by hand: drag to pan, and turn the wheel or pinch to zoom. What is under the pointer stays under it.
import { clamp } from '../core/maths';
import { pointerClaims } from '../core/pointer-claims';
import type { Camera, Point } from './camera';
import type { Stage } from './stage';

/** By `WheelEvent.deltaMode`: the pixels in a pixel, a line and a page. */
const WHEEL_UNITS = [1, 33, 400];
/** Wheel pixels that double the zoom. A trackpad's pinch comes as small wheel events with Ctrl held. */
const WHEEL_DOUBLING = 400;
const PINCH_DOUBLING = 70;

/** How a camera is moved by hand. */
export interface DragAndZoomOptions {
  /** The stage's own by default. */
  readonly camera?: Camera;
  /** 0.25 and 8 by default. */
  readonly minZoom?: number;
  readonly maxZoom?: number;
  /**
   * Whether a press on this world point drags the camera. Two fingers always do, and a left click or a touch on a
   * `Draggable` never does.
   */
  readonly canDrag?: (point: Point, event: PointerEvent) => boolean;
}

/** The handle of `dragAndZoom`. */
export interface DragAndZoom {
  /** Set it to false while another scene is on top. */
  enabled: boolean;
  /** Stops listening. Disposing of the stage does so too. */
  dispose(): void;
}

/** Sets the zoom, and moves so that what was at the screen point `from` is at `to`, as far as the bounds allow. */
export function zoomAbout(camera: Camera, zoom: number, from: Point, to: Point = from): void {
  const held = camera.toWorld(from.x, from.y);
  camera.zoom = zoom;
  const found = camera.toWorld(to.x, to.y);
  camera.moveTo(camera.boundedX + held.x - found.x, camera.boundedY + held.y - found.y);
}

/** The middle of the first two points, and the distance between them. */
function gripOf([first, second = first]: Iterable<Point>): Point & { spread: number } {
  const spread = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x + second.x) / 2, y: (first.y + second.y) / 2, spread };
}

/** Lets the player pan a camera with the left or middle button or a finger, and zoom it with the wheel or a pinch. */
export function dragAndZoom(stage: Stage, options: DragAndZoomOptions = {}): DragAndZoom {
  const { camera = stage.camera, canDrag } = options;
  const { minZoom = Math.min(0.25, camera.zoom), maxZoom = Math.max(8, camera.zoom) } = options;
  if (!(minZoom > 0 && minZoom <= maxZoom)) {
    throw new RangeError(`dragAndZoom: minZoom must be above 0 and at most maxZoom, not ${minZoom} and ${maxZoom}.`);
  }
  const { host } = stage;
  const { canvas } = host;
  const listening = new AbortController();
  const handle = { enabled: true, dispose: (): void => listening.abort() };
  /** The pointers that are down, on the screen. */
  const held = new Map<number, Point & { drags: boolean }>();

  const isOver = ({ clientX, clientY }: MouseEvent): boolean =>
    handle.enabled && stage.cameraAt(clientX, clientY) === camera;
  const zoomBy = (factor: number): number =>
    factor === 1 ? camera.zoom : clamp(camera.zoom * factor, minZoom, maxZoom);

  function press(event: PointerEvent): void {
    if (event.button > 1 || !isOver(event)) return;
    const point = host.toScreen(event.clientX, event.clientY);
    const at = camera.toWorld(point.x, point.y);
    const isClaimed = event.button === 0 && stage.world && pointerClaims.get(stage.world)?.(at.x, at.y);
    const drags = !isClaimed && (canDrag?.(at, event) ?? true);
    held.set(event.pointerId, { ...point, drags });
    canvas.setPointerCapture(event.pointerId);
    // The middle button would start the browser's own scrolling.
    if (drags && event.button === 1) event.preventDefault();
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const pointer = held.get(pointerId);
    if (!pointer) return;
    const from = gripOf(held.values());
    Object.assign(pointer, host.toScreen(clientX, clientY));
    const to = gripOf(held.values());
    if (!handle.enabled || !(pointer.drags || held.size > 1)) return;
    zoomAbout(camera, zoomBy(from.spread > 0 && to.spread > 0 ? to.spread / from.spread : 1), from, to);
  }

  function turnWheel(event: WheelEvent): void {
    if (!isOver(event)) return;
    event.preventDefault();
    const doublings =
      (-event.deltaY * WHEEL_UNITS[event.deltaMode]) / (event.ctrlKey ? PINCH_DOUBLING : WHEEL_DOUBLING);
    zoomAbout(camera, zoomBy(2 ** clamp(doublings, -1, 1)), host.toScreen(event.clientX, event.clientY));
  }

  function keepPageStill(event: TouchEvent): void {
    if (held.size > 0 && event.cancelable) event.preventDefault();
  }

  const settings = { signal: listening.signal, passive: false };
  canvas.addEventListener('pointerdown', press, settings);
  canvas.addEventListener('pointermove', move, settings);
  for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
    canvas.addEventListener(type, ({ pointerId }) => held.delete(pointerId), settings);
  }
  canvas.addEventListener('wheel', turnWheel, settings);
  canvas.addEventListener('touchmove', keepPageStill, settings);
  stage.disposal.signal.addEventListener('abort', handle.dispose, settings);
  return handle;
}

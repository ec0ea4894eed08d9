// More cameras on one stage, for split screen and minimaps. What is drawn once is painted through each of them.
import { type Bounds, Camera } from './camera';
import { createPlacement } from './picture';
import { packColour, QuadList } from './quad-list';
import type { Stage } from './stage';

/** How an added camera starts. */
export interface CameraOptions {
  /** The part of the screen that it paints, in whole screen pixels. */
  readonly viewport: Bounds;
  readonly zoom?: number;
  /** 0xRRGGBB, behind its layers; the stage's by default. */
  readonly background?: number;
}

/** Adds a camera, which is painted over the stage's own and those added before it. */
export function addCamera(stage: Stage, { viewport, zoom = 1, background }: CameraOptions): Camera {
  const { x, y, width, height } = viewport;
  if (!([x, y, width, height].every(Number.isInteger) && width > 0 && height > 0)) {
    throw new RangeError(
      `addCamera: the viewport must be whole pixels and not empty, not ${width}×${height} at ${x}, ${y}.`,
    );
  }
  if (!(zoom > 0 && zoom < Infinity)) throw new RangeError(`addCamera: zoom must be a number above 0, not ${zoom}.`);
  const camera = Object.assign(new Camera(stage.width, stage.height), { viewport, zoom });
  const quads = new QuadList();
  const placement = createPlacement();
  camera.subpixels = stage.camera.subpixels;
  camera.underlay = (picture): void => {
    quads.clear();
    quads.add(undefined, 0, 0, stage.width, stage.height, 0, 0, packColour(background ?? stage.background, 1), 0);
    picture.add(quads, placement);
  };
  stage.camera.others.push(camera);
  return camera;
}

/** Stops painting through a camera that `addCamera` made. */
export function removeCamera(stage: Stage, camera: Camera): void {
  if (camera === stage.camera) throw new Error("removeCamera cannot remove a stage's own camera.");
  const { others } = stage.camera;
  if (others.includes(camera)) others.splice(others.indexOf(camera), 1);
}

// The geometry under a layer: where it lies relative to the camera, and how a frame becomes a quad.
// Its methods read their arguments from `pen` and `box`, since a fraction that is passed to a call is allocated.
import type { Bounds, Camera } from './camera';
import type { Frame } from './frame';
import { createPlacement, type Placement } from './picture';
import { ADDITIVE, packColour, QuadList, STEPS_PER_RADIAN } from './quad-list';

const QUARTER_TURN = 0x4000;
/** The sine of every fourth step of a turn and a quarter. `Math.sin` and `cos` cost a turned sprite more than all else. */
const SINES = /* @__PURE__ */ Float32Array.from({ length: (5 * QUARTER_TURN) / 4 }, (_, index) =>
  Math.sin((index * 4) / STEPS_PER_RADIAN),
);

/** How a frame is drawn. Layers only read it, so one object can be changed and passed again. */
export interface DrawStyle {
  flipX?: boolean;
  flipY?: boolean;
  /** Radians, clockwise about the pivot. */
  rotation?: number;
  scale?: number;
  /** Multiplied with `scale`. */
  scaleX?: number;
  scaleY?: number;
  /** 0xRRGGBB, multiplied in. */
  tint?: number;
  alpha?: number;
  /** From 0 to 1: how far the colours go toward white. */
  flash?: number;
  /** Adds its light to what is behind. */
  additive?: boolean;
  /** Its place in a layer that is sorted; by default the y of its foot. */
  depth?: number;
}

/** How the next quad is drawn. */
export class Pen {
  /** Where the pivot goes. */
  x = 0;
  y = 0;
  /** Scales, negative to mirror. */
  scaleX = 1;
  scaleY = 1;
  rotation = 0;
  tint = 0xffffff;
  alpha = 1;
  /** The flash and blending, as they stand in a quad's last word. */
  flags = 0;

  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  setStyle(style: DrawStyle | undefined): void {
    const scale = style?.scale ?? 1;
    const flash = style?.flash ?? 0;
    this.scaleX = (style?.flipX ? -scale : scale) * (style?.scaleX ?? 1);
    this.scaleY = (style?.flipY ? -scale : scale) * (style?.scaleY ?? 1);
    this.rotation = style?.rotation ?? 0;
    this.tint = style?.tint ?? 0xffffff;
    this.alpha = style?.alpha ?? 1;
    this.flags = ((flash >= 1 ? 255 : flash > 0 ? flash * 255 : 0) << 16) | (style?.additive ? ADDITIVE : 0);
  }
}

export class Plane {
  readonly quads = new QuadList();
  readonly placement: Placement = createPlacement();
  /** The rectangle in view, with room for the camera's shake. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The painter's pixels to one of this plane's. */
  density = 1;
  /** The inverse of `density`. */
  private pixel = 1;
  /** True if it stays on the screen. */
  readonly fixed: boolean;
  readonly pen = new Pen();
  /** Where the next quad goes. */
  readonly box = new Box();
  /** What the rectangle in view was worked out from. */
  private offsetX = 0;
  private offsetY = 0;
  private cameraX = Number.NaN;
  private cameraY = 0;
  private zoom = 1;
  private rotation = 0;
  private viewport: Bounds | undefined;

  constructor(
    private readonly camera: Camera,
    private readonly parallaxX: number,
    private readonly parallaxY: number,
  ) {
    this.fixed = parallaxX === 0 && parallaxY === 0;
  }

  /** True if the camera and the layer have not moved since `updateView`. Several cameras are not kept track of. */
  isCurrent(offsetX: number, offsetY: number): boolean {
    const { x, y, zoom, rotation, viewport, others } = this.camera;
    const sameOffset = offsetX === this.offsetX && offsetY === this.offsetY;
    const sameShape = zoom === this.zoom && rotation === this.rotation && viewport === this.viewport;
    return sameOffset && x === this.cameraX && y === this.cameraY && sameShape && others.length === 0;
  }

  /** Works out what is in view of `only`, or else of any of the stage's cameras, where they are now. */
  updateView(offsetX: number, offsetY: number, only?: Camera): void {
    const { camera } = this;
    this.offsetX = offsetX;
    this.offsetY = offsetY;
    this.cameraX = camera.x;
    this.cameraY = camera.y;
    this.zoom = camera.zoom;
    this.rotation = camera.rotation;
    this.viewport = camera.viewport;
    this.left = this.top = Infinity;
    this.right = this.bottom = -Infinity;
    this.density = 0;
    this.include(only ?? camera);
    for (let index = 0; !only && index < camera.others.length; index++) this.include(camera.others[index]);
    this.pixel = 1 / this.density;
  }

  /** Sets `placement` for a camera centred on this point. */
  place(x: number, y: number, camera: Camera): void {
    const { placement, parallaxX, parallaxY, fixed } = this;
    const { viewport } = camera;
    // Parallax is measured alike for every viewport. A fixed layer starts at the viewport's corner.
    const halfWidth = (fixed ? viewport.width : camera.screenWidth) / 2;
    const halfHeight = (fixed ? viewport.height : camera.screenHeight) / 2;
    const zoom = fixed ? 1 : camera.zoom;
    placement.zoom = zoom;
    placement.rotation = fixed ? 0 : camera.rotation;
    placement.centreX = viewport.x + viewport.width / 2;
    placement.centreY = viewport.y + viewport.height / 2;
    placement.left = (x - halfWidth) * parallaxX + halfWidth - placement.centreX / zoom - this.offsetX;
    placement.top = (y - halfHeight) * parallaxY + halfHeight - placement.centreY / zoom - this.offsetY;
  }

  /** Widens the rectangle in view to hold what a camera sees. */
  private include(camera: Camera): void {
    this.place(camera.boundedX, camera.boundedY, camera);
    const { placement } = this;
    const { zoom, rotation } = placement;
    const { viewport } = camera;
    const width = viewport.width / zoom;
    const height = viewport.height / zoom;
    const left = placement.left + viewport.x / zoom;
    const top = placement.top + viewport.y / zoom;
    const margin = camera.cullMargin * Math.max(1, this.parallaxX, this.parallaxY);
    const marginX = rotation === 0 ? margin : margin + (camera.spanX - width) / 2;
    const marginY = rotation === 0 ? margin : margin + (camera.spanY - height) / 2;
    this.left = Math.min(this.left, left - marginX);
    this.top = Math.min(this.top, top - marginY);
    this.right = Math.max(this.right, left + width + marginX);
    this.bottom = Math.max(this.bottom, top + height + marginY);
    this.density = Math.max(this.density, camera.subpixels * zoom);
  }

  /** Adds a quad over `box`, in the pen's tint and alpha, if it is in view. `size` 0 makes a plain rectangle. */
  addQuad(frame: Frame | undefined, corner: number, size: number, flags: number): void {
    const { x, y, width, height } = this.box;
    const colour = packColour(this.pen.tint, this.pen.alpha);
    // A turned quad stays within this distance of its corner.
    const margin = flags & 0xffff ? Math.abs(width) + Math.abs(height) : 0;
    // Two spans overlap if their middles are nearer than half their lengths together.
    const seen =
      Math.abs(2 * x + width - this.left - this.right) < Math.abs(width) + 2 * margin + this.right - this.left &&
      Math.abs(2 * y + height - this.top - this.bottom) < Math.abs(height) + 2 * margin + this.bottom - this.top;
    if (!seen || width === 0 || height === 0 || colour >>> 24 === 0) return;
    this.quads.add(frame?.image, x, y, width, height, corner, size, colour, flags);
  }

  /** Draws a frame with the pen, if it may be in view. */
  draw(frame: Frame): void {
    const { x, y, scaleX, scaleY, rotation, tint, alpha, flags } = this.pen;
    const across = Math.max(-frame.offsetX, frame.offsetX + frame.width) * Math.abs(scaleX);
    const down = Math.max(-frame.offsetY, frame.offsetY + frame.height) * Math.abs(scaleY);
    const margin = rotation === 0 ? Math.max(across, down) : across + down;
    if (!(x > this.left - margin && x < this.right + margin && y > this.top - margin && y < this.bottom + margin))
      return;
    this.addFrame(frame, x, y, scaleX, scaleY, rotation, packColour(tint, alpha), flags);
  }

  /** Adds a frame's quad, with its pivot at (x, y). It is kept small, so that its two callers inline it. */
  addFrame(
    frame: Frame,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    rotation: number,
    colour: number,
    flags: number,
  ): void {
    const { width, height } = frame;
    if (colour >>> 24 === 0 || width * scaleX * height * scaleY === 0) return;
    let dx = frame.offsetX * scaleX;
    let dy = frame.offsetY * scaleY;
    let turn = 0;
    if (rotation !== 0) {
      turn = Math.floor(rotation * STEPS_PER_RADIAN + 0.5) & 0xffff;
      const cos = SINES[(turn + QUARTER_TURN) >> 2];
      const sin = SINES[turn >> 2];
      const turnedX = dx * cos - dy * sin;
      dy = dx * sin + dy * cos;
      dx = turnedX;
    }
    // The pivot is snapped first, so that frames of every size and offset step together.
    const { density, pixel } = this;
    this.quads.add(
      frame.image,
      Math.floor(x * density + 0.5) * pixel + dx,
      Math.floor(y * density + 0.5) * pixel + dy,
      width * scaleX,
      height * scaleY,
      frame.x | (frame.y << 16),
      width | (height << 16),
      colour,
      turn | flags,
    );
  }

  /** Stretches a rectangle of the untrimmed frame over a rectangle of the plane, in the pen's colours. */
  drawStretched(frame: Frame, from: Readonly<Box>, to: Readonly<Box>, flipX: boolean, flipY: boolean): void {
    const trimX = frame.offsetX + frame.pivotX;
    const trimY = frame.offsetY + frame.pivotY;
    const left = Math.max(from.x, trimX);
    const top = Math.max(from.y, trimY);
    const width = Math.min(from.x + from.width, trimX + frame.width) - left;
    const height = Math.min(from.y + from.height, trimY + frame.height) - top;
    if (width <= 0 || height <= 0) return;
    const scaleX = (flipX ? -to.width : to.width) / from.width;
    const scaleY = (flipY ? -to.height : to.height) / from.height;
    const x = to.x + (flipX ? to.width : 0) + (left - from.x) * scaleX;
    const y = to.y + (flipY ? to.height : 0) + (top - from.y) * scaleY;
    this.box.set(x, y, width * scaleX, height * scaleY);
    const corner = (frame.x + left - trimX) | ((frame.y + top - trimY) << 16);
    this.addQuad(frame, corner, width | (height << 16), this.pen.flags);
  }
}

/** A rectangle that is set again and again, so that drawing allocates nothing. */
export class Box {
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  set(x: number, y: number, width: number, height: number): this {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    return this;
  }
}

// A layer is drawn on afresh every frame. Calls append quads to a typed array, and `stage.render` empties it.
import type { Camera } from './camera';
import type { Font, TextStyle } from './font';
import { createFrame, type Frame } from './frame';
import { type EmitOptions, ParticlePool, type ParticlePreset } from './particles';
import type { Picture } from './picture';
import { Box, type DrawStyle, Plane } from './plane';
import { type QuadList, STEPS_PER_RADIAN } from './quad-list';

/** How a layer moves and blends. */
export interface LayerOptions {
  /** 1, the default, moves with the world; 0 stays on the screen. */
  readonly parallax?: number;
  readonly parallaxX?: number;
  readonly parallaxY?: number;
  /** Multiplied by the stage's lights. */
  readonly lit?: boolean;
  /** Adds its light to what is behind. */
  readonly additive?: boolean;
}

/** Draws what a layer shows by itself, such as tiles, given the stage's time in seconds. */
export type Filler = (plane: Plane, elapsed: number) => void;

/** What puts a layer's quads in order of depth. */
export interface Sorter {
  /** Gives one depth to the quads from `start` on; by default, that of the lowest. */
  setDepth(quads: QuadList, start: number, depth: number | undefined): void;
  /** The same for a frame drawn at `y`, whose foot is the default. */
  setFrameDepth(
    quads: QuadList,
    start: number,
    depth: number | undefined,
    frame: Frame,
    y: number,
    scaleY: number,
  ): void;
  /** A copy of the list, with the quads before `end` in order. */
  sort(quads: QuadList, end: number): QuadList;
  clear(): void;
}

/** What filters or masks a layer or a group, or adds to it. It is opened and closed round each camera's flush. */
export interface Effect {
  open(picture: Picture, camera: Camera): void;
  close(picture: Picture, camera: Camera, isLast: boolean): void;
  dispose(): void;
}

const PLAIN = {};

/** Where the `index`th of the three bands of a nine-slice starts. */
function bandStart(index: number, size: number, border: number): number {
  return index === 0 ? 0 : index === 1 ? border : size - border;
}

/** One level of a stage's picture. Later calls cover earlier ones, and what is off screen is skipped. */
export class Layer {
  visible = true;
  alpha = 1;
  /** 0xRRGGBB, multiplied into everything on the layer. */
  tint = 0xffffff;
  /** Shifts everything on the layer. */
  offsetX = 0;
  offsetY = 0;
  /** The only cameras that show it. By default all do, but a layer fixed to the screen has only the stage's own. */
  cameras: readonly Camera[] | undefined;
  /** @internal */
  sorter: Sorter | undefined;
  /** @internal */
  effect: Effect | undefined;
  /** @internal */
  readonly plane: Plane;
  private readonly from = new Box();
  private readonly to = new Box();
  /** What `crop` last drew. It is set again and again, so that drawing allocates nothing. */
  private part: { -readonly [Field in keyof Frame]: Frame[Field] } | undefined;
  private particles: ParticlePool | undefined;

  /** @internal */
  constructor(
    /** @internal */
    readonly camera: Camera,
    { parallax = 1, parallaxX = parallax, parallaxY = parallax, lit = false, additive = false }: LayerOptions,
    private readonly filler?: Filler,
  ) {
    this.plane = new Plane(camera, parallaxX, parallaxY);
    Object.assign(this.plane.placement, { lit, additive });
  }

  /** Draws a frame with its pivot at (x, y). */
  draw(frame: Frame, x: number, y: number, style?: DrawStyle): void {
    this.plane.pen.moveTo(x, y);
    this.drawWhole(frame, style, frame);
  }

  /** Draws only a rectangle of the untrimmed frame, where `draw` would have put it. */
  crop(
    frame: Frame,
    x: number,
    y: number,
    left: number,
    top: number,
    width: number,
    height: number,
    style: DrawStyle = PLAIN,
  ): void {
    const trimX = frame.offsetX + frame.pivotX;
    const trimY = frame.offsetY + frame.pivotY;
    const startX = Math.max(0, Math.round(left) - trimX);
    const startY = Math.max(0, Math.round(top) - trimY);
    const keptWidth = Math.min(frame.width, Math.round(left + width) - trimX) - startX;
    const keptHeight = Math.min(frame.height, Math.round(top + height) - trimY) - startY;
    if (!(keptWidth > 0 && keptHeight > 0)) return;
    this.plane.pen.moveTo(x, y);
    this.part ??= createFrame(frame.image, frame);
    const { part } = this;
    part.image = frame.image;
    part.x = frame.x + startX;
    part.y = frame.y + startY;
    part.width = keptWidth;
    part.height = keptHeight;
    part.offsetX = frame.offsetX + startX;
    part.offsetY = frame.offsetY + startY;
    this.drawWhole(part, style, frame);
  }

  /** Stretches a frame over a rectangle. The style's rotation and scale do not apply. */
  stretch(frame: Frame, x: number, y: number, width: number, height: number, style: DrawStyle = PLAIN): void {
    const whole = this.from.set(0, 0, frame.sourceWidth, frame.sourceHeight);
    this.plane.pen.setStyle(style);
    const start = this.plane.quads.count;
    this.open().drawStretched(frame, whole, this.to.set(x, y, width, height), !!style.flipX, !!style.flipY);
    this.sorter?.setDepth(this.plane.quads, start, style.depth ?? y + height);
  }

  /** Stretches a frame over a rectangle, keeping `border` pixels along each side at their size. */
  nineSlice(
    frame: Frame,
    x: number,
    y: number,
    width: number,
    height: number,
    border: number,
    style: DrawStyle = PLAIN,
  ): void {
    const plane = this.open();
    const start = plane.quads.count;
    const { sourceWidth, sourceHeight } = frame;
    const flipX = !!style.flipX;
    const flipY = !!style.flipY;
    plane.pen.setStyle(style);
    const edge = Math.min(border, Math.floor(width / 2), Math.floor(height / 2));
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        // Mirroring the whole also swaps its sides.
        const from = this.from.set(
          bandStart(flipX ? 2 - column : column, sourceWidth, edge),
          bandStart(flipY ? 2 - row : row, sourceHeight, edge),
          column === 1 ? sourceWidth - 2 * edge : edge,
          row === 1 ? sourceHeight - 2 * edge : edge,
        );
        const to = this.to.set(
          x + bandStart(column, width, edge),
          y + bandStart(row, height, edge),
          column === 1 ? width - 2 * edge : edge,
          row === 1 ? height - 2 * edge : edge,
        );
        plane.drawStretched(frame, from, to, flipX, flipY);
      }
    }
    this.sorter?.setDepth(plane.quads, start, style.depth ?? y + height);
  }

  /** Fills a rectangle with 0xRRGGBB. */
  rect(x: number, y: number, width: number, height: number, colour: number, alpha = 1): void {
    this.plane.box.set(x, y, width, height);
    this.plane.pen.alpha = alpha;
    this.fill(colour, 0);
  }

  /** Draws a straight line with square ends. */
  line(x1: number, y1: number, x2: number, y2: number, colour: number, alpha = 1, thickness = 1): void {
    const angle = Math.atan2(y2 - y1, x2 - x1);
    const x = x1 + (Math.sin(angle) * thickness) / 2;
    const y = y1 - (Math.cos(angle) * thickness) / 2;
    const length = Math.sqrt((x2 - x1) ** 2 + (y2 - y1) ** 2);
    const turn = Math.round(angle * STEPS_PER_RADIAN) & 0xffff;
    this.plane.box.set(x, y, length, thickness);
    this.plane.pen.alpha = alpha;
    this.fill(colour, turn);
  }

  /** Writes text, with the top of its first line at `y`. */
  text(font: Font, text: string, x: number, y: number, style: TextStyle = PLAIN): void {
    const start = this.plane.quads.count;
    font.write(this.open(), text, x, y, style);
    this.sorter?.setDepth(this.plane.quads, start, style.depth);
  }

  /** Releases particles, which then live on this layer, over whatever else is drawn on it. */
  emit(preset: ParticlePreset, x: number, y: number, options: EmitOptions = PLAIN): void {
    this.particles ??= new ParticlePool();
    this.particles.emit(preset, x, y, options);
  }

  /** @internal The plane to draw on, brought up to date with the camera. */
  open(): Plane {
    const { plane, offsetX, offsetY } = this;
    // The first draw of a frame also picks up a change in the camera's shake or subpixels.
    if (plane.quads.count === 0 || !plane.isCurrent(offsetX, offsetY)) plane.updateView(offsetX, offsetY);
    return plane;
  }

  /** @internal */
  isShownBy(camera: Camera): boolean {
    return this.visible && (this.cameras?.includes(camera) ?? (camera === this.camera || !this.plane.fixed));
  }

  /** @internal Hands the picture what a camera sees of this frame. After the last camera, the layer is emptied. */
  flush(picture: Picture, seconds: number, elapsed: number, camera: Camera = this.camera, isLast = true): void {
    const { plane, sorter } = this;
    const { quads } = plane;
    const drawn = quads.count;
    plane.updateView(this.offsetX, this.offsetY, camera);
    if (camera === this.camera) this.particles?.advance(seconds);
    if (this.alpha > 0 && this.isShownBy(camera)) {
      this.filler?.(plane, elapsed);
      const filled = quads.count;
      this.particles?.draw(plane);
      plane.place(camera.shownX, camera.shownY, camera);
      plane.placement.tint = this.tint;
      plane.placement.alpha = Math.min(1, this.alpha);
      picture.add(sorter ? sorter.sort(quads, filled) : quads, plane.placement);
    }
    quads.truncate(isLast ? 0 : drawn);
    if (isLast) sorter?.clear();
  }

  /** `whole` is the frame that `frame` was cropped from. */
  private drawWhole(frame: Frame, style: DrawStyle | undefined, whole: Frame): void {
    const { pen, quads } = this.plane;
    const start = quads.count;
    pen.setStyle(style);
    this.open().draw(frame);
    this.sorter?.setFrameDepth(quads, start, style?.depth, whole, pen.y, pen.scaleY);
  }

  private fill(colour: number, turn: number): void {
    this.plane.pen.tint = colour;
    this.open().addQuad(undefined, 0, 0, turn);
  }
}

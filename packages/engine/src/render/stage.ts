import type { WorldReader } from '../core/world-reader';
import { Camera, type Point } from './camera';
import type { FrameImage } from './frame';
import { LayerGroup } from './layer-group';
import { type LightShapes, Lights } from './lights';
import type { Picture } from './picture';

/** What a stage needs of its renderer. */
export interface StageHost {
  readonly width: number;
  readonly height: number;
  readonly canvas: HTMLCanvasElement;
  readonly lightShapes: LightShapes;
  subpixels(): number;
  toScreen(clientX: number, clientY: number): Point;
  /** An empty picture for this stage to fill, above those of the stages already rendered in this frame. */
  begin(stage: Stage, isFirst: boolean): Picture;
  show(picture: Picture): void;
  release(stage: Stage): void;
}

/** One scene's layers, camera and lights. Make one with `renderer.stage`. */
export class Stage extends LayerGroup {
  readonly width: number;
  readonly height: number;
  readonly lights: Lights;
  /** The sum of all `seconds` given to `render`. */
  elapsed = 0;
  /** @internal The images that it has shown. */
  readonly images = new Set<FrameImage>();
  /** @internal Aborted when the stage is disposed. */
  readonly disposal = new AbortController();

  /** @internal */
  constructor(
    /** @internal */
    readonly host: StageHost,
    private backgroundColour: number | undefined,
  ) {
    super(new Camera(host.width, host.height));
    this.width = host.width;
    this.height = host.height;
    this.lights = new Lights(this.camera, host.lightShapes);
    this.camera.subpixels = host.subpixels();
  }

  /** 0xRRGGBB, behind every layer. Until one is given it is black, and stages rendered earlier in a frame show through. */
  get background(): number {
    return this.backgroundColour ?? 0x000000;
  }

  set background(colour: number) {
    this.backgroundColour = colour;
  }

  /** The world whose changed tiles its maps show. `createSession` and `startGame` set it. */
  get world(): WorldReader | undefined {
    return this.shown.world;
  }

  set world(world: WorldReader | undefined) {
    this.shown.world = world;
  }

  /** Whether a world point is in view of any of its cameras, or within `margin` of it. */
  sees(x: number, y: number, margin = 0): boolean {
    return this.camera.sees(x, y, margin) || this.camera.others.some((other) => other.sees(x, y, margin));
  }

  /** The topmost camera under a pointer event's `clientX` and `clientY`, if any is. */
  cameraAt(clientX: number, clientY: number): Camera | undefined {
    const { x, y } = this.host.toScreen(clientX, clientY);
    return [this.camera, ...this.camera.others]
      .reverse()
      .find(({ viewport: box }) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height);
  }

  /** The world point under a pointer event's `clientX` and `clientY`, by default through the camera that is there. */
  toWorld(clientX: number, clientY: number, camera: Camera = this.cameraAt(clientX, clientY) ?? this.camera): Point {
    const { x, y } = this.host.toScreen(clientX, clientY);
    return camera.toWorld(x, y);
  }

  /** Moves particles, shake, drift and tile animations on by `seconds`, paints the canvas, and empties the layers. */
  render(seconds = 0): void {
    if (this.disposal.signal.aborted) throw new Error('stage.render() was called after the stage was disposed.');
    const { others } = this.camera;
    this.elapsed += seconds;
    this.paint(this.camera, seconds, others.length === 0);
    for (let index = 0; index < others.length; index++) this.paint(others[index], seconds, index === others.length - 1);
  }

  /** Frees the textures that no other stage uses. */
  dispose(): void {
    if (this.disposal.signal.aborted) return;
    this.disposal.abort();
    this.host.release(this);
    this.removeAll();
    this.images.clear();
  }

  private paint(camera: Camera, seconds: number, isLast: boolean): void {
    const { host } = this;
    const { viewport } = camera;
    const isFirst = camera === this.camera;
    const picture = host.begin(this, isFirst);
    camera.subpixels = host.subpixels();
    camera.advance(seconds);
    picture.background = this.background;
    picture.overlay &&= !isFirst || this.backgroundColour === undefined;
    const isWhole =
      viewport.x === 0 && viewport.y === 0 && viewport.width === this.width && viewport.height === this.height;
    picture.clip = isWhole ? undefined : viewport;
    this.lights.flush(picture, camera, isLast);
    this.effect?.open(picture, camera);
    camera.underlay?.(picture);
    this.flush(picture, seconds, this.elapsed, camera, isLast);
    this.effect?.close(picture, camera, isLast);
    for (let index = 0; index < picture.batchCount; index++) {
      const { image } = picture.batches[index];
      if (image) this.images.add(image);
    }
    host.show(picture);
  }
}

import type { WorldReader } from '../core/world-reader';
import { Camera } from './camera';
import type { FrameImage } from './frame';
import { LayerGroup } from './layer-group';
import { type LightShapes, Lights } from './lights';
import type { Picture } from './picture';

/** A point, in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** What a stage needs of its renderer. */
export interface StageHost {
  readonly width: number;
  readonly height: number;
  readonly lightShapes: LightShapes;
  subpixels(): number;
  toScreen(clientX: number, clientY: number): Point;
  /** An empty picture for this stage to fill, above those of the stages already rendered in this frame. */
  begin(stage: Stage): Picture;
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
  private disposed = false;

  /** @internal */
  constructor(
    private readonly host: StageHost,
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

  /** The world point under a pointer event's `clientX` and `clientY`. */
  toWorld(clientX: number, clientY: number): Point {
    const { x, y } = this.host.toScreen(clientX, clientY);
    const { left, top, zoom } = this.camera;
    return { x: left + x / zoom, y: top + y / zoom };
  }

  /** Moves particles, shake, drift and tile animations on by `seconds`, paints the canvas, and empties the layers. */
  render(seconds = 0): void {
    if (this.disposed) throw new Error('stage.render() was called after the stage was disposed.');
    const { host, camera } = this;
    const picture = host.begin(this);
    this.elapsed += seconds;
    camera.subpixels = host.subpixels();
    camera.advance(seconds);
    picture.background = this.background;
    picture.overlay &&= this.backgroundColour === undefined;
    this.lights.flush(picture);
    this.flush(picture, seconds, this.elapsed);
    for (let index = 0; index < picture.batchCount; index++) {
      const { image } = picture.batches[index];
      if (image) this.images.add(image);
    }
    host.show(picture);
  }

  /** Frees the textures that no other stage uses. */
  dispose(): void {
    if (this.disposed) return;
    this.disposed = true;
    this.host.release(this);
    this.removeAll();
    this.images.clear();
  }
}

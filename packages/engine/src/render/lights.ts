// Lights are soft white shapes, tinted and added into a small light map that lit layers are multiplied by.
import type { Camera } from './camera';
import { createCanvas2d } from './canvas-2d';
import { createFrame, type Frame, imageFrame, plainFrame } from './frame';
import { Layer } from './layer';
import { LIGHT_RANGE } from './painter';
import type { Picture } from './picture';
import type { Pen } from './plane';

/** The radius of the shapes, in pixels of their image. */
const RADIUS = 64;
/** Half the width of a cone. */
const CONE_ANGLE = 0.5;

export interface LightShapes {
  readonly point: Frame;
  readonly cone: Frame;
}

/** Draws both shapes on one image, the point on the left and the cone on the right. */
export function createLightShapes(): LightShapes {
  const size = 2 * RADIUS;
  const context = createCanvas2d(2 * size, size);
  const pixels = context.createImageData(2 * size, size);
  pixels.data.fill(255);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const x = (column + 0.5) / RADIUS - 1;
      const y = (row + 0.5) / RADIUS - 1;
      const glow = Math.max(0, 1 - x * x - y * y) ** 2;
      const beam = Math.max(0, 1 - (Math.atan2(y, x) / CONE_ANGLE) ** 2) ** 2;
      const at = (row * 2 * size + column) * 4 + 3;
      pixels.data[at] = 255 * glow;
      pixels.data[at + size * 4] = 255 * glow * beam;
    }
  }
  context.putImageData(pixels, 0, 0);
  const { image } = imageFrame(context.canvas, { smooth: true });
  const centred = { offsetX: -RADIUS, offsetY: -RADIUS };
  const beam = plainFrame(image, size + RADIUS, RADIUS / 2, RADIUS, RADIUS);
  return {
    point: createFrame(image, { ...plainFrame(image, 0, 0, size, size), ...centred }),
    cone: createFrame(image, { ...beam, offsetY: -RADIUS / 2 }),
  };
}

/** What lit layers are multiplied by: the ambient colour plus this frame's lights, up to twice as bright as the art. */
export class Lights {
  /** 0xRRGGBB. White leaves the art as it is. */
  ambient = 0xffffff;
  /** The most that they multiply any channel by, up to 2. A lower one keeps pale art from burning to white. */
  ceiling: number = LIGHT_RANGE;
  private readonly layer: Layer;
  private readonly pen: Pen;

  /** @internal */
  constructor(
    camera: Camera,
    private readonly shapes: LightShapes,
  ) {
    this.layer = new Layer(camera, { additive: true });
    this.pen = this.layer.open().pen;
  }

  /** Shines all round for this frame. `intensity` goes up to 2. */
  point(x: number, y: number, radius: number, colour: number, intensity = 1): void {
    this.setPen(x, y, radius, 0, intensity);
    this.drawShape(this.shapes.point, colour);
  }

  /** Shines a beam, about a radian wide, for this frame. */
  cone(x: number, y: number, radius: number, angle: number, colour: number, intensity = 1): void {
    this.setPen(x, y, radius, angle, intensity);
    this.drawShape(this.shapes.cone, colour);
  }

  /** @internal Call it before any layer is flushed. */
  flush(picture: Picture, camera: Camera, isLast: boolean): void {
    this.layer.flush(picture, 0, 0, camera, isLast);
    picture.lightBatches = picture.batchCount;
    picture.ambient = this.ambient;
    picture.lightCeiling = Math.min(this.ceiling, LIGHT_RANGE);
  }

  private setPen(x: number, y: number, radius: number, angle: number, intensity: number): void {
    const { pen } = this;
    pen.moveTo(x, y);
    pen.scaleX = pen.scaleY = radius / RADIUS;
    pen.rotation = angle;
    pen.alpha = intensity / LIGHT_RANGE;
  }

  private drawShape(shape: Frame, colour: number): void {
    this.pen.tint = colour;
    this.layer.open().draw(shape);
  }
}

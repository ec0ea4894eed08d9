// Paints with pixi's WebGL renderer in up to three passes: the light map, the scene, and one enlargement of the
// scene to the canvas. Nothing is baked on the GPU, so a lost context costs only a repaint.
import { CLEAR, Geometry, GlProgram, Shader, State, TextureSource, UniformGroup, WebGLRenderer } from 'pixi.js';
import type { FrameImage } from './frame';
import { channel, LIGHT_CELL, LIGHT_RANGE, type Painter, type Surface } from './painter';
import type { Picture } from './picture';
import { ENLARGE_FRAGMENT, ENLARGE_VERTEX } from './shaders';
import { isSoftware } from './software-gl';
import { startPixi } from './start-pixi';
import { WebglQuads } from './webgl-quads';

class WebglPainter implements Painter {
  readonly backend = 'webgl';
  readonly software: boolean;
  private readonly scene = new TextureSource({ scaleMode: 'linear' });
  private readonly lightMap = new TextureSource({ scaleMode: 'linear' });
  private readonly quads: WebglQuads;
  private readonly sizes = new Float32Array(4);
  private readonly enlarge = {
    geometry: new Geometry({ attributes: { aCorner: [0, 0, 2, 0, 0, 2] } }),
    state: Object.assign(State.for2d(), { blend: false }),
    shader: new Shader({
      glProgram: GlProgram.from({
        vertex: ENLARGE_VERTEX,
        fragment: ENLARGE_FRAGMENT,
        preferredFragmentPrecision: 'highp',
      }),
      resources: { sizes: new UniformGroup({ uSizes: { value: this.sizes, type: 'vec4<f32>' } }), uScene: this.scene },
    }),
  };
  private readonly clearColour: [number, number, number, number] = [0, 0, 0, 1];
  private subpixels = 1;
  /** The scene is as large as the canvas, and is painted straight onto it. */
  private direct = true;

  constructor(
    private readonly renderer: WebGLRenderer,
    readonly canvas: HTMLCanvasElement,
  ) {
    this.software = isSoftware(renderer.gl);
    this.quads = new WebglQuads(renderer, this.lightMap);
  }

  resize({ width, height, subpixels, canvasWidth, canvasHeight }: Surface): void {
    const sceneWidth = width * subpixels;
    const sceneHeight = height * subpixels;
    this.subpixels = subpixels;
    this.direct = sceneWidth === canvasWidth && sceneHeight === canvasHeight;
    this.renderer.resize(canvasWidth, canvasHeight);
    if (!this.direct) this.scene.resize(sceneWidth, sceneHeight);
    this.lightMap.resize(Math.ceil(width / LIGHT_CELL), Math.ceil(height / LIGHT_CELL));
    const stretch = Math.max(1, canvasWidth / sceneWidth);
    this.sizes.set([sceneWidth, sceneHeight, stretch, stretch]);
    this.enlarge.shader.resources.sizes.update();
  }

  paint(picture: Picture): void {
    const { renderer, quads, lightMap, sizes } = this;
    if (renderer.context.isLost) return;
    if (picture.batchCount > 0) quads.upload(picture.quads);
    if (picture.lit) {
      quads.setLightCeiling(picture.lightCeiling);
      this.begin(lightMap, picture.ambient, 1 / LIGHT_RANGE, true);
      quads.setTarget(lightMap.width, lightMap.height, 1 / LIGHT_CELL, false);
      for (let index = 0; index < picture.lightBatches; index++) quads.draw(picture.batches[index]);
    }
    this.begin(this.direct ? undefined : this.scene, picture.background, 1, !picture.overlay);
    quads.setTarget(sizes[0], sizes[1], this.subpixels, this.direct);
    if (picture.clip) this.startClipping(picture.clip);
    for (let index = picture.lightBatches; index < picture.batchCount; index++) quads.draw(picture.batches[index]);
    if (picture.clip) renderer.gl.disable(renderer.gl.SCISSOR_TEST);
    if (this.direct) return;
    renderer.renderTarget.bind({ target: renderer.view.renderTarget, clear: false });
    renderer.encoder.draw(this.enlarge);
  }

  forget(image: FrameImage): void {
    this.quads.forget(image);
  }

  dispose(): void {
    this.quads.dispose();
    this.enlarge.shader.destroy();
    this.enlarge.geometry.destroy(true);
    this.scene.destroy();
    this.lightMap.destroy();
    this.renderer.destroy();
  }

  private startClipping({ x, y, width, height }: NonNullable<Picture['clip']>): void {
    const { subpixels } = this;
    const { gl } = this.renderer;
    // The canvas counts its rows from the bottom.
    const row = this.direct ? this.sizes[1] - (y + height) * subpixels : y * subpixels;
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(x * subpixels, row, width * subpixels, height * subpixels);
  }

  private begin(texture: TextureSource | undefined, colour: number, brightness: number, clear: boolean): void {
    const { renderer, clearColour } = this;
    for (let index = 0; index < 3; index++) clearColour[index] = channel(colour, index) * brightness;
    renderer.renderTarget.bind({
      target: texture ?? renderer.view.renderTarget,
      clear: clear ? CLEAR.COLOR : CLEAR.NONE,
      clearColor: clearColour,
    });
  }
}

/** Starts painting on a canvas whose WebGL context the caller has opened. */
export async function createWebglPainter(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext): Promise<Painter> {
  const renderer = new WebGLRenderer();
  await startPixi(renderer, canvas, gl);
  return new WebglPainter(renderer, canvas);
}

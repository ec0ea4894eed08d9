// Paints with pixi's WebGL renderer in up to three passes: the light map, the scene, and one enlargement of the
// scene to the canvas. Nothing is baked on the GPU, so a lost context costs only a repaint.
import {
  CLEAR,
  Geometry,
  GlProgram,
  type RenderSurface,
  Shader,
  State,
  TextureSource,
  UniformGroup,
  WebGLRenderer,
} from 'pixi.js';
import type { FrameImage } from './frame';
import { channel, LIGHT_CELL, LIGHT_RANGE, type Painter } from './painter';
import type { Picture } from './picture';
import { ENLARGE_FRAGMENT, ENLARGE_VERTEX } from './shaders';
import { isSoftware } from './software-gl';
import { startPixi } from './start-pixi';
import type { Surface } from './step';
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
  private surface!: Surface;
  /** The scene is as large as the canvas, and is painted straight onto it. */
  private direct = true;

  constructor(
    private readonly renderer: WebGLRenderer,
    readonly canvas: HTMLCanvasElement,
  ) {
    this.software = isSoftware(renderer.gl);
    this.quads = new WebglQuads(renderer, this.lightMap);
  }

  resize(surface: Surface): void {
    const { width, height, subpixels, canvasWidth, canvasHeight } = surface;
    const sceneWidth = Math.max(1, Math.round(width * subpixels));
    const sceneHeight = Math.max(1, Math.round(height * subpixels));
    this.surface = surface;
    this.quads.textures.smoothByDefault = surface.smooth;
    this.direct = sceneWidth === canvasWidth && sceneHeight === canvasHeight;
    // With this resolution, pixi's containers and filters measure in the view's pixels.
    this.renderer.resize(canvasWidth / subpixels, canvasHeight / subpixels, subpixels);
    if (!this.direct) this.scene.resize(width, height, subpixels);
    this.lightMap.resize(Math.ceil(width / LIGHT_CELL), Math.ceil(height / LIGHT_CELL));
    const stretch = Math.max(1, canvasWidth / sceneWidth);
    this.sizes.set([sceneWidth, sceneHeight, stretch, stretch]);
    this.enlarge.shader.resources.sizes.update();
  }

  paint(picture: Picture): void {
    const { renderer, quads, lightMap } = this;
    if (renderer.context.isLost) return;
    if (picture.batchCount > 0) quads.upload(picture.quads);
    if (picture.lit) {
      quads.setLightCeiling(picture.lightCeiling);
      this.begin(lightMap, picture.ambient, 1 / LIGHT_RANGE, true);
      quads.setTarget(lightMap.width, lightMap.height, 1 / LIGHT_CELL, false);
      for (let index = 0; index < picture.lightBatches; index++) quads.draw(picture.batches[index], true);
    }
    const target = this.direct ? renderer.view.renderTarget : this.scene;
    this.begin(target, picture.background, 1, !picture.overlay);
    this.drawBatches(picture, target, picture.lightBatches, picture.batchCount);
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

  /** `target` must be bound already. */
  private drawBatches(picture: Picture, target: RenderSurface, start: number, end: number): void {
    const { renderer, surface } = this;
    this.startQuads(picture, target);
    for (let index = start; index < end; index++) {
      const batch = picture.batches[index];
      if (!batch.step) {
        this.quads.draw(batch);
        continue;
      }
      renderer.gl.disable(renderer.gl.SCISSOR_TEST);
      const draw = (other: RenderSurface, from: number, to: number): void => {
        renderer.renderTarget.bind({ target: other, clear: false });
        this.drawBatches(picture, other, from, to);
      };
      batch.step.webgl({ renderer, surface, target, draw });
      renderer.renderTarget.bind({ target, clear: false });
      this.startQuads(picture, target);
      index = batch.end - 1;
    }
    if (picture.clip) renderer.gl.disable(renderer.gl.SCISSOR_TEST);
  }

  private startQuads({ clip }: Picture, target: RenderSurface): void {
    const { sizes } = this;
    const { subpixels } = this.surface;
    const { gl, view } = this.renderer;
    const isCanvas = target === view.renderTarget;
    this.quads.setTarget(sizes[0], sizes[1], subpixels, isCanvas);
    if (!clip) return;
    const edges = [clip.x, clip.y, clip.x + clip.width, clip.y + clip.height];
    const [left, top, right, bottom] = edges.map((edge) => Math.round(edge * subpixels));
    gl.enable(gl.SCISSOR_TEST);
    // The canvas counts its rows from the bottom.
    gl.scissor(left, isCanvas ? sizes[1] - bottom : top, right - left, bottom - top);
  }

  private begin(target: RenderSurface, colour: number, brightness: number, clear: boolean): void {
    const { renderer, clearColour } = this;
    for (let index = 0; index < 3; index++) clearColour[index] = channel(colour, index) * brightness;
    renderer.renderTarget.bind({
      target,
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

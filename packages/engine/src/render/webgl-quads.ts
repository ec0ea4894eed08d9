import {
  BufferImageSource,
  Geometry,
  GlProgram,
  Shader,
  State,
  Texture,
  type TextureSource,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import type { FrameImage } from './frame';
import { PAGE_SIZE, pageRuns } from './image-pages';
import { channel } from './painter';
import type { Batch, Placement } from './picture';
import { QUAD_WORDS, QUADS_PER_ROW, type QuadList } from './quad-list';
import { type QuadVariant, quadFragment, quadVertex } from './shaders';
import { WebglTextures } from './webgl-textures';

const TRIANGLES = [0, 1, 2, 2, 1, 3];
/** Texture units. */
const UNITS = { image: 0, quads: 1, light: 2 };

function createShader(variant: QuadVariant): Shader {
  const sources = { vertex: quadVertex(variant), fragment: quadFragment(variant) };
  return new Shader({ glProgram: GlProgram.from({ ...sources, preferredFragmentPrecision: 'highp' }), resources: {} });
}

/** Vertices that hold nothing but their own number. */
function numberedQuads(count: number): Geometry {
  const vertices = Float32Array.from({ length: count * 4 }, (_, index) => index);
  const indices = Uint32Array.from(
    { length: count * 6 },
    (_, index) => Math.floor(index / 6) * 4 + TRIANGLES[index % 6],
  );
  return new Geometry({ attributes: { aVertex: { buffer: vertices, format: 'float32' } }, indexBuffer: indices });
}

/** A list of quads on the GPU. */
interface Store {
  readonly words: Int32Array;
  readonly source: BufferImageSource;
  readonly geometry: Geometry;
}

function freeStore(store: Store | undefined): void {
  store?.source.destroy();
  store?.geometry.destroy(true);
}

/** Draws batches of quads through pixi, with one texture and one call each. */
export class WebglQuads {
  readonly textures: WebglTextures;
  private readonly target = new Float32Array(4);
  private readonly origin = new Float32Array(4);
  private readonly turn = new Float32Array(4);
  private readonly page = new Float32Array(2);
  private readonly tint = new Float32Array(4);
  private readonly uniforms = new UniformGroup({
    uTarget: { value: this.target, type: 'vec4<f32>' },
    uOrigin: { value: this.origin, type: 'vec4<f32>' },
    uTurn: { value: this.turn, type: 'vec4<f32>' },
    uPage: { value: this.page, type: 'vec2<f32>' },
    uTint: { value: this.tint, type: 'vec4<f32>' },
    uAdditive: { value: 0, type: 'f32' },
    uCeiling: { value: 1, type: 'f32' },
    uQuads: { value: UNITS.quads, type: 'i32' },
    uImage: { value: UNITS.image, type: 'i32' },
    uLight: { value: UNITS.light, type: 'i32' },
  });
  /** By the bits of their variant. Each is made when it is first used. */
  private readonly shaders = new Map<number, Shader>();
  private readonly state = State.for2d();
  /** One for each picture of a frame. */
  private readonly stores = new Map<QuadList, Store>();
  /** The one last uploaded. */
  private store: Store | undefined;
  private density = 1;
  /** The shader that is bound, with its geometry and state. */
  private bound: Shader | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly lightMap: TextureSource,
  ) {
    this.textures = new WebglTextures(renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE) ?? PAGE_SIZE);
  }

  upload(quads: QuadList): void {
    this.store = this.stores.get(quads);
    if (this.store?.words === quads.words) {
      this.store.source.update(0, Math.ceil(quads.count / QUADS_PER_ROW) * QUADS_PER_ROW * 2);
      return;
    }
    const capacity = quads.words.length / QUAD_WORDS;
    const source = new BufferImageSource({
      resource: new Uint32Array(quads.words.buffer),
      width: QUADS_PER_ROW * 2,
      height: capacity / QUADS_PER_ROW,
      scaleMode: 'nearest',
    });
    freeStore(this.store);
    this.store = { words: quads.words, source, geometry: numberedQuads(capacity) };
    this.stores.set(quads, this.store);
  }

  setLightCeiling(ceiling: number): void {
    this.uniforms.uniforms.uCeiling = ceiling;
  }

  /** Describes the render target that is now bound; `density` is its pixels to a world pixel. */
  setTarget(width: number, height: number, density: number, isCanvas: boolean): void {
    this.target[0] = width;
    this.target[1] = height;
    this.target[2] = isCanvas ? -1 : 1;
    this.density = density;
    this.bound = undefined;
  }

  /** The shapes of lights are soft and fade out before their edges, so `isLight` spares them the smooth shader. */
  draw(batch: Batch, isLight = false): void {
    const { store, textures, page } = this;
    const { image, lit } = batch;
    if (!store) return;
    this.place(batch);
    const smooth = image !== undefined && textures.isSmooth(image) && !isLight;
    if (!image || textures.fits(image)) {
      const source = image ? textures.get(image) : Texture.EMPTY.source;
      page.fill(0);
      this.submit(store, this.shaderFor(lit, false, smooth), source, lit, batch);
      return;
    }
    for (const run of pageRuns(store.words, batch.start, batch.end)) {
      page.set([run.column * PAGE_SIZE, run.row * PAGE_SIZE]);
      this.submit(store, this.shaderFor(lit, true, smooth), textures.get(image, run.column, run.row), lit, run);
    }
  }

  forget(image: FrameImage): void {
    this.textures.forget(image);
  }

  dispose(): void {
    this.textures.dispose();
    for (const shader of this.shaders.values()) shader.destroy();
    for (const store of this.stores.values()) freeStore(store);
  }

  private shaderFor(lit: boolean, paged: boolean, smooth: boolean): Shader {
    const key = +lit | (+paged << 1) | (+smooth << 2);
    let shader = this.shaders.get(key);
    if (!shader) {
      shader = createShader({ lit, paged, smooth });
      this.shaders.set(key, shader);
    }
    return shader;
  }

  /** Sets the uniforms that say what a layer does to all its quads. */
  private place(layer: Placement): void {
    const { origin, turn, tint } = this;
    const scale = this.density * layer.zoom;
    this.target[3] = scale;
    origin[0] = Math.round(layer.left * scale);
    origin[1] = Math.round(layer.top * scale);
    turn[0] = Math.cos(layer.rotation);
    turn[1] = Math.sin(layer.rotation);
    turn[2] = layer.centreX * this.density;
    turn[3] = layer.centreY * this.density;
    for (let index = 0; index < 3; index++) tint[index] = channel(layer.tint, index);
    tint[3] = layer.alpha;
    this.uniforms.uniforms.uAdditive = layer.additive ? 1 : 0;
  }

  private submit(
    store: Store,
    shader: Shader,
    source: TextureSource,
    lit: boolean,
    { start, end }: Pick<Batch, 'start' | 'end'>,
  ): void {
    const { origin, renderer } = this;
    origin[2] = 1 / source.width;
    origin[3] = 1 / source.height;
    this.uniforms.update();
    // pixi's own walk over a shader's resources allocates on every call, so they are bound here one by one.
    if (shader !== this.bound) {
      this.bound = shader;
      renderer.shader.bind(shader, true);
      renderer.geometry.bind(store.geometry, shader.glProgram);
      renderer.state.set(this.state);
    }
    renderer.shader.updateUniformGroup(this.uniforms);
    // An upload may have taken any unit, so all are bound again.
    renderer.texture.bind(source, UNITS.image);
    renderer.texture.bind(store.source, UNITS.quads);
    if (lit) renderer.texture.bind(this.lightMap, UNITS.light);
    renderer.geometry.draw('triangle-list', (end - start) * 6, start * 6);
  }
}

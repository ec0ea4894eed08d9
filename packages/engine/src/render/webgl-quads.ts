import {
  BufferImageSource,
  Geometry,
  GlProgram,
  ImageSource,
  Shader,
  State,
  Texture,
  type TextureSource,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import type { FrameImage } from './frame';
import { channel } from './painter';
import type { Batch } from './picture';
import { QUAD_WORDS, QUADS_PER_ROW, type QuadList } from './quad-list';
import { QUAD_VERTEX, quadFragment } from './shaders';

const TRIANGLES = [0, 1, 2, 2, 1, 3];
/** Texture units. */
const UNITS = { image: 0, quads: 1, light: 2 };

function createShader(lit: boolean): Shader {
  const sources = { vertex: QUAD_VERTEX, fragment: quadFragment(lit) };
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

/** Draws batches of quads through pixi, with one texture and one call each. */
export class WebglQuads {
  private readonly textures = new Map<FrameImage, { source: TextureSource; version: number }>();
  private readonly target = new Float32Array(4);
  private readonly origin = new Float32Array(4);
  private readonly tint = new Float32Array(4);
  private readonly uniforms = new UniformGroup({
    uTarget: { value: this.target, type: 'vec4<f32>' },
    uOrigin: { value: this.origin, type: 'vec4<f32>' },
    uTint: { value: this.tint, type: 'vec4<f32>' },
    uAdditive: { value: 0, type: 'f32' },
    uQuads: { value: UNITS.quads, type: 'i32' },
    uImage: { value: UNITS.image, type: 'i32' },
    uLight: { value: UNITS.light, type: 'i32' },
  });
  private readonly plain = createShader(false);
  private readonly lit = createShader(true);
  private readonly state = State.for2d();
  private store: { words: Int32Array; source: BufferImageSource; geometry: Geometry } | undefined;
  private density = 1;
  /** The shader that is bound, with its geometry and state. */
  private bound: Shader | undefined;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly lightMap: TextureSource,
  ) {}

  upload(quads: QuadList): void {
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
    this.freeStore();
    this.store = { words: quads.words, source, geometry: numberedQuads(capacity) };
  }

  /** Describes the render target that is now bound; `density` is its pixels to a world pixel. */
  aim(width: number, height: number, density: number, isCanvas: boolean): void {
    this.target[0] = width;
    this.target[1] = height;
    this.target[2] = isCanvas ? -1 : 1;
    this.density = density;
    this.bound = undefined;
  }

  draw(batch: Batch): void {
    if (!this.store) return;
    const { origin, tint, renderer } = this;
    const source = batch.image ? this.sourceOf(batch.image) : Texture.EMPTY.source;
    const scale = this.density * batch.zoom;
    this.target[3] = scale;
    origin[0] = Math.round(batch.left * scale);
    origin[1] = Math.round(batch.top * scale);
    origin[2] = 1 / source.width;
    origin[3] = 1 / source.height;
    for (let index = 0; index < 3; index++) tint[index] = channel(batch.tint, index);
    tint[3] = batch.alpha;
    this.uniforms.uniforms.uAdditive = batch.additive ? 1 : 0;
    this.uniforms.update();
    const shader = batch.lit ? this.lit : this.plain;
    // pixi's own walk over a shader's resources allocates on every call, so they are bound here one by one.
    if (shader !== this.bound) {
      this.bound = shader;
      renderer.shader.bind(shader, true);
      renderer.geometry.bind(this.store.geometry, shader.glProgram);
      renderer.state.set(this.state);
    }
    renderer.shader.updateUniformGroup(this.uniforms);
    // An upload may have taken any unit, so all are bound again.
    renderer.texture.bind(source, UNITS.image);
    renderer.texture.bind(this.store.source, UNITS.quads);
    if (batch.lit) renderer.texture.bind(this.lightMap, UNITS.light);
    renderer.geometry.draw('triangle-list', (batch.end - batch.start) * 6, batch.start * 6);
  }

  forget(image: FrameImage): void {
    this.textures.get(image)?.source.destroy();
    this.textures.delete(image);
  }

  dispose(): void {
    for (const image of this.textures.keys()) this.forget(image);
    this.plain.destroy();
    this.lit.destroy();
    this.freeStore();
  }

  private sourceOf(image: FrameImage): TextureSource {
    let texture = this.textures.get(image);
    if (!texture) {
      const options = { resource: image.pixels, scaleMode: image.smooth ? 'linear' : 'nearest' } as const;
      texture = { source: new ImageSource(options), version: image.version };
      this.textures.set(image, texture);
    } else if (texture.version !== image.version) {
      texture.version = image.version;
      texture.source.update();
    }
    return texture.source;
  }

  private freeStore(): void {
    this.store?.source.destroy();
    this.store?.geometry.destroy(true);
  }
}

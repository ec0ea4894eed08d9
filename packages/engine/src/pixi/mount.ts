// Has pixi render a container in the middle of one of our pictures, on whatever the painter is painting on.
import 'pixi.js/filters';
import { CanvasSource, Container, Filter, Sprite, StencilMask, Texture } from 'pixi.js';
import type { Bounds } from '../render/camera';
import type { CanvasPass, WebglPass } from '../render/step';
import { addLateExtensions } from './late-extensions';

// pixi's own default would blur whatever is filtered down to the view's size.
Filter.defaultOptions.resolution = 'inherit';

/** Throws unless a value was made by the pixi.js that the engine uses. */
export function checkPixi(caller: string, value: unknown, kind: typeof Container | typeof Filter): void {
  if (value instanceof kind) return;
  const name = kind === Filter ? 'Filter' : 'Container';
  throw new TypeError(
    `${caller} needs a pixi.js ${name}. If this is one, two copies of pixi.js are installed: \`npm ls pixi.js\` lists them.`,
  );
}

/** Destroys a tree, and frees the GPU's copies of its images. Textures and contexts that others share stay usable. */
function free(container: Container): void {
  for (const child of [...container.children]) free(child);
  const { texture } = container as { texture?: Texture };
  if (texture?.source?.uploadMethodId === 'image') texture.source.unload();
  container.destroy();
}

export class Mount {
  /** What is rendered. As a render group, it is moved on the GPU. */
  readonly holder = new Container({ isRenderGroup: true });
  private readonly root = new Container({ children: [this.holder] });
  private readonly viewport = new Sprite(Texture.WHITE);
  /** A scissor would also cut the textures that filters work in. */
  private readonly stencil = new StencilMask({ mask: this.viewport });
  private readonly canvases = new Map<CanvasRenderingContext2D, CanvasSource>();

  renderWebgl({ renderer, target }: WebglPass, clip: Bounds | undefined): void {
    const { root, viewport, stencil } = this;
    addLateExtensions(renderer);
    if (clip) {
      root.addChild(viewport).position.set(clip.x, clip.y);
      viewport.setSize(clip.width, clip.height);
      root.addEffect(stencil);
    } else {
      viewport.removeFromParent();
      root.removeEffect(stencil);
    }
    renderer.render({ container: root, target, clear: false });
  }

  renderCanvas({ renderer, target, surface }: CanvasPass): void {
    const { width, height } = target.canvas;
    let source = this.canvases.get(target);
    // Resizing a source would wipe its canvas.
    if (source?.pixelWidth !== width || source.pixelHeight !== height) {
      source?.destroy();
      source = new CanvasSource({ resource: target.canvas });
      // Given to the constructor, a fraction can round the canvas's size down.
      source.resolution = surface.subpixels;
      this.canvases.set(target, source);
    }
    addLateExtensions(renderer);
    target.save();
    target.globalCompositeOperation = 'source-over';
    renderer.render({ container: this.root, target: source, clear: false });
    // pixi remembers the last mode that it set, and would not set it again.
    renderer.canvasContext.setBlendMode('normal');
    target.restore();
  }

  dispose(): void {
    this.viewport.destroy();
    free(this.root);
    for (const source of this.canvases.values()) source.destroy();
  }
}

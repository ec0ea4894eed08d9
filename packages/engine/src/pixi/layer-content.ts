// What pixi draws on a layer: a hosted container, and this frame's shapes. Both keep their place among its quads.
import { AlphaFilter, type Container, Graphics, Matrix } from 'pixi.js';
import type { Layer } from '../render/layer';
import type { Picture, Placement } from '../render/picture';
import type { Step, Surface } from '../render/step';
import { Mount } from './mount';

/** A container, and how many of the layer's quads lie under it. */
interface Part {
  readonly mount: Mount;
  after: number;
}

/** Places a container as the painters place a layer's quads. */
function place(holder: Container, layer: Placement, { subpixels }: Surface): void {
  const { zoom, centreX, centreY } = layer;
  const snap = (edge: number): number => Math.round(edge * zoom * subpixels) / subpixels;
  const matrix = new Matrix(zoom, 0, 0, zoom, -snap(layer.left) - centreX, -snap(layer.top) - centreY);
  holder.setFromMatrix(matrix.rotate(-layer.rotation).translate(centreX, centreY));
  holder.alpha = layer.alpha;
  holder.tint = layer.tint;
  // A render group does not pass its blend mode on.
  if (layer.additive) holder.children[0].blendMode = 'add';
}

export class LayerContent {
  private hosted: Part | undefined;
  /** Reused from frame to frame: only the first `shapeCount` are current. */
  private readonly shapes: (Part & { readonly graphics: Graphics })[] = [];
  private shapeCount = 0;
  /** The canvas is not multisampled, so smooth edges take a pass through a texture that is. */
  private antialias: AlphaFilter | undefined;

  constructor(private readonly layer: Layer) {}

  host(container: Container): void {
    this.hosted = { mount: new Mount(), after: 0 };
    this.hosted.mount.holder.addChild(container);
  }

  /** Where the next shape goes. Shapes that follow each other share one. */
  graphics(): Graphics {
    const { shapes, layer } = this;
    const after = layer.sorter ? 0 : layer.plane.quads.count;
    if (shapes[this.shapeCount - 1]?.after === after) return shapes[this.shapeCount - 1].graphics;
    if (this.shapeCount === shapes.length) {
      const mount = new Mount();
      shapes.push({ mount, after, graphics: mount.holder.addChild(new Graphics()) });
    }
    const part = shapes[this.shapeCount++];
    part.after = after;
    return part.graphics.clear();
  }

  /** Cuts the layer's batches, which are the picture's from `first` on, and puts a step for each part between them. */
  insert(picture: Picture, first: number): void {
    const parts = [...(this.hosted ? [this.hosted] : []), ...this.shapes.slice(0, this.shapeCount)];
    if (parts.length === 0) return;
    const batches = picture.batches.slice(first, picture.batchCount).map((batch) => ({ ...batch }));
    const base = batches[0]?.start ?? 0;
    const placement = { ...this.layer.plane.placement };
    const addQuadsUpTo = (limit: number): void => {
      while (batches.length > 0 && batches[0].start < limit) {
        const end = Math.min(batches[0].end, limit);
        Object.assign(picture.addBatch(undefined), batches[0], { end });
        if (end < batches[0].end) batches[0].start = end;
        else batches.shift();
      }
    };
    picture.batchCount = first;
    for (const { mount, after } of parts) {
      addQuadsUpTo(base + after);
      picture.addBatch(this.stepFor(mount, placement, picture));
    }
    addQuadsUpTo(Infinity);
  }

  /** The shapes stay in their `Graphics` until the next frame's are drawn, as this frame may be painted again. */
  endFrame(): void {
    this.shapeCount = 0;
  }

  dispose(): void {
    this.hosted?.mount.dispose();
    for (const { mount } of this.shapes) mount.dispose();
    this.antialias?.destroy();
  }

  private stepFor(mount: Mount, placement: Placement, { clip }: Picture): Step {
    return {
      webgl: (pass): void => {
        if (pass.surface.smooth && !mount.holder.filters) {
          this.antialias ??= new AlphaFilter({
            alpha: 1,
            antialias: 'on',
            blendMode: placement.additive ? 'add' : 'normal',
          });
          mount.holder.filters = [this.antialias];
        }
        place(mount.holder, placement, pass.surface);
        mount.renderWebgl(pass, clip);
      },
      canvas: (pass): void => {
        place(mount.holder, placement, pass.surface);
        mount.renderCanvas(pass);
      },
    };
  }
}

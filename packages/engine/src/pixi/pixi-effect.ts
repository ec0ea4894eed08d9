// All that pixi does for one layer, group or stage, turned into steps of each camera's picture.
import { type Filter, TexturePool } from 'pixi.js';
import type { Camera } from '../render/camera';
import { type Effect, Layer } from '../render/layer';
import type { LayerGroup } from '../render/layer-group';
import type { Batch, Picture } from '../render/picture';
import { Stage } from '../render/stage';
import type { Step } from '../render/step';
import { type Composite, Compositor } from './compositor';
import { LayerContent } from './layer-content';

const SKIP: Step = { webgl(): void {}, canvas(): void {} };

export class PixiEffect implements Effect {
  filters: readonly Filter[] = [];
  mask: PixiEffect | undefined;
  invert = false;
  /** True if it is painted only as the mask of others. */
  isMask = false;
  private content: LayerContent | undefined;
  private compositor: Compositor | undefined;
  /** On a mask: its batches in each picture whose camera shows it. */
  private readonly maskRanges = new WeakMap<Picture, Batch>();
  /** The steps that `open` added, which stand in for all that follows until `close`. */
  private readonly opened: Batch[] = [];
  private firstBatch = 0;

  constructor(private readonly owner: Layer | LayerGroup) {}

  contentOf(layer: Layer): LayerContent {
    this.content ??= new LayerContent(layer);
    return this.content;
  }

  open(picture: Picture, camera: Camera): void {
    const { owner, opened } = this;
    this.maskRanges.delete(picture);
    if (owner instanceof Layer && !owner.isShownBy(camera)) return;
    if (this.isMask) {
      opened.push(picture.addBatch(SKIP));
      this.maskRanges.set(picture, opened[0]);
    }
    if (this.mask || this.filters.some(({ enabled }) => enabled)) opened.push(this.addComposite(picture));
    this.firstBatch = picture.batchCount;
  }

  close(picture: Picture, camera: Camera, isLast: boolean): void {
    const { owner, content } = this;
    if (owner instanceof Layer && owner.alpha > 0 && owner.isShownBy(camera)) content?.insert(picture, this.firstBatch);
    for (const batch of this.opened.splice(0)) batch.end = picture.batchCount;
    if (isLast) content?.endFrame();
  }

  dispose(): void {
    this.content?.dispose();
    this.compositor?.dispose();
    // The pool holds only textures that nothing is using.
    TexturePool.clear();
  }

  private addComposite(picture: Picture): Batch {
    this.compositor ??= new Compositor();
    const { compositor, filters, mask, invert } = this;
    const background = this.owner instanceof Stage && !picture.overlay ? picture.background : undefined;
    // A mask may come later in the picture, so its range is looked up while painting.
    const composite = (): Composite => ({
      range,
      filters,
      mask: mask?.maskRanges.get(picture),
      invert,
      background,
      clip: picture.clip,
    });
    const range = picture.addBatch({
      webgl: (pass) => compositor.webgl(pass, composite()),
      canvas: (pass) => compositor.canvas(pass, composite()),
    });
    return range;
  }
}

export function effectOf(owner: Layer | LayerGroup): PixiEffect {
  owner.effect ??= new PixiEffect(owner);
  return owner.effect as PixiEffect;
}

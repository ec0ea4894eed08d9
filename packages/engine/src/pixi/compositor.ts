// Paints a range of batches aside, and lays it on the picture through filters and a mask.
import { type Filter, Rectangle, Sprite, Texture, TexturePool } from 'pixi.js';
import type { Bounds } from '../render/camera';
import { createCanvas2d } from '../render/canvas-2d';
import type { Batch } from '../render/picture';
import type { CanvasPass, WebglPass } from '../render/step';
import { Mount } from './mount';

export type Range = Pick<Batch, 'start' | 'end'>;

/** What to composite, for one camera in one frame. */
export interface Composite {
  readonly range: Range;
  readonly filters: readonly Filter[];
  readonly mask: Range | undefined;
  readonly invert: boolean;
  /** 0xRRGGBB behind the range, if filters are to work on that too. */
  readonly background: number | undefined;
  readonly clip: Bounds | undefined;
}

function paintTexture({ renderer, surface, draw }: WebglPass, { start, end }: Range, background?: number): Texture {
  const { width, height, subpixels } = surface;
  const target = TexturePool.getOptimalTexture({ width, height, resolution: subpixels });
  renderer.renderTarget.bind({ target, clear: true, clearColor: [0, 0, 0, 0] });
  if (background !== undefined) renderer.clear({ target, clearColor: background });
  draw(target, start, end);
  return target;
}

export class Compositor {
  private readonly mount = new Mount();
  private readonly sprite = this.mount.holder.addChild(new Sprite());
  private readonly maskSprite = this.mount.holder.addChild(new Sprite({ renderable: false }));
  private readonly canvases: CanvasRenderingContext2D[] = [];

  webgl(pass: WebglPass, { range, filters, mask, invert, background, clip }: Composite): void {
    const { sprite, maskSprite } = this;
    const { x = 0, y = 0, width, height }: Partial<Bounds> = clip ?? pass.surface;
    sprite.texture = paintTexture(pass, range, background);
    sprite.filters = [...filters];
    sprite.filterArea = new Rectangle(x, y, width, height);
    if (mask) maskSprite.texture = paintTexture(pass, mask);
    sprite.setMask({ inverse: invert, channel: 'alpha' });
    sprite.mask = mask ? maskSprite : null;
    maskSprite.visible = mask !== undefined;
    this.mount.renderWebgl(pass, clip);
    for (const user of mask ? [sprite, maskSprite] : [sprite]) {
      TexturePool.returnTexture(user.texture);
      user.texture = Texture.EMPTY;
    }
  }

  /** Filters are skipped. The range is painted over a copy of the picture, since light needs something opaque under it. */
  canvas({ target, draw }: CanvasPass, { range, mask, invert }: Composite): void {
    if (!mask) {
      draw(target, range.start, range.end);
      return;
    }
    const [copy, cover] = [0, 1].map((index) => this.blank(index, target.canvas));
    copy.drawImage(target.canvas, 0, 0);
    draw(copy, range.start, range.end);
    draw(cover, mask.start, mask.end);
    copy.globalCompositeOperation = invert ? 'destination-out' : 'destination-in';
    copy.drawImage(cover.canvas, 0, 0);
    target.globalCompositeOperation = 'source-over';
    target.drawImage(copy.canvas, 0, 0);
  }

  dispose(): void {
    this.mount.dispose();
  }

  private blank(index: number, { width, height }: HTMLCanvasElement): CanvasRenderingContext2D {
    const kept = this.canvases[index];
    const context =
      kept?.canvas.width === width && kept.canvas.height === height ? kept : createCanvas2d(width, height);
    this.canvases[index] = context;
    context.clearRect(0, 0, width, height);
    context.globalCompositeOperation = 'source-over';
    return context;
  }
}

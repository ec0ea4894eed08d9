import { Container, ImageSource, Rectangle, Texture } from 'pixi.js';
import type { Frame, FrameImage } from '../render/frame';
import type { Layer, LayerOptions } from '../render/layer';
import type { LayerGroup } from '../render/layer-group';
import { checkPixi } from './mount';
import { effectOf } from './pixi-effect';

const sources = /* @__PURE__ */ new WeakMap<FrameImage, ImageSource>();

/**
 * Adds a layer that shows a pixi.js container: in the world, or with `parallax: 0` on the screen. The container and its
 * children are destroyed with the stage.
 */
export function pixiLayer(group: LayerGroup, container: Container, options: Omit<LayerOptions, 'lit'> = {}): Layer {
  checkPixi('pixiLayer', container, Container);
  const layer = group.layer(options);
  effectOf(layer).contentOf(layer).host(container);
  return layer;
}

/** A frame as a pixi.js texture, with its pivot as the anchor. It is smooth only if its image was loaded so. */
export function pixiTexture(frame: Frame): Texture {
  const { image, width, height, sourceWidth, sourceHeight, pivotX, pivotY } = frame;
  const { pixels: resource, resolution = 1, smooth } = image;
  const source =
    sources.get(image) ?? new ImageSource({ resource, resolution, scaleMode: smooth ? 'linear' : 'nearest' });
  sources.set(image, source);
  return new Texture({
    source,
    frame: new Rectangle(frame.x, frame.y, width, height),
    orig: new Rectangle(0, 0, sourceWidth, sourceHeight),
    trim: new Rectangle(frame.offsetX + pivotX, frame.offsetY + pivotY, width, height),
    defaultAnchor: { x: pivotX / sourceWidth, y: pivotY / sourceHeight },
  });
}

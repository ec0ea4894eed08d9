import { Filter } from 'pixi.js';
import type { Layer } from '../render/layer';
import type { LayerGroup } from '../render/layer-group';
import { checkPixi } from './mount';
import { effectOf, type PixiEffect } from './pixi-effect';

/**
 * Paints a layer, a group or a whole stage through pixi.js filters, in their order, in place of any that it had. Their
 * lengths are screen pixels. The 2D canvas skips them.
 */
export function setFilters(target: Layer | LayerGroup, filters: readonly Filter[]): void {
  for (const filter of filters) checkPixi('setFilters', filter, Filter);
  effectOf(target).filters = [...filters];
}

/**
 * Shows a layer, a group or a stage only as far as `mask` is opaque, or with `invert` as far as it is not. From then on
 * `mask` itself is not shown. `undefined` takes the mask off.
 */
export function setMask(
  target: Layer | LayerGroup,
  mask: Layer | undefined,
  { invert = false }: { readonly invert?: boolean } = {},
): void {
  const effect = effectOf(target);
  if (mask) {
    const { lit, additive } = mask.plane?.placement ?? {};
    if (mask.camera !== target.camera) throw new Error('setMask: the mask must be a layer of the same stage.');
    if (lit || additive) throw new Error('setMask: the mask must be neither lit nor additive.');
    for (let link: PixiEffect | undefined = effectOf(mask); link; link = link.mask) {
      if (link === effect) throw new Error('setMask: a layer cannot mask itself, or its own mask.');
    }
    effectOf(mask).isMask = true;
  }
  effect.mask = mask && effectOf(mask);
  effect.invert = invert;
}

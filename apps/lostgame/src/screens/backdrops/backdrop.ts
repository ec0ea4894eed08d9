import { createGrid, layerImages } from './layer';
import { type BackdropName, SCENES } from './scenes';

/** A living picture that covers its positioned parent at any landscape aspect ratio. Safe to clone. */
export function createBackdrop(name: BackdropName): HTMLElement {
  const backdrop = createGrid('art-backdrop', SCENES[name]);
  backdrop.dataset.backdrop = name;
  backdrop.setAttribute('aria-hidden', 'true');
  return backdrop;
}

/** The files a backdrop shows, for preloading. */
export function backdropImages(name: BackdropName): string[] {
  return layerImages(SCENES[name]);
}

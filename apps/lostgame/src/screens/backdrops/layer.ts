// A layer is one picture placed on the art grid. All movement is in backdrops.css, so a clone moves like its original.
import { type PictureName, pictureSize, pictureUrl } from './pictures';

/** How a layer moves. Each is a class in backdrops.css. */
export type Motion = 'bob' | 'drift' | 'streak' | 'arrive' | 'flicker' | 'gutter' | 'breathe' | 'kindle' | 'appear';

export interface Layer {
  /** Without a picture, the layer only carries its children. */
  picture?: PictureName;
  /** Top left corner in art pixels, from the parent's. */
  at?: readonly [x: number, y: number];
  motion?: Motion;
  /** How far the motion goes, in art pixels. */
  by?: readonly [x: number, y: number];
  seconds?: number;
  /** Seconds before motion and frames start; negative starts them part-way. */
  delay?: number;
  /** Frames a second, for a strip. */
  rate?: number;
  /** The strip plays once and holds its last frame. */
  once?: boolean;
  children?: readonly Layer[];
}

const DEFAULT_RATE = 8;

function setVariables(element: HTMLElement, variables: Record<string, number>): void {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
}

function createPicture(name: PictureName, { rate = DEFAULT_RATE, once = false }: Layer): HTMLElement {
  const { width, height, frames } = pictureSize(name);
  const frame = document.createElement('div');
  frame.className = frames === 1 ? 'picture' : 'picture picture-strip';
  frame.classList.toggle('picture-once', once);
  setVariables(frame, { width, height, frames, cycle: frames / rate });
  const image = document.createElement('img');
  image.alt = '';
  image.draggable = false;
  image.src = pictureUrl(name);
  frame.append(image);
  return frame;
}

/** Builds a layer and its children. It must go inside an element made by `createGrid`. */
export function createLayer(layer: Layer): HTMLElement {
  const { picture, at: [x, y] = [0, 0], motion, by: [dx, dy] = [0, 0], seconds = 4, delay = 0, children = [] } = layer;
  const element = document.createElement('div');
  element.className = motion ? `art-layer art-${motion}` : 'art-layer';
  // One step a pixel keeps the art on its grid, and spares the compositor the frames in between.
  setVariables(element, { x, y, dx, dy, seconds, delay, steps: Math.max(1, Math.abs(dx), Math.abs(dy)) });
  if (picture) element.append(createPicture(picture, layer));
  element.append(...children.map(createLayer));
  return element;
}

/** A box of the given class holding layers; the class says how large an art pixel is inside it. */
export function createGrid(className: string, layers: readonly Layer[]): HTMLElement {
  const root = document.createElement('div');
  root.className = className;
  const grid = document.createElement('div');
  grid.className = 'art-grid';
  grid.append(...layers.map(createLayer));
  root.append(grid);
  return root;
}

/** The URL of every picture in the layers, once each. */
export function layerImages(layers: readonly Layer[]): string[] {
  const urls = layers.flatMap(({ picture, children = [] }) => [
    ...(picture ? [pictureUrl(picture)] : []),
    ...layerImages(children),
  ]);
  return [...new Set(urls)];
}

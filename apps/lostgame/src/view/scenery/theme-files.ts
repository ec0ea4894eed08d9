// The names of a theme's files in the folder of built art.
import type { ThemeNumber } from '../../rules/level/level';

const PARTS = ['flat', 'stones', 'core', 'wall', 'sky', 'landmark', 'veil', 'far', 'middle', 'near'] as const;

/** The four tilesets and the six backdrops. */
export type ImagePart = (typeof PARTS)[number];

export function imageName(theme: ThemeNumber, part: ImagePart): string {
  return `scenery-${theme}-${part}`;
}

export function imageFile(theme: ThemeNumber, part: ImagePart): string {
  return `${imageName(theme, part)}.png`;
}

export function imageFiles(theme: ThemeNumber): string[] {
  return PARTS.map((part) => imageFile(theme, part));
}

export function atlasFile(theme: ThemeNumber): string {
  return `scenery-${theme}.json`;
}

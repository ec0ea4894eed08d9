// The names of a stage's files in the folder of built art.
import type { Ordinal } from '../../rules/level/level-id';

const PARTS = ['flat', 'stones', 'core', 'wall', 'sky', 'landmark', 'veil', 'far', 'middle', 'near'] as const;

/** The four tilesets and the six backdrops. */
export type ImagePart = (typeof PARTS)[number];

export function imageName(stage: Ordinal, part: ImagePart): string {
  return `scenery-${stage}-${part}`;
}

export function imageFile(stage: Ordinal, part: ImagePart): string {
  return `${imageName(stage, part)}.png`;
}

export function imageFiles(stage: Ordinal): string[] {
  return PARTS.map((part) => imageFile(stage, part));
}

export function atlasFile(stage: Ordinal): string {
  return `scenery-${stage}.json`;
}

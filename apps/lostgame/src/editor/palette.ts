// What can be painted and placed, in the order of the palette.

import { PLACEABLE } from '../rules/run/create-run';

/** The name of each terrain character. */
export const TERRAIN_NAMES = {
  '#': 'solid',
  '.': 'cave',
  ' ': 'sky',
  I: 'ice',
  '/': 'rising',
  '\\': 'falling',
  '=': 'thin',
  '^': 'spikes',
  '~': 'edge',
  '%': 'secret',
} as const;

export type TerrainCharacter = keyof typeof TERRAIN_NAMES;
export const TERRAINS = Object.keys(TERRAIN_NAMES) as TerrainCharacter[];

/** What every level needs comes first, then what shots play with. Any other kind follows in the rules' order. */
const FIRST = [
  'start',
  'formation',
  'star',
  'iron',
  'bumper',
  'mirror',
  'moss',
  'rift',
  'ore',
  'ice',
  'gate',
  'switch',
  'plate',
];

export const KINDS: readonly string[] = [...new Set([...FIRST, ...PLACEABLE.map(({ kind }) => kind)])];

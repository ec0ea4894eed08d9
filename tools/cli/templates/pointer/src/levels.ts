// The levels, in order. The sea's surface is at y = 0, and y points down.
import type { Kind } from './rules/pieces';

/** The top of every rock. */
export const SHORE = -60;

export interface Level {
  /** Bests are saved under it. */
  readonly name: string;
  readonly hint: string;
  /** The moves that earn three stars. */
  readonly par: number;
  readonly rocks: readonly (readonly [left: number, right: number])[];
  /** `lift` is how far above the rock its foot is. */
  readonly pieces: readonly (readonly [kind: Kind, x: number, lift?: number])[];
  /** Where the middle of the lamp belongs. */
  readonly ring: { x: number; y: number };
  /** Its pivot. */
  readonly seeSaw?: { x: number; y: number };
  /** The peak of each gust, in px/s². */
  readonly wind?: number;
  /** The camera's, at the start. */
  readonly zoom: number;
}

export const LEVELS: readonly Level[] = [
  {
    name: 'First light',
    hint: 'Drag the crates into a tower, and stand the lamp in the ring',
    par: 3,
    rocks: [[-260, 220]],
    pieces: [
      ['lamp', -210],
      ['crate', -130],
      ['crate', -40],
      ['crate', 70],
      ['buoy', 170],
    ],
    ring: { x: 70, y: -268 },
    zoom: 1.1,
  },
  {
    name: 'Out on a limb',
    hint: 'Stone is four times as heavy as wood',
    par: 4,
    rocks: [[-440, 70]],
    pieces: [
      ['lamp', -410],
      ['crate', -345],
      ['stone', -275],
      ['plank', -125],
    ],
    ring: { x: 180, y: -164 },
    zoom: 1,
  },
  {
    name: 'Ups and downs',
    hint: 'One end rises when the other sinks',
    par: 4,
    rocks: [
      [-440, -240],
      [-30, 30],
      [240, 440],
    ],
    pieces: [
      ['stone', -390],
      ['stone', -300],
      ['crate', 290],
      ['crate', 290, 60],
      ['lamp', 390],
    ],
    seeSaw: { x: 0, y: -110 },
    ring: { x: 100, y: -290 },
    zoom: 1,
  },
  {
    name: 'The windy gap',
    hint: 'Drag the sky or zoom out to find more wood.\nTurn what you hold with Space, a right click or Turn',
    par: 6,
    rocks: [
      [-820, -560],
      [-340, -70],
      [70, 340],
      [560, 820],
    ],
    pieces: [
      ['post', -260],
      ['lamp', -150],
      ['plank', 228],
      ['post', 640],
      ['crate', -610],
      ['crate', -700],
      ['stone', 770],
    ],
    ring: { x: 0, y: -354 },
    wind: 110,
    zoom: 0.8,
  },
];

/** The finished tower behind the title. */
export const TITLE_SCENE: Level = {
  name: '',
  hint: '',
  par: 0,
  rocks: [[70, 380]],
  pieces: [
    ['crate', 190],
    ['stone', 290],
    ['crate', 198, 60],
    ['post', 205, 120],
    ['lamp', 212, 144],
    ['buoy', 118],
  ],
  ring: { x: 212, y: -232 },
  zoom: 1.1,
};

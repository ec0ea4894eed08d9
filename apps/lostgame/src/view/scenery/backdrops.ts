// Behind the level are a sky, a landmark, a veil of cloud or aurora, and three bands of land. The bands are placed for
// the lowest camera and sink as it climbs, so their lower borders never show; drifting islands fill the sky they leave.
import type { ThemeNumber } from '../../rules/level/level';
import { roll } from './chance';
import { type ImagePart, imageFile } from './theme-files';

/** The size of the game's view, in pixels. */
export const VIEW = { width: 640, height: 360 } as const;

/** Bands, and the sprites among them, repeat after this many pixels. */
export const BAND_WIDTH = 896;

/** Each band's height, and how fast it moves against the world. */
export const BANDS = {
  far: { height: 244, parallaxX: 0.07, parallaxY: 0.04 },
  middle: { height: 276, parallaxX: 0.16, parallaxY: 0.09 },
  near: { height: 290, parallaxX: 0.32, parallaxY: 0.19 },
} as const;
export type BandName = keyof typeof BANDS;

/** Where the headframes' axles are in the bands' images. The wheels are sprites, so that they can turn. */
export const AXLES: Readonly<Record<BandName, readonly (readonly [x: number, y: number])[]>> = {
  far: [],
  middle: [
    [250, 46],
    [700, 62],
  ],
  near: [[520, 34]],
};

export interface BackdropSprite {
  readonly tag: string;
  /** From the backdrop's top left corner. */
  readonly x: number;
  readonly y: number;
  /** Pixels a second. */
  readonly driftX: number;
  /** Pixels that it rises and falls. */
  readonly bob: number;
  readonly phase: number;
}

/** A picture whose top left corner is on screen at (x - camera left * parallaxX, y - camera top * parallaxY). */
export interface Backdrop {
  /** The image's file in the folder of built art. */
  readonly source: string;
  readonly x: number;
  readonly y: number;
  readonly parallaxX: number;
  readonly parallaxY: number;
  readonly repeats: boolean;
  /** Pixels a second. */
  readonly driftX: number;
  /** Drawn over the picture. */
  readonly sprites: readonly BackdropSprite[];
}

/** Rows of a band that lie below the lowest view, for when the camera shakes. */
const SPARE_ROWS = 4;

/** Back to front, for a level `height` pixels tall. */
export function planBackdrops(theme: ThemeNumber, height: number, seed: number): Backdrop[] {
  const climb = Math.max(0, height - VIEW.height);
  const still = { x: 0, y: 0, parallaxX: 0, parallaxY: 0, repeats: false, driftX: 0, sprites: [] };
  const source = (part: ImagePart): string => imageFile(theme, part);

  const strew = (tag: string, count: number, top: number, bottom: number, speed: number): BackdropSprite[] =>
    Array.from({ length: count }, (_, index) => {
      const luck = (topic: number): number => roll(index, topic + count * 8, seed);
      return {
        tag: speed === 0 ? tag : `${tag}/${index % 3}`,
        x: Math.round(((index + luck(0) * 0.8) / count) * BAND_WIDTH),
        // Golden-ratio steps spread the heights evenly, however few there are.
        y: Math.round(top + ((index * 0.618 + luck(1) * 0.2) % 1) * (bottom - top)),
        driftX: -speed * (0.6 + luck(2) * 0.8),
        bob: speed,
        phase: luck(3) * 20,
      };
    });

  const band = (name: BandName, drifters: string, count: number, lowest: number, speed: number): Backdrop => {
    const { height: rows, parallaxX, parallaxY } = BANDS[name];
    const y = Math.round(VIEW.height + SPARE_ROWS - rows + climb * parallaxY);
    const wheels = AXLES[name].map(([x, axle]) => ({ tag: `wheel/${name}`, x, y: axle, driftX: 0, bob: 0, phase: x }));
    const sprites = [...wheels, ...strew(drifters, count, 20 - y, lowest, speed)];
    return { ...still, source: source(name), y, parallaxX, parallaxY, repeats: true, sprites };
  };

  return [
    { ...still, source: source('sky'), sprites: strew('twinkle', 26, 6, 210, 0) },
    {
      ...still,
      source: source('landmark'),
      x: 290,
      y: Math.round(climb * 0.015) - 8,
      parallaxX: 0.02,
      parallaxY: 0.015,
    },
    { ...still, source: source('veil'), y: theme === 2 ? -14 : 96, parallaxX: 0.035, repeats: true, driftX: -2.5 },
    band('far', 'islet', 5, 10, 1.2),
    band('middle', 'island', 3, -20, 2),
    band('near', 'island', 0, 0, 0),
  ];
}

import type { ThemeNumber } from '../../rules/level/level';

/** What floats in a theme's air. Speeds are pixels a second. */
export interface MoteLook {
  readonly colours: readonly number[];
  readonly count: number;
  readonly speedX: number;
  readonly speedY: number;
  /** 0 shines steadily; 1 fades right out, as a firefly does. */
  readonly blink: number;
}

/** The colours of a theme's light. Its shapes are in its images. */
export interface ThemeLook {
  /** Multiplies everything that is lit. */
  readonly ambient: number;
  /** The most that light multiplies the art by. Snow and ash can take little before they turn white. */
  readonly ceiling: number;
  /** Pale, since gold is treasure and orange is a star. */
  readonly lamp: number;
  /** The glow of mushrooms and their like. */
  readonly growth: number;
  readonly motes: MoteLook;
}

export const THEME_LOOKS: Readonly<Record<ThemeNumber, ThemeLook>> = {
  1: {
    ambient: 0xccc8e6,
    ceiling: 1.55,
    lamp: 0xe8d8d0,
    growth: 0x5c88d8,
    motes: { colours: [0xd0f0a0, 0xe8f4e0, 0x9cb4e0], count: 34, speedX: 4, speedY: -2, blink: 1 },
  },
  2: {
    ambient: 0xd4daee,
    ceiling: 1.1,
    lamp: 0xe0d8d8,
    growth: 0xb4f050,
    motes: { colours: [0xf0f4ff, 0xb4c4f0, 0x8c9cd8], count: 72, speedX: -13, speedY: 19, blink: 0.1 },
  },
  3: {
    ambient: 0xdcd0e4,
    ceiling: 1.35,
    lamp: 0xe87878,
    growth: 0xff4838,
    motes: { colours: [0xf04c50, 0xd8342e, 0x8c7884], count: 56, speedX: 6, speedY: -17, blink: 0.6 },
  },
};

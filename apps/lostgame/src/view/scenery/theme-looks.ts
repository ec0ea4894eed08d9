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
  readonly lamp: number;
  /** The glow of mushrooms and their like. */
  readonly growth: number;
  readonly motes: MoteLook;
}

export const THEME_LOOKS: Readonly<Record<ThemeNumber, ThemeLook>> = {
  1: {
    ambient: 0xccc8e6,
    lamp: 0xffac48,
    growth: 0x9d8cff,
    motes: { colours: [0xe4f78c, 0xfff0b8, 0xb9b4f0], count: 34, speedX: 4, speedY: -2, blink: 1 },
  },
  2: {
    ambient: 0xccd4ee,
    lamp: 0xf09838,
    growth: 0xb4f050,
    motes: { colours: [0xf0f4ff, 0xb4c4f0, 0x8c9cd8], count: 72, speedX: -13, speedY: 19, blink: 0.1 },
  },
  3: {
    ambient: 0xdcd0e4,
    lamp: 0xe88458,
    growth: 0xff4838,
    motes: { colours: [0xff6a48, 0xd8342e, 0x8c7884], count: 56, speedX: 6, speedY: -17, blink: 0.6 },
  },
};

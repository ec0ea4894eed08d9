// The shapes that each theme's distant land is made of: buttes, snowy peaks and basalt organs.
import { type Colour, fractalNoise, hash, type Raster, valueNoise } from '@lostgame/pipeline/art';
import type { ThemeNumber } from '../../src/rules/level/level';

/** The few colours of one band of land. */
export interface Tones {
  readonly dark: Colour;
  readonly body: Colour;
  readonly lit: Colour;
  readonly edge: Colour;
  /** Moss, snow or lava. */
  readonly accent: Colour;
  readonly accentShade: Colour;
  /** What the band sinks into. */
  readonly mist: Colour;
}

/** Draws one landform with its summit at (x, top), down to the bottom of the picture. */
type Landform = (picture: Raster, tones: Tones, x: number, top: number, halfWidth: number, seed: number) => void;

const butte: Landform = (picture, tones, centre, top, halfWidth, seed) => {
  const flank = (down: number, side: number): number => {
    const ledge = Math.floor(down / 9 + valueNoise(down / 14, side, { seed }) * 1.5);
    const talus = Math.max(0, down - 50 - halfWidth) ** 1.35 * 0.12;
    const shoulder = Math.max(0, 4 - down) ** 2 * 0.3;
    return (
      halfWidth +
      ledge * 0.9 +
      (hash(ledge, side, seed) - 0.5) * 7 +
      hash(down >> 1, side, seed) * 1.4 +
      talus -
      shoulder
    );
  };
  for (let y = top; y < picture.height; y++) {
    const down = y - top;
    const [left, right] = [Math.round(flank(down, 0)), Math.round(flank(down, 7))];
    const [ledgeLeft, ledgeRight] = [flank(down - 2, 0) + 1, flank(down - 2, 7) + 1];
    picture.rect(centre - left, y, left + right, 1, (x) => {
      const across = x - centre;

      if (down < 11 && down < 2 + valueNoise(across / 3, 0, { seed }) ** 2 * 9)
        return down < 2 ? tones.accent : tones.accentShade;
      if (-across > ledgeLeft || across > ledgeRight) return tones.accentShade;
      const stratum = Math.floor((down + valueNoise(across / 14, down / 9, { seed }) * 5) / 7);
      const flute = valueNoise((across + hash(stratum, 0, seed) * 3) / 5, down / 45, { seed: seed + 1 });
      const light = 1 - (across + left) / (left + right) + (flute - 0.5) * 0.75 + (hash(stratum, 1, seed) - 0.5) * 0.22;
      if (across + left < 1) return tones.edge;
      return light > 0.76 ? tones.lit : light > 0.36 ? tones.body : tones.dark;
    });
  }
  for (let bush = -halfWidth + 5; bush < halfWidth - 4; bush += 3) {
    const size = valueNoise(bush / 6, 3, { seed }) * 7 - 2.6;
    if (size > 1)
      picture.ellipse(centre + bush, top, size + 1, size, (_, y) =>
        y < top - size + 1.5 ? tones.accent : tones.accentShade,
      );
  }
};

const peak: Landform = (picture, tones, centre, top, halfWidth, seed) => {
  const slope = 0.3 + halfWidth / 60;
  const wander = (down: number, lane: number): number =>
    (fractalNoise(down / 22, lane, { seed, octaves: 3 }) - 0.5) * Math.min(30, down * 1.1);
  for (let y = top; y < picture.height; y++) {
    const down = y - top;
    const [left, right] = [Math.round(down * slope + wander(down, 0)), Math.round(down * slope + wander(down, 5)) + 1];
    const spine = wander(down * 1.4, 9) * 1.1 + down * 0.12;
    picture.rect(centre - left, y, left + right, 1, (x) => {
      const across = x - centre;
      const gully = fractalNoise((across + Math.sign(spine - across) * down * 0.55) / 9, down / 26, {
        seed: seed + 1,
        octaves: 2,
      });
      const sunny = across < spine + (gully - 0.5) * 12;
      if (gully > 0.2 + down / 190) return sunny ? tones.accent : tones.accentShade;
      return sunny ? (gully > down / 230 ? tones.lit : tones.body) : gully > down / 210 ? tones.body : tones.dark;
    });
  }
};

const organ: Landform = (picture, tones, centre, top, halfWidth, seed) => {
  const width = 7 + Math.floor(halfWidth / 7);
  const count = Math.ceil(halfWidth / width) + 4;
  for (const index of Array.from({ length: count * 2 + 1 }, (_, at) => at - count).sort(
    (a, b) => Math.abs(a) - Math.abs(b),
  )) {
    const drop = Math.max(0, Math.abs(index) * width - halfWidth * 0.7);
    const summit = top + Math.round(index === 0 ? 0 : drop ** 1.2 * 0.8 + hash(index, 0, seed) * (6 + drop * 0.7));
    const left = centre + index * (width - 1) - (width >> 1);
    const tilt = Math.abs(index) * width < halfWidth * 0.7 ? 0.2 : Math.sign(index) * (0.6 + hash(index, 1, seed));
    const pours = hash(index, 2, seed) < 0.13;
    picture.rect(left, summit - width, width, picture.height, (x, y) => {
      const across = x - left;
      const down = y - summit - (across - width / 2) * tilt;
      if (down < 0) return undefined;
      if (pours && down > 14 && across > 1 && across < 5)
        return valueNoise(across, down / 9, { seed }) > 0.45 ? tones.accent : tones.accentShade;
      if (down < 1) return tones.edge;
      if (across === width - 1 || (down + hash(index, 3, seed) * 40) % 37 < 1) return tones.dark;
      return across < width * 0.3 ? tones.lit : across < width * 0.65 ? tones.body : tones.dark;
    });
  }
};

export const LANDFORMS: Readonly<Record<ThemeNumber, Landform>> = { 1: butte, 2: peak, 3: organ };

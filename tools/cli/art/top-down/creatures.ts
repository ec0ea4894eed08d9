// Everything else that is an entity: the keeper, the enemies, the pickups and the beacon.
import { hash, Raster, ramp, shade } from '@lostgame/pipeline/art';
import type { Clips } from '../public-folder';
import { CREAM, FIRE, INK, RED, STONE, WOOD } from './colours';
import { grounded, PIVOT, SIZE } from './heroine';

const JELLY = ramp('8c2c78 d04c98 f880b8 ffc4dc');
const MOLTEN = ramp('8c2242 d1483b f58a3c ffd27a');
const WING = ramp('7c4890 b078c8 e0b0f0');

function frames(count: number, draw: (step: number) => Raster, ...durations: number[]): Clips[string] {
  return { frames: Array.from({ length: count }, (_, step) => draw(step)), durations };
}

const OWL = `
  .bb........bb.
  .bBbbbbbbbbBb.
  .bBBBBBBBBBBb.
  bBcccBBBBcccBb
  bcwwwcBBcwwwcb
  bcwkkcBBckkwcb
  bcwkkcyyckkwcb
  bBcccByyBcccBb
  .bBBBBBoBBBBb.
  .ggGGGGGGGGgg.
  bbggggggggGGbb
  bBbccccccgGbBb
  bBbcdccdcggbBb
  bBbccccccccbBb
  .bbccdccdccbb.
  ..bbccccccbb..`;

/** The keeper without feet, for his portrait too. */
export function owl(blink = false): Raster {
  const palette = { b: WOOD[1], B: WOOD[2], c: 0xf0d9b0, d: WOOD[3], w: 0xffffff, k: INK, y: FIRE[2], o: FIRE[1] };
  const grid = blink ? OWL.replace(/cw[wk]+c|ckkwc/g, (eye) => (eye.includes('k') ? 'cdddc' : 'ccccc')) : OWL;
  return Raster.fromGrid(grid, { ...palette, g: 0x23807f, G: 0x45c0b0 });
}

function keeper(step: number): Raster {
  const picture = new Raster(SIZE, SIZE).rect(20, 29, 3, 2, FIRE[2]).rect(25, 29, 3, 2, FIRE[2]);
  picture.rect(32, 12, 1, 19, WOOD[2]).rect(32, 11, 4, 1, WOOD[2]).rect(34, 13, 3, 4, FIRE[3]).set(35, 12, WOOD[0]);
  return grounded(picture.blit(owl(step === 3), 17, 13 + (step % 2)), 8);
}

/** `stretch` is its height against its height at rest, and `lift` the pixels between it and the ground. */
function blob(colours: readonly number[], radius: number, stretch: number, lift: number, awake: boolean): Raster {
  const [width, height] = [radius / Math.sqrt(stretch), radius * 1.45 * stretch];
  const base = PIVOT.y + 4 - lift;
  const top = base - height;
  const picture = new Raster(SIZE, SIZE).ellipse(24, base - height * 0.35, width, height * 0.65, (x, y) =>
    y >= base
      ? undefined
      : shade(colours, 0.95 - Math.hypot(x - 23 + width / 4, y - top - height / 4) / (radius * 1.7)),
  );
  const [gap, eyes] = [Math.round(radius / 3), Math.round(base - height * 0.55)];
  for (const x of [22 - gap, 24 + gap]) {
    if (awake) picture.rect(x, eyes, 2, 3, INK).set(x, eyes, 0xffffff);
    else picture.rect(x, eyes + 2, 2, 1, INK);
  }
  picture.rect(Math.round(24 - width / 2), Math.round(top + height / 5), 2, 1, CREAM);
  if (radius > 10) {
    const crown = Raster.fromGrid('y...y...y\nyy.yyy.yy\nyyyyryyyy\nooooooooo', { y: FIRE[3], o: FIRE[2], r: RED[1] });
    picture.blit(crown, 20, Math.round(top) - 3).rect(22, eyes + 5, 4, awake ? 2 : 1, INK);
  }
  return grounded(picture, radius + 1 - lift / 2);
}

function slimeClips(name: string, colours: readonly number[], radius: number): Clips {
  const hop = (step: number): Raster =>
    blob(colours, radius, [0.75, 1.15, 1.1, 1, 1.05, 0.85][step], [0, 1, 4, 5, 2, 0][step], true);
  return {
    [`${name}-rest`]: frames(2, (step) => blob(colours, radius, 0.95 - step / 10, 0, false), 600),
    [`${name}-chase`]: frames(6, hop, 80),
  };
}

function bat(step: number, awake: boolean): Raster {
  const y = 19 + [1, 0, -1, 0][step];
  const tip = y + [-7, -2, 4, -1][step];
  const wing = new Raster(SIZE, SIZE).polygon(
    [
      [25, y - 2],
      [30, (y + tip) / 2 - 3],
      [35, tip],
      [31, (y + tip) / 2 + 2],
      [29, y + 1],
      [26, y + 3],
    ],
    (x) => WING[x % 3 === 0 ? 0 : 1],
  );
  const picture = wing
    .flipX()
    .blit(wing)
    .ellipse(24, y, 3.5, 4, (_, row) => WING[row < y - 1 ? 2 : 1]);
  for (const x of [21, 26]) picture.rect(x, y - 6, 1, 3, WING[2]);
  for (const x of [22, 25]) picture.rect(x, y - 1, 1, awake ? 2 : 1, awake ? FIRE[3] : INK);
  return grounded(picture, 4);
}

/** A flame with the middle of its base at x 24 and `base`. */
function flame(step: number, base: number, radius: number): Raster {
  return new Raster(SIZE, SIZE).fill((x, y) => {
    const rise = (base - radius - y) / radius;
    const sway = Math.max(0, rise) * Math.sin(rise * 2.5 - (step * Math.PI) / 3) * radius * 0.16;
    const across = Math.abs(x + 0.5 - 24 - sway) / radius;
    const heat = 1 - (rise < 0 ? Math.hypot(across, rise) : across + (rise / 2.1) ** 1.4);
    return heat > 0 ? shade(FIRE, heat * 1.15 + hash(x, y, step) * 0.1) : undefined;
  });
}

function beacon(): Raster {
  const lit = (left: number, width: number) => (x: number) => shade(STONE, 0.9 - ((x - left) / width) * 0.7);
  const picture = new Raster(SIZE, SIZE).rect(15, 28, 18, 6, lit(15, 18)).rect(15, 28, 18, 2, STONE[4]);
  picture.rect(19, 20, 10, 9, lit(19, 10)).rect(19, 22, 10, 1, STONE[1]).rect(19, 26, 10, 1, STONE[1]);
  picture.ellipse(24, 16, 9, 5.5, (x) => shade(WOOD, 1 - (x - 15) / 20)).ellipse(24, 14.5, 9, 3.5, WOOD[3]);
  return grounded(picture.ellipse(24, 14.5, 7, 2.4, INK), 12);
}

const HEART = '.rr.rr.\nrLrrrrr\nrLrrrrd\n.rrrrd.\n..rrd..\n...d...';

function heart(colours: readonly number[], y: number): Raster {
  return new Raster(SIZE, SIZE).blit(Raster.fromGrid(HEART, { d: colours[0], r: colours[1], L: colours[2] }), 21, y);
}

const BUBBLE = '.wwwwwww.\nwwwwwwwww\nwwkwkwkww\nwwwwwwwww\n.wwwwwww.\n...ww....\n...w.....';

function bubble(step: number): Raster {
  return new Raster(SIZE, SIZE).blit(Raster.fromGrid(BUBBLE, { w: CREAM, k: INK }), 20, 22 + step).outline(INK);
}

/** The animations of all but the heroine. */
export const THINGS: Clips = {
  keeper: frames(4, keeper, 900, 600, 900, 160),
  ...slimeClips('slime', JELLY, 6.5),
  ...slimeClips('king', MOLTEN, 12),
  'bat-rest': frames(4, (step) => bat(step, false), 150),
  'bat-chase': frames(4, (step) => bat(step, true), 70),
  heart: frames(4, (step) => grounded(heart(RED, 22 - [0, 1, 2, 1][step]), 3), 160),
  ember: frames(6, (step) => flame(step, 29, 4.5), 90),
  'beacon-cold': frames(1, beacon, 100),
  'beacon-lit': frames(6, (step) => beacon().blit(flame(step, 17, 6)), 90),
  'life-full': frames(1, () => heart([RED[0], RED[1], CREAM], 25).outline(INK), 100),
  'life-lost': frames(1, () => heart([STONE[0], STONE[0], STONE[1]], 25).outline(INK), 100),
  talk: frames(2, bubble, 400),
};

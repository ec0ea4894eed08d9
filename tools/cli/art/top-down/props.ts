// What stands on the ground, and can be walked behind.
import { createRandom, hash, Raster, shade } from '@lostgame/pipeline/art';
import { AUTUMN, CREAM, CRYSTAL, FIRE, INK, LEAF, RED, SHADOW, STONE, WOOD } from './colours';

/** A picture, and the size of the box at the middle of its base that stops bodies. */
export interface Prop {
  readonly picture: Raster;
  readonly base?: readonly [width: number, height: number];
}

function onShadow(figure: Raster, radius: number, outline = INK): Raster {
  const { width, height } = figure;
  const depth = Math.min(5, radius * 0.4);
  return new Raster(width, height)
    .ellipse(width / 2, height - depth, radius, depth, SHADOW)
    .blit(figure.outline(outline));
}

/** Clumps of leaves in an ellipse, each lit from the upper left. */
function foliage(picture: Raster, colours: readonly number[], y: number, radiusX: number, radiusY: number): Raster {
  const random = createRandom(colours[0]);
  const middle = picture.width / 2;
  const size = 2 + radiusX / 4;
  picture.ellipse(middle, y, radiusX + size - 2, radiusY + size - 1, colours[1]);
  for (let row = 1; row >= -1; row -= 0.5) {
    const half = Math.sqrt(1.25 - row * row) * radiusX * 0.85;
    const count = Math.max(2, Math.round(half / size) * 2);
    for (let index = count - 1; index >= 0; index--) {
      const [atX, atY] = [middle + half * ((2 * index) / (count - 1) - 1), y + row * radiusY + random.next() * 2 - 1];
      picture.ellipse(atX, atY, size, size * 0.9, (x, down) => {
        const clump = (atY - down + (atX - x) / 2) / size;
        const whole = (y - down) / radiusY + (middle - x) / radiusX / 2;
        return shade(colours, 0.48 + 0.24 * clump + 0.16 * whole + (hash(x >> 1, down) - 0.5) * 0.16);
      });
    }
  }
  return picture;
}

function tree(colours: readonly number[]): Raster {
  const picture = new Raster(48, 56).rect(20, 36, 8, 16, (x, y) => WOOD[y < 44 || x > 25 ? 0 : x === 21 ? 2 : 1]);
  picture.rect(18, 50, 4, 3, WOOD[1]).rect(26, 50, 4, 3, WOOD[0]).rect(23, 51, 2, 3, WOOD[1]);
  return onShadow(foliage(picture, colours, 22, 16, 13), 17);
}

function pine(): Raster {
  const picture = new Raster(32, 56).rect(14, 44, 4, 9, (x) => WOOD[x > 15 ? 0 : 1]);
  for (let tier = 3; tier >= 0; tier--) {
    const [peak, height, half] = [2 + tier * 8, 14 + tier * 2, 7 + tier * 2.5];
    picture.fill((x, y) => {
      const [across, down] = [(x - 15.5) / half, (y - peak) / height];
      const hem = 1 - 0.15 * across * across + (x % 4 < 2 ? 0.06 : 0);
      if (Math.abs(across) > down || down > hem) return undefined;
      return shade(LEAF, down > hem - 0.1 ? 0.05 : 0.1 + 0.42 * down - 0.3 * across + hash(x, y >> 1) * 0.12);
    });
  }
  return onShadow(picture, 12);
}

function boulder(): Raster {
  const picture = new Raster(16, 16).ellipse(8, 9, 7, 6, (x, y) =>
    y > 13 ? undefined : shade(STONE, 1.15 - y / 17 - x / 40 - (x + y > 19 ? 0.1 : 0)),
  );
  return onShadow(picture.line(9, 6, 7, 9, STONE[1]), 8);
}

function cottage(): Raster {
  const picture = new Raster(80, 72).rect(10, 40, 60, 28, (_, y) => (y < 47 ? 0xb89888 : 0xf0d9b0));
  picture.rect(10, 63, 60, 5, (x, y) => STONE[(x + (y > 65 ? 3 : 0)) % 6 === 0 || y === 65 ? 1 : 3]);
  for (const x of [10, 30, 48, 68]) picture.rect(x, 42, 2, 21, WOOD[1]);
  picture.ellipse(40, 55, 6, 6, WOOD[0]).rect(34, 55, 12, 13, WOOD[0]);
  picture.rect(35, 52, 10, 16, (x) => WOOD[x % 3 === 1 ? 1 : 2]).set(43, 60, FIRE[3]);
  for (const x of [16, 54]) {
    picture.rect(x, 49, 10, 9, WOOD[0]).rect(x + 1, 50, 8, 7, (_, y) => FIRE[y < 53 ? 2 : 3]);
    picture.rect(x + 4, 50, 1, 7, WOOD[1]).rect(x - 1, 58, 12, 3, WOOD[1]);
    picture.rect(x, 57, 10, 2, (across, y) => (hash(across, y) < 0.35 ? RED[2] : LEAF[3]));
  }
  const eaves = [
    [14, 10],
    [66, 10],
    [77, 44],
    [3, 44],
  ] as const;
  picture.polygon(eaves, (x, y) => {
    const [row, down] = [Math.floor((y - 10) / 5), (y - 10) % 5];
    const across = x + (row % 2) * 3;
    if (down === 4 || y > 42 || (across % 6 === 0 && down > 1)) return AUTUMN[y > 42 ? 0 : 1];
    return AUTUMN[y < 12 || (down === 3 && hash(Math.floor(across / 6), row) < 0.45) ? 3 : 2];
  });
  picture.rect(54, 4, 8, 15, (x, y) => STONE[y % 4 === 2 || x > 59 ? 1 : 2]).rect(53, 2, 10, 3, STONE[3]);
  return onShadow(picture, 38);
}

function fence(): Raster {
  const picture = new Raster(16, 16).rect(0, 5, 16, 2, WOOD[2]).rect(0, 10, 16, 2, WOOD[2]);
  return picture.rect(6, 2, 4, 13, (x, y) => WOOD[x > 8 ? 1 : y < 4 ? 3 : 2]).outline(WOOD[0]);
}

function lamp(): Raster {
  const picture = new Raster(16, 32).rect(7, 10, 2, 20, WOOD[1]).rect(6, 27, 4, 3, STONE[2]);
  picture.rect(5, 5, 6, 6, FIRE[2]).rect(6, 6, 4, 4, FIRE[4]).rect(4, 3, 8, 2, WOOD[1]).rect(5, 11, 6, 1, WOOD[1]);
  return onShadow(picture, 5);
}

function spikes(colours: readonly number[], outline: number): Raster {
  const picture = new Raster(16, 32);
  for (const [x, peak, half] of [
    [8, 9, 3.5],
    [4, 18, 2.5],
    [12, 20, 2.5],
  ]) {
    const corners = [
      [x, peak],
      [x + half, peak + 5],
      [x + half, 30],
      [x - half, 30],
      [x - half, peak + 5],
    ] as const;
    picture.polygon(corners, (across, y) => shade(colours, (across < x ? 1 : 0.55) - (y - peak) / 32));
  }
  return onShadow(picture, 8, outline);
}

function toadstools(): Raster {
  const grid = '..rrrr......\n.rwrrrr.....\nrrrrwrrr....\nddddddd..rr.\n...ww...rwrr\n...ww...dddd\n...ww....w..';
  return new Raster(16, 16).blit(Raster.fromGrid(grid, { r: RED[1], d: RED[0], w: CREAM }), 2, 7).outline(INK);
}

function reeds(): Raster {
  const picture = new Raster(16, 16);
  for (const [x, y] of [
    [3, 5],
    [7, 1],
    [11, 4],
  ]) {
    picture
      .rect(x, y, 1, 15 - y, LEAF[1])
      .line(x, 14, x + 2, 9, LEAF[4])
      .rect(x, y, 2, 4, WOOD[1]);
  }
  return picture;
}

/** Every prop, by its character in the plans. */
export const PROPS: Record<string, Prop> = {
  T: { picture: tree(LEAF), base: [12, 10] },
  A: { picture: tree(AUTUMN), base: [12, 10] },
  P: { picture: pine(), base: [12, 10] },
  b: { picture: onShadow(foliage(new Raster(24, 20), LEAF, 10, 7, 4), 11), base: [14, 10] },
  o: { picture: boulder(), base: [14, 10] },
  H: { picture: cottage(), base: [60, 38] },
  f: { picture: fence(), base: [16, 8] },
  l: { picture: lamp(), base: [6, 6] },
  c: { picture: spikes(CRYSTAL, 0x1c2c5c), base: [14, 10] },
  i: { picture: spikes(STONE.slice(0, 4), INK), base: [14, 10] },
  m: { picture: toadstools() },
  r: { picture: reeds() },
};

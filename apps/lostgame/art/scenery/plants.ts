// What grows on the ground. Every theme fills the same tags with its own forms.
import {
  type Animation,
  type Animations,
  type Colour,
  createRandom,
  hash,
  mix,
  Raster,
  shade,
  valueNoise,
} from '@lostgame/pipeline/art';
import { pine } from './far-works';
import { LAVA, type StagePalette } from './palettes';
import { framesOf, recede, standing, variants } from './sprite-kit';

const SWAY = { frames: 6, milliseconds: 210 };

function swaying(width: number, height: number, draw: (picture: Raster, lean: number) => void): Animation {
  const frames = framesOf(SWAY.frames, (share) => {
    const picture = new Raster(width, height);
    draw(picture, Math.sin(share * Math.PI * 2));
    return picture;
  });
  return { frames, durations: SWAY.milliseconds, pivot: [width >> 1, height] };
}

/** Grass with flowers, frozen stalks with seed heads, or charred reeds with live tips. */
function tuft(palette: StagePalette, index: number): Animation {
  const { theme, cover, leaf, timber, glow } = palette;
  const colours = {
    1: [leaf[1], leaf[2], leaf[3], leaf[4]],
    2: [timber[1], timber[2], cover[1], cover[2]],
    3: [leaf[1], leaf[2], leaf[3], leaf[4]],
  }[theme];
  return swaying(22, 18, (picture, lean) => {
    const random = createRandom(index + 40);
    const blades = (theme === 1 ? 6 : 3) + index;
    for (let blade = 0; blade < blades; blade++) {
      const root = random.range(-4.5, 4.5);
      const height = random.int(4, 6 + index * 2);
      const bend = root * 0.6 + random.range(-1.5, 1.5) + lean * height * 0.16;
      const dim = random.range(0, 0.35);
      for (let up = 0; up < height; up++) {
        picture.set(
          Math.round(11 + root + bend * (up / height) ** 2),
          17 - up,
          shade(colours, up / height + 0.15 - dim),
        );
      }
      if (index < 3 || blade < blades - 2) continue;
      const [x, y] = [Math.round(11 + root + bend), 17 - height];
      if (theme === 1)
        picture
          .rect(x - 1, y, 3, 1, index === 3 ? glow[3] : 0xa8a8b0)
          .rect(x, y - 1, 1, 3, index === 3 ? glow[3] : 0xa8a8b0)
          .set(x, y, cover[4]);
      else picture.rect(x, y - 1, 1, 2, theme === 2 ? cover[4] : LAVA[4]);
    }
  });
}

function fern({ leaf }: StagePalette, index: number): Animation {
  return swaying(44, 26, (picture, lean) => {
    const fronds = 5 + index;
    for (let frond = 0; frond < fronds; frond++) {
      const fan = ((frond * 3) % fronds) / (fronds - 1) - 0.5 + (frond === 3 ? 0.1 : 0);
      const length = 12 + index * 3 + hash(frond, index) * 5;
      const tone = frond < fronds / 2 ? 1 : 2;
      let [x, y, angle] = [22, 26, fan * 1.7];
      for (let step = 0; step < length; step++) {
        angle += fan * 0.14 + lean * 0.012;
        [x, y] = [x + Math.sin(angle), y - Math.cos(angle)];
        const leaflet = step % 2 ? 0 : Math.sin((step / length) * Math.PI) * 2.8;
        const [outX, outY] = [Math.cos(angle) * leaflet, Math.sin(angle) * leaflet];
        picture.line(x - outX, y - outY, x + outX, y + outY, leaf[tone + 1]).set(x, y, leaf[tone + 2]);
      }
    }
  });
}

function snowBush(palette: StagePalette, index: number): Animation {
  const picture = new Raster(36, 26);
  const { leaf, cover } = palette;
  if (index > 0) pine(picture, leaf[3], cover[1], 14, 26, 10 + index * 6);
  if (index > 1) pine(picture, leaf[2], cover[1], 24, 26, 13);
  return standing(picture.ellipse(18, 28, 15, index ? 5 : 8, (x, y) => cover[x + (y - 20) * 3 < 24 ? 3 : 2]));
}

/** Broken stumps of basalt, with flat tops so that they are not taken for spikes. */
function stumps(palette: StagePalette, index: number): Animation {
  const picture = new Raster(30, 20);
  for (const column of [1, 3, 0, 2].slice(0, index + 2)) {
    const top = 4 + Math.floor(hash(column, index, 3) * 12);
    picture.rect(
      3 + column * 6,
      top,
      6,
      20,
      (x, y) => palette.rock[y < top + 2 ? 6 : [5, 4, 4, 3, 3, 1][x - 3 - column * 6]],
    );
  }
  return standing(recede(picture, palette, 0.2));
}

/** Draws a forking trunk, and gives the ends of its twigs. */
function branches(picture: Raster, bark: readonly Colour[], seed: number, spread: number): [number, number][] {
  const random = createRandom(seed);
  const tips: [number, number][] = [];
  const grow = (fromX: number, fromY: number, heading: number, girth: number): void => {
    let [x, y, angle] = [fromX, fromY, heading];
    const curl = random.range(-0.035, 0.035);
    for (let step = random.int(7, 11) + girth * 4; step > 0; step--) {
      angle += curl + random.range(-0.12, 0.12) - angle * 0.02;
      [x, y] = [x + Math.sin(angle), y - Math.cos(angle)];
      const [middle, half] = [x, girth + Math.max(0, y - picture.height + 7) * 0.5];
      picture.ellipse(
        x,
        y,
        half,
        Math.max(0.8, girth * 0.7),
        (column) => bark[column < middle - half * 0.4 ? 2 : column < middle + half * 0.2 ? 1 : 0],
      );
    }
    if (girth < 1.5) tips.push([x, y]);
    if (girth > 1) for (const side of [-1, 1]) grow(x, y, angle + side * random.range(0.5, 1) * spread, girth * 0.62);
  };
  grow(picture.width / 2, picture.height, 0, 3.4);
  return tips;
}

function tree(palette: StagePalette, index: number): Animation {
  const { theme, leaf, timber, cover, rock } = palette;
  const picture = new Raster(104, 88);
  if (theme === 2) {
    picture.rect(50, 70, 4, 18, timber[1]);
    pine(picture, leaf[2], cover[1], 52, 80, 48 + index * 13);
    pine(picture, leaf[3], cover[2], 38 + index * 14, 88, 28 + index * 3);
    return standing(recede(picture, palette, 0.15));
  }
  const tips = branches(picture, theme === 1 ? timber : rock.slice(2), 70 + index * 5, theme === 1 ? 0.85 : 0.7);
  for (const [x, y] of tips.sort((a, b) => a[1] - b[1])) {
    if (theme === 3) picture.rect(x, y - 1, 1, 2, LAVA[4]);
    else crown(picture, leaf, x, y);
  }
  return standing(recede(picture, palette, 0.22));
}

function crown(picture: Raster, leaf: readonly Colour[], x: number, y: number): void {
  for (let strand = -9; strand < 10; strand += 2) {
    const length = hash(Math.floor(x) + strand, Math.floor(y)) ** 3 * 20;
    picture.rect(x + strand, y + 3, 1, length, (_, row) => leaf[row % 3 ? 1 : 2]);
  }
  picture.ellipse(x, y - 1, 14, 9, (column, row) => {
    const leafy = valueNoise(column / 2.2, row / 1.7, { seed: 4 });
    const [across, down] = [(column - x) / 14, (row - y + 1) / 9];
    if (Math.hypot(across, down) + leafy * 0.4 > 1.05) return undefined;
    return shade(leaf.slice(1), 0.22 - down * 0.5 - across * 0.16 + leafy * 0.3);
  });
}

function mushrooms({ glow, rock }: StagePalette, index: number): Animation {
  const frames = framesOf(2, (_, frame) => {
    const picture = new Raster(24, 18);
    const caps = [
      [
        [10, 8, 5],
        [17, 4, 3],
      ],
      [
        [13, 11, 6],
        [6, 5, 3],
        [19, 3, 2],
      ],
      [
        [8, 4, 3],
        [14, 6, 3],
        [18, 2, 2],
      ],
    ][index];
    for (const [x, height, radius] of caps) {
      const brim = 18 - height;
      picture.rect(x - 1, brim, radius > 3 ? 2 : 1, height, (column) => mix(glow[3], rock[4], column < x ? 0.3 : 0.65));
      picture.ellipse(x, brim, radius, radius * 0.85, (column, y) => {
        if (y > brim) return undefined;
        if (y === brim) return glow[0];
        if (y === brim - 1) return glow[3 + frame];
        return hash(column, y, index) < 0.2 ? glow[4] : glow[column - x + y - brim < -radius * 0.6 ? 2 : 1];
      });
    }
    return picture;
  });
  return { frames, durations: [1300, 900], pivot: [12, 18] };
}

export function plants(palette: StagePalette): Animations {
  const bush = { 1: fern, 2: snowBush, 3: stumps }[palette.theme];
  return {
    ...variants('tuft', 5, (index) => tuft(palette, index)),
    ...variants('bush', 3, (index) => bush(palette, index)),
    ...variants('tree', 3, (index) => tree(palette, index)),
    ...variants('mushroom', 3, (index) => mushrooms(palette, index)),
  };
}

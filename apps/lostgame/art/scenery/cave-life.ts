// What hangs from the rock, creeps over it or lies buried in it.
import {
  type Animation,
  type Animations,
  createRandom,
  hash,
  mix,
  Raster,
  shade,
  valueNoise,
} from '@lostgame/pipeline/art';
import { BRASS, ICE, LAVA, type StagePalette } from './palettes';
import { framesOf, recede, still, variants } from './sprite-kit';

/** Vines, or threads of cooling glass with a hot bead at the end. */
function strands({ theme, leaf, rock }: StagePalette, cells: number, seed: number): Animation {
  const height = 14 + cells * 14;
  const frames = framesOf(6, (share) => {
    const picture = new Raster(22, height + 4);
    [0.55, 0.75, 1].forEach((part, strand) => {
      const length = Math.round(height * part - hash(strand, cells, seed) * 5);
      const tone = strand === 2 ? 3 : 2;
      for (let y = 0; y < length; y++) {
        const sway = Math.sin(share * Math.PI * 2 - y * 0.05 + strand) * (y / 56) * (theme === 1 ? 2.6 : 1.2);
        const curl = theme === 1 ? Math.sin(y * 0.23 + seed * 2 + strand * 2) * 0.9 : 0;
        const x = Math.round(11 + [-4, 4, 0][strand] * (seed ? -1 : 1) + sway + curl);
        if (theme === 3) {
          const toEnd = length - 1 - y;
          picture.rect(
            x,
            y,
            y < length * 0.3 || toEnd < 2 ? 2 : 1,
            1,
            toEnd < 8 ? LAVA[4 - (toEnd >> 1)] : rock[tone + 1],
          );
          continue;
        }
        picture.set(x, y, leaf[tone]);
        if (y % 3 !== 1 || hash(y, strand, seed) < 0.2) continue;
        const side = y % 2 ? 1 : -2;
        picture
          .rect(x + side, y, 2, 1, leaf[tone + 1 + Number(hash(y, strand, 9) < 0.3)])
          .set(x + (side > 0 ? 2 : -2), y + 1, leaf[tone]);
      }
    });
    return picture;
  });
  return { frames, durations: 260, pivot: [11, 0] };
}

function icicles(cells: number, seed: number): Animation {
  const height = 11 + cells * 7;
  const frames = framesOf(4, (_, frame) => {
    const picture = new Raster(18, height + 1);
    [
      [4, 0.5],
      [13, 0.7],
      [8, 1],
    ].forEach(([centre, part]) => {
      const length = height * part;
      picture.rect(centre - 3, 0, 7, length, (x, y) => {
        const half = (1 - y / length) * (1.4 + part * 1.2);
        if (Math.abs(x - centre) > half) return undefined;
        if (x === centre && frame > 0 && Math.abs(y - (frame * length) / 4) < 1.5) return ICE[6];
        return [ICE[x < centre ? 3 : x === centre ? 2 : 1], 170];
      });
    });
    return seed ? picture.flipX() : picture;
  });
  return { frames, durations: [2600 + seed * 900 + cells * 310, 90, 90, 90], pivot: [9, 0] };
}

/** Dim teeth of rock behind a ceiling, which make its outline ragged without seeming to be in the way. */
function crag(palette: StagePalette, index: number): Animation {
  const picture = new Raster(36, 36);
  const random = createRandom(index + 50);
  for (let tooth = 0; tooth < 3; tooth++) {
    const [centre, half] = [random.int(11, 25), random.int(6, 10)];
    const length = random.int(11, 16 + index * 6) - tooth * 2;
    picture.rect(0, 0, 36, length, (x, y) => {
      const ledge = palette.theme === 3 ? 0 : (hash(y >> 2, tooth, index) - 0.5) * 2.4;
      const across = (x - centre + ledge * 0.5) / (half * (1 - y / length) ** 0.75 + ledge * 0.3 + 0.4);
      if (Math.abs(across) > 1) return undefined;
      return palette.rock[
        (across < -0.45 ? 4 : across < 0.35 ? 3 : 2) - Number(y < 8 || hash(x >> 2, y, tooth) < 0.12)
      ];
    });
  }
  return still(recede(picture, palette, 0.12), [18, 2]);
}

function root(palette: StagePalette, index: number): Animation {
  const { timber } = palette;
  const picture = new Raster(30, 30);
  const random = createRandom(index + 60);
  const grow = (fromX: number, fromY: number, drift: number, length: number): void => {
    let x = fromX;
    for (let y = fromY; y < fromY + length; y++) {
      x += drift + Math.sin(y * 0.5 + index * 2) * 0.6;
      picture.set(x, y, timber[2]);
      if (fromY + length - y > 11) picture.set(x + 1, y, timber[1]);
      if (length > 12 && random.chance(0.16)) grow(x, y, random.pick([-0.7, 0.7]), random.int(4, 9));
    }
  };
  grow(13, 0, -0.15, 25);
  grow(17, 0, 0.3, 16);
  return still(recede(picture, palette, 0.3), [15, 0]);
}

function drip({ theme }: StagePalette): Animation {
  const colour = theme === 3 ? LAVA[4] : 0xa8b8f0;
  const frames = framesOf(10, (_, frame) => {
    const fall = Math.max(0, frame - 2) ** 2;
    const picture = new Raster(3, 56);
    return picture.rect(1, fall, 1, frame < 3 ? frame + 1 : 3, [colour, Math.min(200, (10 - frame) * 50)]);
  });
  return { frames, durations: [1500, 500, 300, 60, 60, 60, 60, 60, 60, 60], pivot: [1, 0] };
}

/** Clings to a wall that faces right: moss, frost, or a trickle of lava. */
function creeper({ theme, cover }: StagePalette, index: number): Animation {
  const picture = new Raster(10, 28);
  const length = 14 + index * 6;
  const colours = { 1: cover.slice(0, 5), 2: cover.slice(0, 4), 3: LAVA.slice(0, 4) }[theme];
  picture.rect(0, 0, 10, length, (x, y) => {
    const clump = valueNoise(x / 2, y / 2.2, { seed: index });
    const half = (1 - y / length) * (theme === 1 ? 3.4 : 1.8) + clump * 2 - 0.7;
    if (Math.abs(x - 4.5) > half) return undefined;
    return shade(
      colours,
      0.55 + (clump - valueNoise(x / 2, (y - 1) / 2.2, { seed: index })) * 1.1 + (x - 5) * 0.07 - y / 90,
    );
  });
  return still(picture, [5, 0]);
}

/** A patch on the back wall: ivy, hoar frost, or veins of heat. */
function ivy(palette: StagePalette, index: number): Animation {
  const picture = new Raster(44, 48);
  const random = createRandom(index + 80);
  const colours = { 1: palette.leaf.slice(1, 4), 2: palette.cover.slice(0, 3), 3: LAVA.slice(1, 4) }[palette.theme];
  for (let runner = 0; runner < (palette.theme === 1 ? 8 : 3); runner++) {
    let [x, y] = [random.range(12, 32), random.range(0, 10)];
    for (let step = random.int(6, 18); step > 0; step--) {
      const [toX, toY] = [x + random.range(-2, 2), y + 2];
      picture.line(x, y, toX, toY, colours[palette.theme === 3 && step > 4 ? random.int(1, 2) : 0]);
      if (palette.theme === 1)
        picture.rect(x - 1, y, 3, 2, colours[random.int(0, 1)]).rect(x - 1, y, 2, 1, colours[random.int(1, 2)]);
      else if (step % 2) picture.line(x, y, x + random.pick([-3, 3]), y + 3, colours[0]);
      [x, y] = [toX, toY];
    }
  }
  return still(recede(picture, palette, 0.52), [22, 0]);
}

/** A thin seam of flecks: nothing round, which might be taken for a coin. */
function ore({ theme, metal }: StagePalette, index: number): Animation {
  const colours = { 1: BRASS, 2: metal.slice(1), 3: LAVA.slice(1) }[theme];
  const frames = framesOf(4, (_, frame) => {
    const picture = new Raster(22, 16);
    for (let fleck = 0; fleck < 4 + index; fleck++) {
      const [x, y] = [2 + fleck * 3, Math.round(9 - fleck + hash(fleck, index, 1) * 5)];
      const width = 1 + Math.floor(hash(fleck, index, 2) * 3);
      picture
        .rect(x, y + 1, width, 1, colours[1])
        .rect(x, y, width, 1, colours[2])
        .set(x, y, colours[3]);
      const arm = [0, 1, 2, 1][frame];
      if (fleck === 2 && arm)
        picture.rect(x - arm, y, arm * 2 + 1, 1, colours[4]).rect(x, y - arm, 1, arm * 2 + 1, colours[4]);
    }
    return picture;
  });
  return { frames, durations: [3100 + index * 700, 90, 140, 90] };
}

/** An ammonite, a fish, or the ribs of something larger. */
function fossil({ rock, oddRock }: StagePalette, index: number): Animation {
  const picture = new Raster(44, 28);
  const [bone, dim] = [mix(oddRock[4], rock[3], 0.2), oddRock[3]];
  if (index === 0) {
    for (let step = 0; step < 330; step++) {
      const turn = step / 20;
      const at = (radius: number): [number, number] => [22 + Math.cos(turn) * radius, 14 + Math.sin(turn) * radius];
      const radius = Math.exp(turn * 0.15);
      picture.set(...at(radius), bone);
      if (step % 9 === 0 && radius > 4) picture.line(...at(radius * 0.55), ...at(radius), dim);
    }
    return still(picture);
  }
  const spine = (x: number): number => 13 + Math.sin(x / (index === 1 ? 12 : 7)) * index * 1.5;
  for (let x = 6; x < 33; x++) {
    picture.set(x, spine(x), bone);
    const rib = Math.sin(((x - 7) / 30) * Math.PI) * (3 + index * 3);
    if (x % 3 === 0 && x > 9)
      picture
        .line(x - 2, spine(x) + rib, x, spine(x) + 1, dim)
        .line(x - 2, spine(x) - (index === 1 ? rib : 2), x, spine(x) - 1, dim);
  }
  const y = spine(33);
  picture
    .polygon(
      [
        [33, y - 4],
        [38, y - 3],
        [43, y + 1],
        [37, y + 2],
        [41, y + 4],
        [33, y + 5],
      ],
      bone,
    )
    .rect(35, y - 2, 2, 2, rock[0]);
  return still(picture.line(6, spine(6), 2, spine(6) - 4, dim).line(6, spine(6), 2, spine(6) + 4, dim));
}

export function caveLife(palette: StagePalette): Animations {
  const hanging = [0, 1, 2, 3].flatMap((cells) =>
    [0, 1].map((seed) => [
      `hanging/${cells}-${seed}`,
      palette.theme === 2 ? icicles(cells, seed) : strands(palette, cells, seed),
    ]),
  );
  return {
    ...Object.fromEntries(hanging),
    ...variants('crag', 4, (index) => crag(palette, index)),
    ...variants('root', 2, (index) => root(palette, index)),
    ...variants('creeper', 3, (index) => creeper(palette, index)),
    ...variants('ivy', 3, (index) => ivy(palette, index)),
    ...variants('ore', 3, (index) => ore(palette, index)),
    ...variants('fossil', 3, (index) => fossil(palette, index)),
    drip: drip(palette),
  };
}

// The mine's timberwork, lamps and stores. None of it is solid, so it has no outline and sinks toward the back wall.
import { type Animation, type Animations, hash, Raster } from '@lostgame/pipeline/art';
import { DANGER, FLAME, INK, type StagePalette } from './palettes';
import { framesOf, plank, recede, standing, still, variants, weather } from './sprite-kit';

const LANTERN = `
  ....B....
  ...B.b...
  ...BBb...
  ..BBbbd..
  BBBbbbbbd
  .ddddddd.
  .b22322b.
  .b23432b.
  .b24542b.
  .b24542b.
  ..b232b..
  ..ddddd..
  .BBbbbbd.`;

const FIRE_BASKET = `
  ....m....
  ...m.m...
  ..m...m..
  ..m.2.m..
  .m..32.m.
  .m.243.m.
  .m23443m.
  b2345432d
  bBBbbbbdd
  .b3b4b3d.
  .b2b3b2d.
  ..bbddd..`;

function lampHead({ theme, metal, timber }: StagePalette, flare: boolean): Raster {
  const fire = theme === 3 ? [...DANGER.slice(1), FLAME[3]] : FLAME.slice(0, 4);
  const frame = theme === 3 ? metal : [timber[0], timber[1], timber[2]];
  return Raster.fromGrid(theme === 3 ? FIRE_BASKET : LANTERN, {
    m: metal[2],
    d: frame[0],
    b: frame[1],
    B: frame[2],
    2: fire[0],
    3: fire[1],
    4: fire[flare ? 3 : 2],
    5: fire[3],
  });
}

function lantern(palette: StagePalette): Animation {
  const frames = framesOf(8, (share, frame) => {
    const swing = Math.round(Math.sin(share * Math.PI * 2) * 1.2);
    return new Raster(15, 22)
      .line(7, 0, 7 + swing, 8, palette.metal[1])
      .blit(lampHead(palette, frame % 3 === 0), 3 + swing, 8);
  });
  return { frames, durations: 300, pivot: [7, 0] };
}

/** A pit prop; in the Ember Core, a lattice girder. */
function post({ theme, timber, metal }: StagePalette, index: number): Raster {
  const picture = new Raster(8, 16);
  if (theme === 3) {
    picture.line(1, 0, 6, 7, timber[2]).line(6, 8, 1, 15, timber[2]);
    return picture
      .rect(0, 0, 1, 16, timber[4])
      .rect(1, 0, 1, 16, timber[2])
      .rect(6, 0, 1, 16, timber[3])
      .rect(7, 0, 1, 16, timber[1]);
  }
  plank(picture, timber, 1, -index * 5, 6, 24);
  return index === 0 ? picture : picture.rect(3, 7, 2, 3, timber[1]).set(3, 8, metal[2]);
}

function cart(palette: StagePalette): Raster {
  const { metal, rock, timber } = palette;
  const picture = new Raster(30, 24);
  for (const [x, y, radius] of [
    [14, 6, 5],
    [8, 8, 4],
    [21, 8, 4],
  ]) {
    picture.ellipse(x, y, radius, radius, (column, row) => rock[column - x + row - y < -2 ? 6 : 4]);
  }
  picture.polygon(
    [
      [2, 9],
      [28, 9],
      [25, 20],
      [5, 20],
    ],
    (x, y) => {
      if (x === 9 || x === 20) return metal[y % 3 ? 1 : 4];
      return hash(x >> 1, y >> 1, 2) < (y - 10) * 0.06 ? timber[2] : metal[x < 9 ? 3 : 2];
    },
  );
  plank(picture, metal, 1, 8, 28, 3);
  for (const x of [9, 21])
    picture
      .ellipse(x, 20.5, 3.6, 3.6, metal[0])
      .ellipse(x, 20.5, 2.6, 2.6, metal[3])
      .ellipse(x, 20.5, 1.2, 1.2, metal[1]);
  return picture;
}

function barrels({ timber, metal }: StagePalette): Raster {
  const picture = new Raster(28, 18);
  for (const [centre, height] of [
    [20, 13],
    [9, 18],
  ]) {
    picture.rect(0, 18 - height, 28, height, (x, y) => {
      const down = (y - 18 + height + 0.5) / height;
      const across = (x + 0.5 - centre) / (height * 0.3 + Math.sin(down * Math.PI) * 1.8);
      if (Math.abs(across) > 1) return undefined;
      const tone = across < -0.75 ? 2 : across < 0 ? 3 : across < 0.65 ? 2 : 1;
      return Math.abs(Math.abs(down - 0.5) - 0.28) < 0.06 ? metal[tone] : timber[tone - Number((x - centre) % 3 === 0)];
    });
  }
  return picture;
}

function stores({ timber, metal, rock, oddRock }: StagePalette, index: number): Raster {
  const picture = new Raster(30, 22);
  if (index === 0) {
    picture.line(21, 2, 16, 15, timber[4]).line(22, 2, 17, 15, timber[2]).rect(19, 1, 6, 1, timber[4]);
    picture.polygon(
      [
        [14, 12],
        [20, 14],
        [18, 20],
        [12, 19],
      ],
      metal[3],
    );
  }
  const lumps =
    index === 0
      ? [
          [9, 19, 5],
          [15, 22, 5],
          [4, 22, 4],
          [22, 22, 3],
        ]
      : [
          [14, 12, 6],
          [8, 18, 7],
          [21, 18, 7],
        ];
  for (const [x, y, radius] of lumps) {
    const colours = index === 0 ? rock.slice(2) : oddRock.slice(3);
    picture.ellipse(
      x,
      y,
      radius,
      radius * 0.65,
      (column, row) => colours[row - y + (column - x) * 0.3 < -1.5 ? 4 : row > y + 1 ? 1 : 3],
    );
    if (index === 1) picture.rect(x + radius - 3, y - 2, 1, 4, timber[1]);
  }
  return picture;
}

function fence({ timber }: StagePalette): Raster {
  const picture = new Raster(34, 16);
  for (const y of [4, 9]) picture.line(0, y, 33, y + 2, timber[3]).line(0, y + 1, 33, y + 3, timber[1]);
  for (const [x, top] of [
    [3, 0],
    [16, 2],
    [28, 1],
  ])
    plank(picture, timber, x, top, 3, 16);
  return picture;
}

function adit({ timber, metal, wall }: StagePalette): Raster {
  const picture = new Raster(50, 46).rect(7, 6, 36, 40, (x, y) => (Math.abs(x - 24.5) > 13 || y < 11 ? wall[0] : INK));
  for (const [left, right] of [
    [14, 19],
    [29, 24],
    [34, 37],
  ]) {
    for (let row = 0; row < 4; row++) picture.line(5, left + row, 44, right + row, timber[[3, 2, 2, 1][row]]);
  }
  for (const x of [3, 41]) plank(picture, timber, x, 4, 6, 42);
  return plank(picture, timber, 0, 1, 50, 6).set(5, 3, metal[4]).set(44, 3, metal[4]);
}

/** An iron crook or a bent pole. Neither has a level arm, which might be taken for a platform. */
function lampPost({ timber, metal }: StagePalette, index: number): Raster {
  const picture = new Raster(32, 66);
  const colours = index === 0 ? metal : timber;
  for (let y = 12; y < 66; y++) {
    const x = index === 0 ? 5 : 5 + Math.round(Math.sin(y / 9) * 1.4);
    const flare = y > 60 ? 2 : y > 50 || (index === 0 && y % 17 < 2) ? 1 : 0;
    picture.rect(x - flare, y, 2 + index + flare * 2, 1, (column) => colours[column === x - flare ? 2 : 1]);
  }
  for (let turn = 0; turn < Math.PI; turn += 0.05) {
    const [x, y] = [13.5 - Math.cos(turn) * 8, 12 - Math.sin(turn) * (index === 0 ? 9 : 7)];
    picture.rect(x, y, turn < 2 ? 2 : 1, 2, (_, row) => colours[row < y ? 2 : 1]);
  }
  return index === 0 ? picture.line(7, 17, 12, 12, metal[1]).line(12, 12, 10, 9, metal[1]) : picture;
}

export function mineFittings(palette: StagePalette): Animations {
  const { timber, metal, theme } = palette;
  const dim = (picture: Raster, amount = 0.48): Raster => recede(picture, palette, amount);
  const stored = (picture: Raster): Animation => standing(dim(weather(picture, palette)));
  const chain = new Raster(3, 16).fill((x, y) =>
    y % 4 < 2 === (x === 1) ? metal[x === 2 ? 1 : x === 0 ? 3 : 2] : undefined,
  );
  const rope = theme === 3 ? chain : new Raster(2, 16).fill((x, y) => timber[(y + x) % 3 === 0 ? 2 : 4 - x]);
  const brace = new Raster(16, 16);
  for (let row = 0; row < 4; row++) brace.line(0, 11 + row, 11 + row, 0, timber[[3, 3, 2, 1][row]]);
  const stub = post(palette, 0).crop(0, 0, 8, 26).blit(post(palette, 1), 0, 10);
  const rail = new Raster(16, 6)
    .rect(0, 1, 16, 1, metal[4])
    .rect(0, 2, 16, 1, metal[1])
    .rect(2, 3, 4, 3, timber[2])
    .rect(10, 3, 4, 3, timber[2]);
  const hook = Raster.fromGrid('.aab.\n.aab.\n..a..\n..ab.\n...ab\na..ab\n.aab.', { a: metal[3], b: metal[1] });
  const sconce = (flare: boolean): Raster =>
    dim(plank(new Raster(17, 26), timber, 1, 0, 4, 16).rect(5, 3, 7, 1, metal[3]).line(5, 8, 9, 4, metal[2])).blit(
      lampHead(palette, flare),
      7,
      4,
    );
  return {
    ...variants('post', 2, (index) => still(dim(post(palette, index)), [4, 0])),
    'post/stub': still(dim(stub.map((colour, x, y) => (y < 21 + hash(x, 0) * 5 ? colour : undefined))), [4, 0]),
    ...variants('beam', 2, (index) => still(dim(post(palette, index).rotate(1).crop(0, -2, 16, 10)), [0, 0])),
    ...variants('rope', 2, () => still(dim(rope), [1, 0])),
    ...variants('chain', 2, () => still(dim(chain, 0.2), [1, 0])),
    brace: still(dim(brace), [0, 0]),
    knot: still(
      new Raster(4, 9).fill((x, y) => (theme === 3 ? metal : timber)[x === 3 || y === 8 ? 1 : (x + y) % 2 ? 5 : 3]),
      [2, 1],
    ),
    hook: still(dim(hook, 0.2), [2, 0]),
    lantern: lantern(palette),
    sconce: { frames: [sconce(false), sconce(true)], durations: [700, 300], pivot: [11, 11] },
    ...variants('lamp-post', 2, (index) => still(dim(weather(lampPost(palette, index), palette), 0.1), [6, 66])),
    rail: still(dim(rail), [0, 6]),
    cart: stored(cart(palette)),
    barrel: stored(barrels(palette)),
    fence: stored(fence(palette)),
    adit: standing(dim(adit(palette), 0.42)),
    ...variants('stores', 2, (index) => stored(stores(palette, index))),
  };
}

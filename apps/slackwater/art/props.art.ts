// The picture of public/maps/props.tsj: one row of 64×96 tiles, each with its model's foot at (32, 72).
import { defineImages, hash, Raster } from '@lostgame/pipeline/art';
import { INK, ramps } from './colours';
import { ball, box, darker, drawModel, drum, type Part } from './model';

const { red, white, wood, iron, yellow, blue, stone, leaf, pink, sand } = ramps;

function house(half: number, walls: readonly number[], tiles: readonly number[]): Part[] {
  const front = (x: number, _y: number, z: number): readonly number[] => {
    if (Math.abs(x) < 2.5 && z < 9) return wood;
    const pane = Math.abs((Math.abs(x) % 12) - 8) < 2 && Math.abs(x) < half - 2 && z > 4 && z < 10;
    return pane ? (z > 7 ? yellow : iron) : z < 2 ? stone : walls;
  };
  const roof: Part = {
    z: [13, 21],
    holds: (x, y, z) => Math.abs(x) < half + 2 && Math.abs(y) < 12 - (z - 13) * 1.5,
    material: (x, y) => {
      const course = Math.floor((y + 12) / 3);
      const seam = (Math.floor(x + 40) + course * 2) % 5 === 0;
      return y < 0 || seam ? darker(tiles) : tiles;
    },
  };
  return [box([-half, half], [-10, 11], [0, 13], front), roof, box([half - 9, half - 4], [-4, 0], [13, 25], stone)];
}

function tree(size: number, seed: number, leaves = leaf): Part[] {
  const clump = (index: number): Part => {
    const round = index * 2.4 + seed;
    const out = size * (1 - index / 11);
    const material = (x: number, y: number, z: number): readonly number[] =>
      hash(Math.floor(x / 2), Math.floor((y - z) / 2), seed) < 0.2 || z < 10 ? darker(leaves) : leaves;
    return ball(out * Math.cos(round), 0.7 * out * Math.sin(round), 11 + index * size * 0.1, 3 + size * 0.3, material);
  };
  return [drum(0, 2, 2, [0, 10], wood), ...Array.from({ length: 11 }, (_, index) => clump(index))];
}

function crate(x: number, y: number, z: number): Part {
  return box([x - 4, x + 4], [y - 4, y + 4], [z, z + 6], (across, _y, up) =>
    Math.abs(across - x) > 3 || up === z + 2 ? darker(wood) : wood,
  );
}

function stall(awning: readonly number[]): Part[] {
  return [
    box([-10, 10], [-3, 7], [0, 5], (x, _y, z) => (z === 4 ? [yellow, leaf, red][Math.floor(x / 3 + 9) % 3] : wood)),
    box([-12, 12], [-6, 5], [11, 14], (x) => (Math.floor(x / 4 + 9) % 2 ? awning : white)),
    ...[-11, 10].map((x) => box([x, x + 1], [4, 5], [0, 11], wood)),
  ];
}

const STANDING = '.hhhh..\n.hsss..\n.sese..\n..ss...\n.cccd..\nsccdds.\n.cccd..\n.k..k..\n.k..k..';
const WAVING = '.hhhh..\n.hsss.s\n.sese.c\n..ss.c.\n.cccd..\nsccdd..\n.cccd..\n.k..k..\n.k..k..';

/** Two frames of someone on the quay. */
function onlooker(coat: readonly number[], hair: number, skin: number): Raster[] {
  const palette = { c: coat[3], d: coat[2], h: hair, s: skin, e: INK, k: iron[2] };
  return [STANDING, WAVING].map((grid) =>
    new Raster(64, 96).blit(Raster.fromGrid(grid, palette), 29, 64).outline([INK, 170]),
  );
}

const BUNTING = [
  ...[-29, 28].map((x) => box([x, x + 1], [0, 1], [0, 19], wood)),
  ...[-24, -16, -8, 0, 8, 16, 24].flatMap((x, flag) => {
    const top = 14 + Math.round((x * x) / 150);
    return [0, 2].map((drop) =>
      box([x - 3 + drop, x + 3 - drop], [0, 1], [top - 2 - drop, top], [red, yellow, blue, white][flag % 4]),
    );
  }),
];

const DINGHY: Part = {
  z: [0, 4],
  holds: (x, y, z) => {
    const out = (x / 12) ** 2 + ((y - x * 0.3) / 5) ** 2;
    return out < 1 && (z < 1 || out > 0.55 || Math.abs(Math.abs(x) - 3) < 1);
  },
  material: (x, y) => ((x / 12) ** 2 + ((y - x * 0.3) / 5) ** 2 > 0.55 ? red : wood),
};

const PROPS: Part[][] = [
  house(15, white, red),
  house(15, sand, blue),
  house(26, red, stone),
  tree(8, 1),
  tree(5, 4),
  tree(7, 2, pink),
  // The lighthouse, a lamp post, a bollard, crates, rocks, a crane, a stall and a parasol.
  [
    drum(0, 0, 13, [0, 4], stone),
    drum(
      0,
      0,
      10,
      [4, 40],
      (x, y, z) =>
        Math.abs(x) < 2 && y > 0 && z % 18 > 3 && z % 18 < 10 ? iron : Math.floor((z - 4) / 9) % 2 ? red : white,
      6.5,
    ),
    drum(0, 0, 9, [40, 42], iron),
    drum(0, 0, 5, [42, 50], yellow),
    drum(0, 0, 6, [50, 58], red, 0.5),
  ],
  [
    drum(0, 0, 2.4, [0, 2], iron),
    box([-1, 0], [0, 1], [0, 14], iron),
    drum(0, 0, 2.4, [13, 18], yellow),
    drum(0, 0, 2.4, [18, 19], iron),
  ],
  [drum(0, 0, 1.8, [0, 3], iron), drum(0, 0, 2.6, [3, 5], iron)],
  [crate(-5, 0, 0), crate(5, 2, 0), crate(-2, -1, 6), drum(-11, 6, 3, [0, 6], blue)],
  [ball(-4, 0, 0, 7, stone), ball(5, 3, 0, 5, stone), ball(-2, 8, 0, 3, stone)],
  [
    box([-7, 7], [-6, 6], [0, 4], iron),
    box([-6, 5], [-5, 5], [4, 15], (x, _y, z) => (x > -1 && z > 8 && z < 13 ? blue : yellow)),
    {
      z: [12, 40],
      holds: (x, y, z) => Math.abs(y) < 1.6 && Math.abs(x - (z - 12)) < 3 && x < 28,
      material: (x) => (Math.floor(x) % 4 ? yellow : darker(darker(yellow))),
    },
    box([26, 27], [0, 1], [22, 37], stone),
    ball(26.5, 0, 21, 2, red),
  ],
  stall(blue),
  [
    box([-1, 0], [0, 1], [0, 13], wood),
    drum(0, 0, 8, [12, 16], (x, y) => (Math.floor(Math.atan2(y, x) * 1.273 + 8) % 2 ? pink : white), 1),
  ],
  BUNTING,
  [DINGHY],
  // A flower bed.
  [
    box([-9, 9], [-3, 3], [0, 3], wood),
    ...[-5, 0, 5].map((at) => ball(at, 0, 4, 3.4, (x, y) => (hash(Math.floor(x), Math.floor(y)) < 0.3 ? pink : leaf))),
  ],
];

export default defineImages(() => {
  const tiles = [
    ...PROPS.map((parts) => drawModel(parts, 31)).map((model) => new Raster(64, 96).blit(model, 1, 103 - model.height)),
    ...onlooker(red, wood[0], 0xffcfa8),
    ...onlooker(blue, yellow[2], 0xffcfa8),
    ...onlooker(yellow, iron[1], wood[2]),
  ];
  const sheet = new Raster(64 * tiles.length, 96);
  tiles.forEach((tile, index) => {
    const shadow = tile.map(() => [INK, 70]);
    sheet.blit(new Raster(64, 96).blit(shadow, 2, 2).blit(tile), 64 * index, 0);
  });
  return { props: sheet };
});

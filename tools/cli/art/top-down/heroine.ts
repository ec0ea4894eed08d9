// Wren, who is a head from a text grid on a body that is drawn for each pose.
import { Raster } from '@lostgame/pipeline/art';
import type { Clips } from '../public-folder';
import { CREAM, INK, RED, SHADOW, WOOD } from './colours';

/** Every character's frame is this many pixels square, and has the middle of its feet's box at the pivot. */
export const SIZE = 48;
export const PIVOT = { x: 24, y: 28 };

const SKIN = 0xffd0a4;
const TUNIC = 0x3f7fb0;
const PALETTE = { r: RED[0], R: RED[1], L: RED[2], h: 0xc9822f, H: 0xffcf5c, s: SKIN, p: 0xf7998a, k: INK };

const HEADS = {
  down: `
    ...RRRRRR...
    ..RLLLRRRR..
    .RLLRRRRRRr.
    .RRrhhhhrRr.
    RRrhHHHHhhrr
    RRhHsHssHhrr
    Rrhsksskshrr
    Rrpskssksprr
    .rrssssssrr.
    ..rrrrrrrr..`,
  up: `
    ...RRRRRR...
    ..RLLLRRRR..
    .RLLRRRRRRr.
    .RLRRRRRRRr.
    RRRRRRRRRRrr
    RRRRRRRRRRrr
    RRRRRLRrRRrr
    rRRRRLRrRrrr
    .rrRRRrrrrr.
    ..rrrRrrrr..`,
  right: `
    ...RRRRRR...
    ..RLLLLRRR..
    .RLLRRRRRRR.
    RRLRRRrhhhR.
    RRRRRrhHHHHh
    rRRRRrhHsHs.
    rrRRRrhssks.
    .rRRRrhpskss
    ..rrRRrssss.
    ...rrrrrr...`,
};

type Way = keyof typeof HEADS;

/** Radians, clockwise from the right. */
const ANGLES = { right: 0, down: Math.PI / 2, up: -Math.PI / 2 };

/** A figure with its outline, standing on its shadow. */
export function grounded(figure: Raster, radius: number): Raster {
  const picture = new Raster(SIZE, SIZE).ellipse(PIVOT.x, PIVOT.y + 3, radius, radius * 0.4, SHADOW);
  return picture.blit(figure.outline(INK));
}

/** `stride` runs from -1 to 1, and `bob` is how many pixels the body is lowered by. */
function wren(way: Way, stride: number, bob: number, blink = false): Raster {
  const picture = new Raster(SIZE, SIZE);
  const top = 23 + bob;
  const swing = Math.round(stride * 1.4);
  if (way === 'right') {
    const reach = Math.round(stride * 3);
    picture.rect(23 - reach, 27, 3, reach > 1 ? 3 : 4, WOOD[0]).rect(22 + reach, 27, 3, reach < -1 ? 3 : 4, WOOD[1]);
    picture.rect(22, top, 5, 5, TUNIC).rect(22, top + 3, 5, 1, WOOD[3]);
    const hem = 19 - Math.abs(swing);
    for (let row = 0; row < 5; row++) {
      const left = Math.max(hem, 21 - row);
      picture.rect(left, top + row, 24 - left - (row > 2 ? 1 : 0), 1, row > 3 ? RED[0] : RED[1]);
    }
    picture.rect(24 - Math.round(stride * 2), top + 2, 2, 2, SKIN);
  } else {
    picture.rect(21, 26, 2, 5 + Math.min(0, 2 * swing), WOOD[1]).rect(25, 26, 2, 5 - Math.max(0, 2 * swing), WOOD[1]);
    picture.rect(20, top, 8, 4, RED[1]).rect(19, top + 3, 10, 2, (x, y) => (x > 26 || y > top + 3 ? RED[0] : RED[1]));
    if (way === 'down')
      picture
        .rect(22, top, 4, 5, TUNIC)
        .rect(22, top + 3, 4, 1, WOOD[3])
        .rect(23, top, 2, 1, CREAM);
    picture.rect(18, top + 2 - swing, 2, 2, SKIN).rect(28, top + 2 + swing, 2, 2, SKIN);
  }
  const head = blink ? HEADS[way].replace(/hs+k.*/, (row) => row.replaceAll('k', 's')) : HEADS[way];
  return picture.blit(Raster.fromGrid(head, PALETTE), 18, top - 10);
}

/** One of the four frames of a swing: the blade, and the arc that it has cut. */
function slash(way: Way, step: number): Raster {
  const [centreX, centreY] = [PIVOT.x, PIVOT.y - 3];
  const [tip, tail] = [
    [-1, -1.4],
    [0.3, -1.3],
    [1.2, -0.6],
    [1.35, 0.8],
  ][step];
  const picture = new Raster(SIZE, SIZE).fill((x, y) => {
    const [dx, dy] = [x + 0.5 - centreX, y + 0.5 - centreY];
    const along = (Math.atan2(dy, dx) - ANGLES[way] - tail) / (tip - tail);
    const depth = 21 - Math.hypot(dx, dy);
    if (along < 0 || along > 1 || depth < 0 || depth > 9 * along) return undefined;
    return depth < 3 ? 0xffffff : [0xbfeaff, 170];
  });
  const at = (radius: number, turn = 0): [number, number] => [
    centreX + radius * Math.cos(ANGLES[way] + tip + turn),
    centreY + radius * Math.sin(ANGLES[way] + tip + turn),
  ];
  const blade = new Raster(SIZE, SIZE).polygon(
    [at(7, -0.2), at(16, -0.09), at(19), at(16, 0.09), at(7, 0.2)],
    0xe4f0f8,
  );
  const sword = blade.polygon([at(6.5, -0.45), at(8.5, -0.36), at(8.5, 0.36), at(6.5, 0.45)], 0xffcf5c).outline(INK);
  const figure = grounded(wren(way, step === 0 ? -0.5 : 1, step === 0 ? 0 : 1), 6);
  return way === 'up' ? picture.blit(sword).blit(figure) : picture.blit(figure).blit(sword);
}

function posesOf(way: Way, name: string, turn = (frame: Raster): Raster => frame): Clips {
  const clip = (frames: Raster[], ...durations: number[]): Clips[string] => ({ frames: frames.map(turn), durations });
  const idle = [0, 1, 0, 0].map((bob, step) => grounded(wren(way, 0, bob, step === 3), 6));
  const walk = [0.5, 1, 0.4, -0.5, -1, -0.4].map((stride, step) => grounded(wren(way, stride, step % 3 ? 0 : -1), 6));
  const swing = [0, 1, 2, 3].map((step) => slash(way, step));
  return {
    [`idle-${name}`]: clip(idle, 700, 500, 600, 130),
    [`walk-${name}`]: clip(walk, 85),
    [`swing-${name}`]: clip(swing, 40, 50, 60, 200),
  };
}

/** The heroine's animations. */
export const WREN: Clips = {
  ...posesOf('down', 'down'),
  ...posesOf('up', 'up'),
  ...posesOf('right', 'right'),
  ...posesOf('right', 'left', (frame) => frame.flipX()),
  faint: { frames: [grounded(wren('down', 0, 0, true).rotate(1).crop(2, -3, SIZE, SIZE), 9)], durations: [100] },
};

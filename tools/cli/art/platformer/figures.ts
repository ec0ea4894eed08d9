// The starter game's hero, coin and flag.
import { Raster, ramp, shade } from '@lostgame/pipeline/art';
import type { Clips } from '../public-folder';

const INK = 0x2b1b3d;
const FUR = ramp('b8452f e8702f ffa24a');
const CREAM = 0xfff1d6;
const SOCK = 0x5a2a3a;
const GOLD = ramp('c9761f f2b233 ffe27a');

interface Pose {
  /** Pixels that the body is lowered by. */
  readonly bob: number;
  /** How far the near foot is ahead, and how high each foot is lifted. */
  readonly stride: number;
  readonly lifts: readonly [near: number, far: number];
  /** Pixels that the tail's tip is raised by. */
  readonly tail: number;
  readonly blink?: boolean;
}

const HEAD = `
  .oo.....oo..
  .odo...odo..
  .oddoooddo..
  .ollllllloo.
  ollllllllloo
  olllklllkloo
  ocllklllkllc
  occcllccccck
  .occcccccc..`;

function fox({ bob, stride, lifts, tail, blink }: Pose): Raster {
  const picture = new Raster(24, 24);
  picture.ellipse(6, 17 + bob - tail / 2, 3.5, 2.4, (_, y) => shade(FUR, (19 + bob - y) / 6));
  picture.ellipse(3.5, 16 + bob - tail, 2, 2, CREAM);
  picture.rect(12 - stride, 20 - lifts[1], 2, 3, SOCK);
  picture.ellipse(12, 17.5 + bob, 4, 3.6, (x) => (x > 12 ? CREAM : FUR[1]));
  picture.rect(10 + stride, 20 - lifts[0], 2, 3, SOCK);
  picture.rect(8, 14 + bob, 8, 2, 0x2fa39a).rect(6, 14 + bob - Math.round(tail / 3), 2, 1, 0x62e3d3);
  const palette = { o: FUR[1], l: FUR[2], d: SOCK, c: CREAM, k: INK };
  const head = Raster.fromGrid(blink ? HEAD.replace('olllklllkloo', 'ollllllllloo') : HEAD, palette);
  return picture.blit(head, 7, 5 + bob).outline(INK);
}

function stride(step: number): Raster {
  const turn = (step / 6) * 2 * Math.PI;
  const lift = Math.round(Math.cos(turn) * 1.4);
  const lifts = [Math.max(0, lift), Math.max(0, -lift)] as const;
  return fox({ bob: step % 3 === 0 ? -1 : 0, stride: Math.round(Math.sin(turn) * 3), lifts, tail: step % 3 });
}

function coin(step: number): Raster {
  const half = [4.5, 3.5, 2, 1, 2, 3.5][step];
  const picture = new Raster(16, 16).ellipse(8, 8, half, 4.8, (x, y) => shade(GOLD, 0.55 + (15 - x - y) / 12));
  return (half > 3 ? picture.rect(7, 6, 2, 4, GOLD[0]).rect(7, 6, 1, 3, GOLD[2]) : picture).outline(0x6b3420);
}

function flag(step: number): Raster {
  const picture = new Raster(32, 48).rect(15, 4, 2, 28, (x) => (x > 15 ? 0xb9a7b8 : CREAM));
  for (let x = 0; x < 13; x++) {
    const wave = Math.sin(x * 0.55 - (step * Math.PI) / 2);
    const inset = Math.floor(x / 3);
    picture.rect(17 + x, 6 + inset + Math.round((wave * x) / 9), 1, 10 - 2 * inset, wave > 0 ? 0xff6b6b : 0xd8435c);
  }
  return picture.ellipse(16, 3.5, 2, 2, GOLD[2]).outline(INK);
}

const STILL = { stride: -1, lifts: [0, 0] } as const;

/** The hero's animations. */
export const HERO: Clips = {
  idle: {
    frames: [0, 1, 2, 3].map((step) => fox({ ...STILL, bob: step % 2, tail: 3 - (step % 2), blink: step === 3 })),
    durations: [500, 400, 500, 160],
  },
  run: { frames: [0, 1, 2, 3, 4, 5].map(stride), durations: [70] },
  jump: { frames: [fox({ bob: -1, stride: 3, lifts: [2, 0], tail: -3 })], durations: [100] },
  fall: { frames: [fox({ bob: -1, stride: -2, lifts: [0, 1], tail: 5 })], durations: [100] },
};

/** What lies about in a level. */
export const THINGS: Clips = {
  coin: { frames: [0, 1, 2, 3, 4, 5].map(coin), durations: [260, 90, 90, 90, 90, 90] },
  flag: { frames: [0, 1, 2, 3].map(flag), durations: [140] },
};

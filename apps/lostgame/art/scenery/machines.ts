// The lift and the other things that answer the hero. Green means "done" or "go" on all of them.
import { type Animations, dither, hash, Raster, ramp, shade } from '@lostgame/pipeline/art';
import { BRASS, DANGER, FLAME, INK, type StagePalette } from './palettes';
import { framesOf, plank, standing, still, weather } from './sprite-kit';

const GO = ramp('1c5030 3c9c44 8ce060 e4ffb8');

/** `open` runs from 0 to 1, and `turn` is how far through its loop the wheel is. */
function lift(palette: StagePalette, open: number, turn: number): Raster {
  const { timber, metal } = palette;
  const picture = new Raster(60, 92);
  for (let spoke = 0; spoke < 6; spoke++) {
    const angle = ((spoke + turn) / 6) * Math.PI * 2;
    picture.line(30, 13, 30 + Math.cos(angle) * 10, 13 + Math.sin(angle) * 10, metal[3]);
  }
  picture.ellipse(30, 13, 12, 12, (x, y) =>
    Math.hypot(x - 29.5, y - 12.5) > 9.4 ? BRASS[x + y < 38 ? 3 : 2] : undefined,
  );
  for (let row = 0; row < 3; row++)
    picture.line(8 + row, 36, 28 + row, 12, timber[4 - row]).line(49 + row, 36, 29 + row, 12, timber[3 - row]);
  picture.ellipse(30, 13, 3, 3, BRASS[3]);

  const inside = [metal[0], timber[1], timber[2], timber[3], FLAME[1], FLAME[2], FLAME[3]];
  picture.rect(10, 38, 40, 52, (x, y) => {
    const glow = Math.max(0, 1 - Math.hypot(x - 29.5, (y - 46) * 0.6) / 36);
    return dither(inside, glow * (0.25 + open * 0.85) - ((x - 10) % 8 === 0 || y === 72 ? 0.14 : 0), x, y, 0.5);
  });
  picture.rect(27, 42, 6, 3, open > 0 ? FLAME[4] : metal[2]);
  // Each leaf of the scissor gate folds toward its post.
  const leaf = 20 - open * 16;
  for (const [hinge, way] of [
    [10, 1],
    [49, -1],
  ]) {
    for (let bar = 0; bar < 3; bar++) {
      const [from, to] = [hinge + (way * (leaf - 1) * bar) / 3, hinge + (way * (leaf - 1) * (bar + 1)) / 3];
      for (let y = 42; y < 86; y += 11) picture.line(from, y, to, y + 11, metal[2]).line(to, y, from, y + 11, metal[2]);
      picture.rect(to, 41, 1, 48, metal[bar === 2 ? 4 : 3]);
    }
  }
  if (open === 0) picture.rect(27, 63, 6, 6, BRASS[3]).rect(27, 68, 6, 1, BRASS[1]).rect(29, 65, 2, 2, INK);
  for (const x of [5, 49]) {
    plank(picture, timber, x, 36, 6, 56);
    for (const y of [46, 80]) picture.rect(x, y, 6, 3, metal[2]).set(x + 2, y + 1, metal[5]);
  }
  plank(picture, timber, 2, 35, 56, 6);
  picture.rect(4, 89, 52, 3, (x, y) => (y === 89 ? metal[4] : (x + y) % 8 < 4 ? BRASS[3] : metal[0]));
  picture
    .rect(8, 19, 44, 18, BRASS[1])
    .rect(8, 19, 43, 17, BRASS[3])
    .rect(9, 20, 42, 16, BRASS[2])
    .rect(10, 21, 40, 14, INK);
  const framed = weather(picture, palette);
  const signal = open > 0.5 ? GO : DANGER;
  for (const x of [5, 55])
    framed
      .ellipse(x, 32, 3, 3.4, signal[1])
      .ellipse(x, 32, 2, 2.4, signal[2])
      .set(x - 1, 31, signal[3]);
  return framed.outline(INK);
}

/** A signal lamp whose pennant runs up when it is lit. `lit` runs from 0 to 1. */
function checkpoint({ metal, timber, rock }: StagePalette, lit: number, wave: number): Raster {
  const picture = new Raster(36, 42);
  const flag = Math.round(29 - Math.min(1, lit * 1.3) * 10);
  for (let x = 0; x < (lit ? 13 : 4); x++) {
    const ripple = lit ? Math.sin(x * 0.55 - wave * Math.PI * 2) * x * 0.13 : x;
    const half = 3.5 - x * 0.22;
    picture.rect(
      20 + x,
      Math.round(flag + 3.5 - half + ripple),
      1,
      half * 2 + 0.5,
      lit ? GO[Math.cos(x * 0.55 - wave * Math.PI * 2) > 0 ? 2 : 1] : metal[2],
    );
  }
  plank(picture, timber, 16, 18, 4, 22).polygon(
    [
      [13, 36],
      [23, 36],
      [26, 42],
      [10, 42],
    ],
    (x, y) => rock[y === 36 ? 8 : x < 18 ? 7 : 5],
  );
  picture.rect(13, 8, 10, 10, (x, y) => {
    if (x === 13 || x === 22) return BRASS[x === 13 ? 3 : 1];
    if (!lit) return metal[x + y === 26 || x + y === 27 ? 3 : 1];
    return shade(GO, lit * (1.25 + Math.sin(wave * Math.PI * 2) * 0.1) - Math.hypot(x - 17.5, y - 13) * 0.16);
  });
  picture
    .polygon(
      [
        [16, 4],
        [20, 4],
        [25, 9],
        [11, 9],
      ],
      (x) => BRASS[x < 18 ? 3 : 2],
    )
    .rect(17, 2, 2, 2, BRASS[4])
    .rect(12, 17, 12, 2, (_, y) => BRASS[y === 17 ? 3 : 1]);
  const outlined = picture.outline(INK);
  for (let ray = 0; ray < 8 && lit > 0 && lit < 1; ray++) {
    const [x, y] = [Math.cos((ray * Math.PI) / 4), Math.sin((ray * Math.PI) / 4)];
    outlined.line(
      18 + x * (6 + lit * 7),
      13 + y * (6 + lit * 7),
      18 + x * (9 + lit * 5),
      13 + y * (9 + lit * 5),
      GO[3],
    );
  }
  return outlined;
}

function signpost(palette: StagePalette, bright: boolean): Raster {
  const { timber } = palette;
  const picture = plank(new Raster(20, 24), timber, 8, 1, 4, 23);
  picture.rect(
    1,
    3,
    18,
    13,
    (x, y) => timber[y === 3 ? 4 : y === 15 ? 1 : x === 1 || x === 18 ? 3 : hash(x >> 2, y) < 0.25 ? 1 : 2],
  );
  const mark = Raster.fromGrid('.aaaa.\naa..aa\n....aa\n...aa.\n..aa..\n......\n..aa..', { a: FLAME[bright ? 4 : 2] });
  return weather(picture, palette)
    .blit(
      mark.map(() => timber[0]),
      7,
      7,
    )
    .blit(mark, 7, bright ? 5 : 6)
    .outline(INK);
}

function bumper({ metal }: StagePalette, radius: number, flash: number, turn: number): Raster {
  const pad = flash > 0.6 ? ramp('c8f8a0 ffffff ffffff ffffff') : GO;
  const picture = new Raster(34, 34).ellipse(17, 17, radius, radius, (x, y) => {
    const [dx, dy] = [(x - 16.5) / radius, (y - 16.5) / radius];
    const out = Math.hypot(dx, dy);
    // A glossy rubber dome in a steel collar, round which a light runs from bulb to bulb.
    if (out > 0.74) return metal[dx + dy < -0.3 ? 3 : 2];
    if (Math.hypot(dx + 0.26, dy + 0.3) < 0.17) return 0xffffff;
    return dither(pad, 0.92 - Math.hypot(dx + 0.22, dy + 0.28) * 0.78, x, y, 0.2);
  });
  for (let bulb = 0; bulb < 9; bulb++) {
    const angle = (bulb / 9) * Math.PI * 2;
    const isOn = flash > 0 || bulb % 3 === Math.floor(turn * 3);
    const [x, y] = [17 + Math.cos(angle) * (radius - 1), 17 + Math.sin(angle) * (radius - 1)];
    picture.ellipse(x, y, 1.7, 1.7, isOn ? 0xffffff : GO[2]);
  }
  return picture.outline(INK);
}

function gate({ metal }: StagePalette, isEnd: boolean): Raster {
  const picture = new Raster(16, 16);
  for (const x of [1, 6, 11]) {
    picture.rect(x, 0, 4, 16, (column, y) =>
      isEnd && y > 13 && (column === x || column === x + 3) ? undefined : metal[[3, 4, 2, 0][column - x]],
    );
  }
  picture
    .rect(0, 4, 16, 7, INK)
    .rect(0, 5, 16, 5, (x, y) =>
      isEnd ? ((x + y) % 8 < 4 ? DANGER[2] : metal[5]) : BRASS[y === 5 ? 3 : y === 9 ? 1 : 2],
    );
  if (!isEnd) for (const x of [2, 7, 12]) picture.set(x, 7, BRASS[4]);
  return picture;
}

function target({ metal }: StagePalette, on: boolean): Raster {
  const lamp = on ? GO : DANGER;
  const picture = new Raster(22, 22).rect(9, 1, 4, 20, BRASS[2]).rect(1, 9, 20, 4, BRASS[2]);
  picture.ellipse(11, 11, 8.6, 8.6, (x, y) => {
    const out = Math.hypot(x - 10.5, y - 10.5);
    if (out > 7) return BRASS[x + y < 20 ? 4 : 2];
    if (out > 4.8) return lamp[x + y < 21 ? 2 : 1];
    return out > 2.8 ? (on ? lamp[2] : metal[5]) : lamp[on ? 3 : 2];
  });
  return picture.outline(INK);
}

export function machines(palette: StagePalette): Animations {
  const { metal } = palette;
  const vent = (frame: number): Raster =>
    new Raster(16, 8).fill((x, y) =>
      y < 2 || y > 5 || x % 4 === 0
        ? metal[[5, 3, 3, 3, 2, 2, 2, 0][y]]
        : (x + y + frame) % 4 === 0
          ? metal[4]
          : metal[0],
    );
  const streak = (share: number): Raster =>
    new Raster(1, 24).fill((_, y) =>
      y < 16 + Math.sin(share * Math.PI * 2) * 6 ? [0xe0f0ff, 200 - (y >> 2) * 36] : undefined,
    );
  const [liftFoot, lampFoot] = [
    [30, 92],
    [18, 42],
  ] as const;
  return {
    'lift/closed': standing(lift(palette, 0, 0)),
    'lift/opening': {
      frames: framesOf(6, (share) => lift(palette, share + 1 / 6, (share * 2) % 1)),
      pivot: liftFoot,
      loop: false,
    },
    'lift/open': { frames: framesOf(4, (share) => lift(palette, 1, share)), durations: 130, pivot: liftFoot },
    'checkpoint/unlit': standing(checkpoint(palette, 0, 0)),
    'checkpoint/lighting': {
      frames: framesOf(5, (share) => checkpoint(palette, share + 0.15, share)),
      pivot: lampFoot,
      loop: false,
    },
    'checkpoint/lit': {
      frames: framesOf(6, (share) => checkpoint(palette, 1, share)),
      durations: 120,
      pivot: lampFoot,
    },
    signpost: { frames: [signpost(palette, false), signpost(palette, true)], durations: [700, 400], pivot: [10, 24] },
    'bumper/idle': { frames: framesOf(6, (share) => bumper(palette, 11.5, 0, share)), durations: 150 },
    'bumper/hit': {
      frames: [
        [9.5, 1],
        [14.5, 1],
        [13.5, 0.5],
        [10.5, 0.5],
        [12, 0],
      ].map(([radius, flash]) => bumper(palette, radius, flash, 0)),
      durations: 50,
      loop: false,
    },
    'gate/segment': still(gate(palette, false)),
    'gate/end': still(gate(palette, true)),
    'switch/off': still(target(palette, false)),
    'switch/on': still(target(palette, true)),
    'updraft/vent': { frames: framesOf(4, (_, frame) => vent(frame)), durations: 90, pivot: [8, 8] },
    'updraft/streak': { frames: framesOf(4, streak) },
  };
}

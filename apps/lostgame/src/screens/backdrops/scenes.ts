// Each backdrop as layers on an 800x360 grid, back to front. A 16:9 window shows x 80 to 720.
import type { Layer } from './layer';
import type { PictureName } from './pictures';

export type Spot = readonly [x: number, y: number];

export function twinkles(...spots: Spot[]): Layer[] {
  return spots.map(([x, y], i) => ({ picture: 'fx-twinkle', at: [x - 5, y - 5], rate: 4 + (i % 3), delay: -i * 0.7 }));
}

export function halos(...spots: Spot[]): Layer[] {
  return spots.map(([x, y], i) => ({
    picture: 'fx-halo',
    at: [x - 36, y - 36],
    motion: 'flicker',
    seconds: 3 + i * 0.4,
  }));
}

/** Two overlapping waves of specks at each spot, so that one fades in as the other fades out. */
export function specks(picture: PictureName, by: Spot, seconds: number, ...spots: Spot[]): Layer[] {
  return spots.flatMap(([x, y], i) =>
    [0, 0.5].map(
      (wave): Layer => ({
        picture,
        at: [x + wave * 46, y],
        motion: 'drift',
        by,
        seconds,
        delay: -seconds * (wave + i / 4),
      }),
    ),
  );
}

export function floating(picture: PictureName, at: Spot, height: number, seconds: number, children?: Layer[]): Layer {
  return { picture, at, motion: 'bob', by: [0, -height], seconds, children };
}

export function comet(at: Spot): Layer {
  return { picture: 'fx-comet', at, motion: 'streak', by: [-120, 60], seconds: 9, delay: -6 };
}

function risingLift(x: number, y: number, climb: number, seconds: number): Layer {
  const lift = floating('fx-lift', [0, 0], 3, 1.6, [{ picture: 'fx-cable', at: [50, -358] }]);
  return { at: [x, y], motion: 'arrive', by: [0, climb], seconds, children: [lift] };
}

export const SCENES = {
  logo: [{ picture: 'logo-sky' }, ...twinkles([130, 60], [668, 84], [610, 300], [200, 290])],
  studio: [{ picture: 'logo-sky' }],
  title: [
    { picture: 'title-sky' },
    ...twinkles([250, 20], [560, 16], [330, 218], [500, 236], [770, 170], [168, 110]),
    comet([520, 0]),
    { picture: 'fx-sun', at: [618, 6] },
    floating('fx-rocks', [500, 300], 3, 3.7),
    floating('title-mine', [510, 124], 4, 4.5, [{ picture: 'fx-wheel', at: [145, 7], rate: 5 }]),
    { picture: 'title-ledge' },
    ...halos([146, 208]),
    { picture: 'fx-miner', at: [146, 202] },
    floating('fx-formation', [230, 208], 5, 1.8),
    ...specks('fx-motes', [16, -40], 8, [60, 190]),
  ],
  gameover: [
    { picture: 'gameover-cave' },
    { picture: 'gameover-light', at: [110, 190], motion: 'gutter', seconds: 6 },
    { picture: 'gameover-scarf', at: [590, 232], rate: 5 },
    ...specks('fx-snow', [-8, 40], 12, [520, 130]),
  ],
  victory: [
    { picture: 'victory-sky' },
    ...twinkles([260, 24], [560, 30], [690, 150], [380, 14], [740, 60]),
    { picture: 'fx-small-sun', at: [652, 26] },
    risingLift(92, 168, 190, 2.6),
    ...specks('fx-motes', [0, -60], 6, [50, 170], [540, 190]),
  ],
  settings: [
    { picture: 'settings-room' },
    ...halos([116, 96], [684, 96]),
    ...specks('fx-motes', [10, -24], 10, [0, 90], [600, 90]),
  ],
  credits: [
    { picture: 'credits-sky' },
    ...twinkles([120, 50], [206, 110], [700, 210], [600, 30]),
    comet([250, 10]),
    { picture: 'fx-miner', at: [78, 196] },
    { picture: 'credits-fire', at: [178, 262] },
    ...halos([190, 282]),
    floating('fx-rocks', [600, 240], 4, 4),
  ],
  stages: [{ picture: 'stages-chart' }, ...twinkles([128, 62], [690, 96], [610, 40], [104, 214], [520, 330])],
  'levels-1': [
    { picture: 'levels-galleries' },
    ...halos([143, 86], [657, 86]),
    ...specks('fx-motes', [14, -30], 9, [70, 120], [500, 120]),
  ],
  'levels-2': [
    { picture: 'levels-drift' },
    { picture: 'levels-aurora', motion: 'breathe', seconds: 4 },
    ...twinkles([132, 226], [672, 206], [300, 20]),
    ...specks('fx-snow', [-30, 70], 7, [80, 60], [320, 130], [540, 40]),
  ],
  'levels-3': [
    { picture: 'levels-core' },
    { picture: 'levels-lavafall', at: [140, 84] },
    { picture: 'levels-lavafall', at: [646, 84], delay: -0.4 },
    ...specks('fx-embers', [14, -80], 5, [70, 200], [300, 240], [520, 200]),
  ],
} satisfies Record<string, readonly Layer[]>;

export type BackdropName = keyof typeof SCENES;

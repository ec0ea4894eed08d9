// The story's pictures, as layers on the backdrops' 800x360 grid. The ground is at y 262, and the words lie below it.
import type { Layer } from '../backdrops/layer';
import { type PictureName, pictureSize } from '../backdrops/pictures';
import { comet, floating, halos, type Spot, specks, twinkles } from '../backdrops/scenes';

export interface Shot {
  readonly layers: readonly Layer[];
  /** Shows the picture at twice the size, with this point in the middle. */
  readonly closeOn?: Spot;
}

const GROUND = 262;

function centred(picture: PictureName, [x, y]: Spot, more: Layer = {}): Layer {
  const { width, height } = pictureSize(picture);
  return { picture, at: [Math.round(x - width / 2), Math.round(y - height / 2)], ...more };
}

function hovering(picture: PictureName, at: Spot, height: number, seconds: number, delay = 0): Layer {
  return centred(picture, at, { motion: 'bob', by: [0, -height], seconds, delay, rate: 4 });
}

function standing(picture: PictureName, x: number, rate = 6): Layer {
  return centred(picture, [x, GROUND + 2 - pictureSize(picture).height / 2], { rate });
}

type PipLook = 'bright' | 'dim' | 'faint' | 'shining';

/** Wren at `x`, with Pip floating before her. */
function pair(x: number, pip: PipLook, wren: PictureName = 'fx-miner'): Layer[] {
  return [standing(wren, x), hovering(`story-pip-${pip}`, [x + 62, 206], pip === 'faint' ? 2 : 5, 1.3)];
}

/** Wren at `x`, with Pip in her hands. */
function holding(x: number, pip: PipLook | 'out', wren: PictureName = 'story-wren-sad'): Layer[] {
  return [standing(wren, x), centred(`story-pip-${pip}`, [x + 32, 222], { rate: 3 })];
}

/** Her segments from tail to neck, which a ripple runs along, and then her head. */
function wyrm(segments: readonly Spot[], head: Spot, mood: 'cross' | 'calm'): Layer[] {
  const body = segments.map((at, i) => hovering(i < 3 ? 'story-wyrm-tail' : 'story-wyrm-mirror', at, 4, 1.4, -i * 0.3));
  return [...body, hovering(`story-wyrm-${mood}`, head, 4, 1.4, -3.6)];
}

/** Twelve places along an arc. The angles are in degrees, clockwise from the right. */
function arc([x, y]: Spot, [wide, high]: Spot, from: number, to: number): Spot[] {
  return Array.from({ length: 12 }, (_, i): Spot => {
    const angle = ((from + ((to - from) * i) / 11) * Math.PI) / 180;
    return [x + Math.cos(angle) * wide, y + Math.sin(angle) * high];
  });
}

function suns(...spots: Spot[]): Layer[] {
  return spots.map((at, i) => centred('fx-small-sun', at, { delay: -i * 0.3 }));
}

const DIG: Layer[] = [{ picture: 'story-dig' }, ...specks('fx-motes', [6, -30], 9, [320, 120])];
const WORKS: Layer[] = [
  { picture: 'story-works' },
  ...halos([190, 96], [610, 96]),
  ...specks('fx-motes', [10, -30], 9, [200, 110]),
];
const RIG: Layer[] = [...WORKS, ...pair(250, 'bright'), standing('story-rig', 490, 8)];
const WRECK: Layer[] = [...WORKS, standing('story-wreck', 590, 4), standing('story-foreman', 440, 3)];

const ICE: Layer[] = [{ picture: 'story-ice' }, { picture: 'levels-aurora', motion: 'breathe' }];
const SNOW = specks('fx-snow', [-30, 70], 7, [140, 60], [460, 60]);
const RING = arc([520, 140], [92, 86], 128, -128);
const COIL: Layer[] = [
  ...ICE,
  centred('story-dark-star', [520, 140]),
  ...wyrm(RING, [408, 96], 'cross'),
  ...pair(230, 'dim'),
  ...SNOW,
];
const THAW: Layer[] = [...ICE, centred('fx-sun', [520, 140]), ...wyrm(RING, [408, 96], 'calm')];

const EMBERS = specks('fx-embers', [14, -80], 6, [120, 160], [460, 160]);
const HOLLOW: Layer[] = [{ picture: 'story-core' }, hovering('story-hollow-sun', [510, 126], 3, 3), ...EMBERS];
const SUNRISE: Layer[] = [{ picture: 'story-dawn' }, hovering('story-whole-sun', [510, 126], 3, 3), ...EMBERS];

const DECK: Layer[] = [
  { picture: 'story-deck' },
  ...suns([150, 60], [290, 34], [440, 50], [580, 28], [680, 84]),
  ...twinkles([220, 110], [520, 96], [720, 160]),
];
const MIRRORS = wyrm(arc([500, 226], [150, 116], 4, -128), [362, 150], 'calm');
const CLERK = standing('story-foreman', 470, 3);

export const SHOTS = {
  adrift: {
    layers: [
      { picture: 'logo-sky' },
      hovering('story-dark-star', [190, 80], 2, 5),
      hovering('story-dark-star', [640, 170], 2, 6),
      floating('fx-rocks', [170, 180], 3, 3.7),
      { at: [280, 24], motion: 'arrive', by: [-24, 0], seconds: 9, children: [floating('title-mine', [0, 0], 4, 4.5)] },
      centred('story-boats', [630, 60], { motion: 'arrive', by: [-70, 30], seconds: 12 }),
    ],
  },
  found: {
    layers: [...DIG, standing('fx-miner', 360), centred('story-pip-shining', [452, 226], { rate: 4 })],
    closeOn: [400, 226],
  },
  spark: {
    layers: [...DIG, hovering('story-dark-star', [560, 130], 2, 4), ...pair(360, 'shining'), ...twinkles([470, 176])],
  },
  rig: { layers: RIG },
  'rig-close': { layers: RIG, closeOn: [430, 186] },
  wreck: { layers: [...WRECK, ...pair(290, 'bright')] },
  hearts: { layers: [{ picture: 'story-book' }, ...halos([160, 150]), ...specks('fx-motes', [6, -30], 9, [120, 90])] },
  guilt: { layers: [...WRECK, ...pair(290, 'bright', 'story-wren-sad')], closeOn: [340, 222] },
  tally: { layers: [...WRECK, ...pair(290, 'dim')] },
  coil: { layers: COIL },
  'coil-close': { layers: COIL, closeOn: [470, 124] },
  thaw: { layers: [...THAW, ...pair(230, 'faint'), ...SNOW] },
  fading: { layers: [...THAW, ...holding(250, 'faint'), ...SNOW], closeOn: [280, 222] },
  onward: { layers: [...THAW, ...holding(300, 'faint'), ...SNOW] },
  hollow: { layers: [...HOLLOW, ...pair(230, 'faint')] },
  'last-spark': { layers: [...HOLLOW, ...holding(290, 'faint')], closeOn: [360, 218] },
  sunrise: { layers: [...SUNRISE, ...pair(230, 'faint')] },
  going: { layers: [...SUNRISE, ...holding(290, 'faint')], closeOn: [340, 218] },
  gone: { layers: [...SUNRISE, ...holding(290, 'out')], closeOn: [340, 218] },
  lift: {
    layers: [
      { picture: 'ending-shaft' },
      ...suns([150, 40], [250, 90], [560, 50], [680, 110]),
      {
        at: [348, 84],
        motion: 'arrive',
        by: [0, 170],
        children: [
          floating('story-lift', [0, 0], 3, 1.6, [
            { picture: 'fx-cable', at: [50, -358] },
            centred('story-pip-out', [76, 91]),
          ]),
        ],
      },
      { picture: 'ending-crown', at: [310, 0] },
      { picture: 'ending-pit', at: [0, 230] },
    ],
  },
  debt: { layers: [...DECK, CLERK, ...holding(250, 'out')] },
  mirrors: { layers: [...DECK, ...MIRRORS, CLERK, ...holding(250, 'out')] },
  repaid: {
    layers: [
      ...DECK,
      { picture: 'story-rays', motion: 'appear', delay: 0.4 },
      ...MIRRORS,
      CLERK,
      ...holding(250, 'out'),
      centred('story-pip-shining', [282, 222], { motion: 'appear', delay: 2.4, rate: 4 }),
    ],
  },
  awake: {
    layers: [...DECK, ...MIRRORS, CLERK, ...holding(250, 'shining', 'story-wren-glad'), ...twinkles([310, 190])],
    closeOn: [290, 218],
  },
  home: {
    layers: [
      { picture: 'ending-home' },
      ...twinkles([130, 40], [470, 30], [110, 190]),
      comet([330, 0]),
      {
        at: [150, 14],
        motion: 'arrive',
        by: [-90, 0],
        seconds: 9,
        children: [floating('ending-ship', [0, 0], 4, 3, [hovering('story-pip-shining', [322, 104], 5, 1.3)])],
      },
    ],
  },
} satisfies Record<string, Shot>;

export type ShotName = keyof typeof SHOTS;

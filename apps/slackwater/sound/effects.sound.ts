import {
  bell,
  defineEffects,
  type EffectSource,
  glide,
  layer,
  noise,
  pluck,
  type Sound,
  saw,
  scatter,
  settle,
  sine,
  tremolo,
} from '@lostgame/pipeline/sound';
import type { Effect } from '../src/platform/sounds';

const brass = (hertz: number, seconds = 0.9): Sound =>
  bell(hertz, seconds, [
    [1, 1, 1],
    [2, 0.5, 0.7],
    [2.76, 0.3, 0.4],
    [5.4, 0.12, 0.2],
  ]);
const block = (hertz: number): Sound =>
  layer(
    bell(hertz, 0.12, [
      [1, 1, 1],
      [2.4, 0.4, 0.5],
    ]),
    noise(0.015).bandpass(3000).strike(),
  );
const horn = (hertz: number, seconds: number): Sound =>
  layer(...[1, 1.26, 1.5].map((ratio) => saw(settle(hertz * ratio * 0.93, hertz * ratio, 0.08), seconds)))
    .lowpass(1300, 1.5)
    .envelope({ attack: 0.03, release: 0.1 });
const bubbles = (count: number, seconds: number): Sound =>
  scatter(count, seconds, (chance) => sine(glide(0.06, 300 + 600 * chance, 800 + 1200 * chance), 0.07).strike());
const swish = (from: number, to: number): Sound =>
  noise(0.18)
    .bandpass(glide(0.18, from, to), 2)
    .swell();

export default defineEffects({
  hover: { level: -18, sound: () => block(880) },
  change: { level: -16, sound: () => block(1175) },
  hit: { level: -11, vary: 0, sound: () => layer(block(587), brass(1568, 0.4).gain(0.4).at(0.04)) },
  back: { level: -13, sound: () => layer(block(587), block(392).at(0.07)) },
  engine: {
    level: -17,
    vary: 0,
    loop: 1,
    sound: () => layer(saw(56, 1.2).lowpass(420), noise(1.2).bandpass(520).gain(0.7)).gain(tremolo(7, 0.92)),
  },
  rewind: {
    level: -15,
    vary: 0,
    loop: 1,
    sound: () => layer(bubbles(30, 1.2).reverse(), noise(1.2).bandpass(1700, 5).gain(tremolo(12, 0.8))),
  },
  horn: { level: -7, vary: 0, sound: () => layer(horn(196, 0.16), horn(196, 0.42).at(0.22)).reverb(1, 0.25) },
  bump: {
    level: -6,
    vary: 2,
    sound: () =>
      layer(
        sine(settle(210, 75, 0.05), 0.2).strike(),
        block(260).gain(0.5),
        noise(0.35).bandpass(1500).swell(0.2).gain(0.3),
      ),
  },
  hook: { level: -8, sound: () => layer(swish(900, 3000), brass(1250, 0.15).at(0.05), pluck(98, 0.4, 1800).at(0.07)) },
  release: { level: -11, sound: () => layer(pluck(147, 0.2, 2400), swish(2600, 700)) },
  miss: { level: -14, sound: () => layer(swish(900, 2200), bubbles(3, 0.12).at(0.12)) },
  berthed: {
    level: -4,
    vary: 0,
    sound: () => layer(brass(784), brass(1175).at(0.11), bubbles(9, 0.4).gain(0.4)).reverb(1, 0.25),
  },
  won: {
    level: -3,
    vary: 0,
    sound: () =>
      layer(
        ...[784, 988, 1175, 1568].map((hertz, beat) => brass(hertz).at(0.3 + beat * 0.12)),
        horn(196, 0.8).at(0.8),
      ).reverb(1.3, 0.3),
  },
  mined: {
    level: 0,
    sound: () =>
      layer(
        sine(settle(130, 36, 0.2), 0.8).strike(),
        noise(1.2)
          .lowpass(glide(1, 5000, 250))
          .strike(),
        bubbles(14, 0.9).gain(0.15).at(0.3),
      ).drive(2),
  },
  swallowed: {
    level: -4,
    sound: () =>
      layer(
        sine(glide(0.7, 520, 70), 0.7)
          .gain(tremolo(13, 0.8))
          .swell(0.2),
        bubbles(16, 0.9).gain(0.5),
      ),
  },
  late: { level: -6, vary: 0, sound: () => layer(horn(165, 0.35), horn(131, 0.9).at(0.4)).reverb(1.2, 0.3) },
  tick: { level: -12, vary: 0, sound: () => brass(1568, 0.25) },
  firework: {
    level: -11,
    vary: 3,
    sound: () =>
      layer(
        noise(0.4).lowpass(900).strike(),
        scatter(24, 0.7, (chance) => block(2000 + 3000 * chance).gain(0.1)).at(0.1),
      ),
  },
} satisfies Record<Effect, EffectSource>);

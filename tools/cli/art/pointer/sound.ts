// The pointer game's effects and its loop, all in D major.
import {
  bell,
  defineEffects,
  defineTrack,
  glide,
  layer,
  noise,
  pluck,
  type Sound,
  scatter,
  settle,
  sine,
  triangle,
} from '@lostgame/pipeline/sound';

const glass = (hertz: number, seconds = 1): Sound =>
  bell(hertz, seconds, [
    [1, 1, 1],
    [2, 0.3, 0.6],
    [5.4, 0.08, 0.15],
  ]);
const tap = (hertz: number): Sound => sine(settle(1.5 * hertz, hertz, 0.01), 0.09).strike();
const wood = (hertz: number): Sound =>
  bell(hertz, 0.16, [
    [1, 1, 1],
    [2.6, 0.5, 0.5],
    [4.3, 0.25, 0.25],
  ]);
const bubble = (chance: number): Sound => sine(glide(0.06, 300 + 500 * chance, 1100), 0.06).strike();

const effects = defineEffects({
  hover: { level: -20, sound: () => tap(587) },
  change: { level: -16, sound: () => tap(740) },
  hit: { level: -13, vary: 0, sound: () => layer(tap(587), tap(880).at(0.07)) },
  back: { level: -14, vary: 0, sound: () => layer(tap(587), tap(440).at(0.07)) },
  lift: { level: -15, vary: 1, sound: () => sine(glide(0.09, 330, 560), 0.09).swell() },
  turn: { level: -16, sound: () => layer(wood(520), wood(660).at(0.06)) },
  knock: { level: -7, vary: 2, sound: () => layer(wood(210), noise(0.03).bandpass(1400).strike()) },
  thud: {
    level: -6,
    vary: 1.5,
    sound: () => layer(sine(settle(170, 70, 0.04), 0.2).strike(), noise(0.08).bandpass(700).strike()),
  },
  clink: { level: -12, vary: 1, sound: () => layer(glass(1480, 0.3), wood(330)) },
  boing: { level: -11, vary: 2, sound: () => sine(glide(0.14, 170, 320), 0.14).strike() },
  splash: {
    level: -7,
    vary: 2,
    sound: () =>
      layer(
        noise(0.6)
          .bandpass(glide(0.6, 2200, 600))
          .strike(),
        scatter(5, 0.4, bubble).at(0.1),
      ),
  },
  undo: {
    level: -14,
    sound: () =>
      triangle(glide(0.35, 880, 294), 0.35)
        .lowpass(1600)
        .swell(),
  },
  chime: { level: -14, vary: 0, sound: () => glass(587, 0.6) },
  lit: {
    level: -4,
    vary: 0,
    sound: () =>
      layer(...[294, 587, 740, 880, 1175, 1480].map((hertz, i) => glass(hertz, 1.5).at(0.08 * i))).reverb(1.5, 0.3),
  },
});

const harbour = defineTrack({
  key: 'D E F# G A B C#',
  barSteps: 12,
  ending: 'loop',
  tempo: 72,
  room: 2.6,
  parts: {
    tune: { level: 0, reverb: 0.45, echo: 0.2, instrument: (hertz: number): Sound => glass(hertz, 1.6) },
    guitar: { level: -3, reverb: 0.3, floor: 'F#3', instrument: (hertz: number): Sound => pluck(hertz, 1.2, 1900) },
    bass: {
      level: -6,
      floor: 'A1',
      instrument: (hertz: number, seconds: number): Sound =>
        triangle(hertz, seconds).envelope({ attack: 0.05, decay: 0.9, sustain: 0.5, release: 0.2 }),
    },
  },
  sections: [
    {
      name: 'A',
      chords: 'D | G | D | A | Bm | G | Em | A | G | D | A | D',
      lines: {
        tune: `F#5:6 A5:2 F#5:4 | G5:4 D5:8 | F#5:6 E5:2 D5:4 | E5:12 | D5:4 F#5 B5 | B5:6 A5:2 G5:4 |
          G5:4 E5 B4 | C#5:8 r:4 | B4:4 D5 G5 | A5:6 F#5 | E5:6 C#5:2 E5:4 | D5:8 r:4`,
        guitar: '1:2 3 2 4 3 2',
        bass: 'root:12',
      },
    },
  ],
});

/** Each recording, by the name of its files. */
export const SOUNDS = { effects, harbour };

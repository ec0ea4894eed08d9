// The top-down game's effects, and a loop for each room. All are in G major or its relative minor, so they agree.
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
  square,
  triangle,
  vibrato,
} from '@lostgame/pipeline/sound';

const chime = (hertz: number, seconds = 0.8): Sound =>
  bell(hertz, seconds, [
    [1, 1, 1],
    [3, 0.25, 0.4],
    [4.2, 0.1, 0.2],
  ]);
const run = (gap: number, ...pitches: number[]): Sound =>
  layer(...pitches.map((hertz, index) => chime(hertz).at(index * gap)));
const thump = (from: number, seconds: number): Sound => sine(settle(from, from / 3, 0.06), seconds).strike();
const blip = (hertz: number): Sound => triangle(hertz, 0.06).strike();

const effects = defineEffects({
  hover: { level: -18, sound: () => blip(784) },
  change: { level: -16, sound: () => blip(988) },
  hit: { level: -12, vary: 0, sound: () => layer(blip(784), blip(1175).at(0.06)) },
  back: { level: -14, vary: 0, sound: () => layer(blip(587), blip(392).at(0.06)) },
  voice: { level: -19, vary: 2, sound: () => triangle(glide(0.07, 330, 280), 0.07).swell() },
  swing: {
    level: -11,
    vary: 1.5,
    sound: () =>
      noise(0.16)
        .bandpass(glide(0.16, 3600, 900), 2)
        .swell(),
  },
  notice: { level: -15, vary: 1, sound: () => sine(glide(0.12, 300, 760), 0.12).swell() },
  strike: { level: -6, vary: 1.5, sound: () => layer(thump(340, 0.16), noise(0.06).bandpass(2200).strike()) },
  pop: {
    level: -7,
    sound: () => scatter(9, 0.3, (chance) => sine(glide(0.07, 250 + 500 * chance, 1400), 0.07).strike()),
  },
  hurt: {
    level: -4,
    sound: () =>
      layer(
        thump(200, 0.25),
        square(glide(0.22, 440, 150), 0.22)
          .lowpass(1800)
          .strike(),
      ),
  },
  heart: { level: -9, vary: 0, sound: () => run(0.07, 988, 1568) },
  ember: { level: -5, vary: 0, sound: () => run(0.1, 587, 784, 988, 1175, 1568).reverb(1, 0.3) },
  faint: { level: -7, vary: 0, sound: () => run(0.2, 494, 440, 392, 330) },
  beacon: {
    level: -3,
    vary: 0,
    sound: () =>
      layer(
        noise(1)
          .lowpass(glide(1, 300, 2600))
          .swell(),
        run(0.14, 392, 587, 784, 988, 1175, 1568).at(0.3),
      ).reverb(1.4, 0.3),
  },
});

const style = { key: 'G A B C D E F#', barSteps: 12, ending: 'loop' } as const;
const harp = { level: -5, reverb: 0.3, floor: 'G3', instrument: (hertz: number): Sound => pluck(hertz, 1, 2600) };
const bass = {
  level: -5,
  floor: 'A1',
  instrument: (hertz: number, seconds: number): Sound =>
    triangle(hertz, seconds).envelope({ attack: 0.02, decay: 0.6, sustain: 0.5, release: 0.1 }),
};
const ocarina = (hertz: number, seconds: number): Sound =>
  triangle(vibrato(hertz, 5, 0.15, 0.3), seconds + 0.05)
    .lowpass(2400)
    .envelope({ attack: 0.04, decay: 0.6, sustain: 0.75, release: 0.12 });

const glade = defineTrack({
  ...style,
  tempo: 92,
  room: 1.8,
  parts: { tune: { level: 0, reverb: 0.35, instrument: ocarina }, harp, bass },
  sections: [
    {
      name: 'A',
      chords: 'G | Bm | C | G | Em | Am | C | D | G | C | D | G',
      lines: {
        tune: `B4:4 D5 G5 | F#5:6 E5:2 D5:4 | E5:4 G5:2 E5 C5:4 | D5:12 | G5:4 B5 A5:2 G5 | A5:6 E5:2 C5:4 |
          E5:4 G5 C6:2 B5 | A5:8 r:4 | B5:6 A5:2 G5:4 | E5:4 C5 E5 | D5:4 F#5 A5 | G5:8 r:4`,
        harp: '1:2 2 3 4 3 2',
        bass: 'root:8 fifth:4?',
      },
    },
  ],
});

const cave = defineTrack({
  ...style,
  tempo: 76,
  room: 3,
  parts: {
    tune: { level: 0, reverb: 0.5, echo: 0.3, instrument: (hertz: number): Sound => chime(hertz, 1.4) },
    harp: { ...harp, floor: 'E3' },
    bass,
    drum: { level: -9, drum: (): Sound => thump(150, 0.25) },
  },
  sections: [
    {
      name: 'A',
      chords: 'Em | Em | C | Bm | Em | Am | C | Bm',
      lines: {
        tune: 'B4:4 E5 G5 | F#5:6 E5 | G5:4 E5 C5 | B4:12 | E5:4 G5 B5 | C6:6 A5 | G5:4 E5 G5 | F#5:12',
        harp: 'r:2 1 3 r 2 3',
        bass: 'root:12',
        drum: 'xo....',
      },
    },
  ],
});

/** Each recording, by the name of its files. */
export const SOUNDS = { effects, glade, cave };

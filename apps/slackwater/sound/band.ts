// A quayside band: concertina, tin whistle, banjo, tuba, and whatever is lying about to hit.
import {
  layer,
  noise,
  pluck,
  type Sound,
  saw,
  settle,
  sine,
  square,
  triangle,
  vibrato,
} from '@lostgame/pipeline/sound';

/** The players, placed in the mix. */
const band = {
  concertina: {
    level: 0,
    reverb: 0.2,
    instrument: (hertz: number, seconds: number): Sound =>
      layer(saw(hertz * 0.997, seconds + 0.03), square(hertz * 1.003, seconds + 0.03).gain(0.45))
        .lowpass(2600)
        .envelope({ attack: 0.02, decay: 0.3, sustain: 0.7, release: 0.07 }),
  },
  whistle: {
    level: -1,
    reverb: 0.3,
    echo: 0.15,
    instrument: (hertz: number, seconds: number): Sound =>
      layer(
        triangle(vibrato(settle(hertz * 0.97, hertz, 0.05), 6, 0.2, 0.3), seconds + 0.04),
        noise(seconds).bandpass(hertz, 5).gain(0.3),
      ).envelope({ attack: 0.02, decay: 0.5, sustain: 0.8, release: 0.08 }),
  },
  banjo: {
    level: -7,
    reverb: 0.15,
    floor: 'G3',
    instrument: (hertz: number): Sound => pluck(hertz, 0.55, 5200).highpass(220),
  },
  tuba: {
    level: -3,
    floor: 'G1',
    instrument: (hertz: number, seconds: number): Sound =>
      saw(hertz, seconds + 0.04)
        .lowpass(settle(1100, 380, 0.15), 1.2)
        .envelope({ attack: 0.015, decay: 0.3, sustain: 0.6, release: 0.08 }),
  },
  boot: { level: -9, drum: (): Sound => sine(settle(170, 55, 0.05), 0.2).strike() },
  spoons: {
    level: -16,
    reverb: 0.15,
    drum: (): Sound => layer(noise(0.06).bandpass(3800, 2), sine(1850, 0.03).gain(0.3)).strike(),
  },
};

/** Every piece is in G major and in six-eight time. */
export const style = { key: 'G A B C D E F#', barSteps: 12, room: 1.3, parts: band };

/** The tune's two strains, eight bars each. */
export const strains = {
  a: {
    chords: 'G | C | G | D | G | C | D | G',
    tune: 'D5:2 G5 G5 G5:4 A5:2 | G5:4 E5:2 C5:4 E5:2 | D5:2 B4 D5 G5 A5 B5 | A5:6 F#5:4 r:2 | D5:2 G5 G5 G5:4 B5:2 | C6:4 G5:2 E5:4 G5:2 | F#5:2 A5 F#5 D5 E5 F#5 | G5:8 r:4',
  },
  b: {
    chords: 'Em | Bm | C | G | Am | Em | C | D',
    tune: 'B5:6 G5:2 A5 B5 | F#5:6 D5 | E5:2 G5 C6 E6:4 C6:2 | D6:6 B5:4 r:2 | C6:4 A5:2 E5:4 A5:2 | B5:4 G5:2 E5:4 G5:2 | E5:2 F#5 G5 A5 B5 C6 | A5:8 r:4',
  },
};

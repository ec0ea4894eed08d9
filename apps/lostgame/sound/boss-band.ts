// The instruments and drums that only the bosses' music has.

import {
  bell,
  glide,
  layer,
  noise,
  pluck,
  type Sound,
  saw,
  settle,
  sine,
  triangle,
  vibrato,
  wave,
} from '@lostgame/pipeline/sound';

const openPipes = wave((harmonic) => [1, 0.8, 0.5, 0.55, 0, 0.3, 0, 0.22][harmonic - 1] ?? 0);

/** A tuba that puffs into each note. */
export function tuba(hertz: number, seconds: number): Sound {
  return saw(settle(hertz * 0.94, hertz, 0.05), seconds + 0.02)
    .lowpass(glide(0.14, 260, 1100, 620), 1.3)
    .envelope({ attack: 0.018, decay: 0.25, sustain: 0.6, release: 0.07 });
}

/** A trombone with a plunger, which slides up and says "wah". */
export function trombone(hertz: number, seconds: number): Sound {
  return saw(vibrato(settle(hertz * 0.89, hertz, 0.11), 5.5, 0.2, 0.4), seconds + 0.03)
    .lowpass(glide(0.3, 450, 1700, 1000), 2.6)
    .envelope({ attack: 0.025, decay: 0.5, sustain: 0.8, release: 0.08 });
}

/** A steam organ's whistle: two pipes that disagree, and a leak. */
export function calliope(hertz: number, seconds: number): Sound {
  const length = seconds + 0.03;
  return layer(
    triangle(vibrato(settle(hertz * 0.95, hertz, 0.05), 7, 0.22, 0.15), length),
    sine(hertz * 2.012, length).gain(0.35),
    noise(length)
      .bandpass(hertz * 2, 6)
      .lowpass(3000)
      .gain(0.5),
  ).envelope({ attack: 0.015, decay: 0.3, sustain: 0.75, release: 0.06 });
}

/** A banjo, choked at once. */
export function banjo(hertz: number): Sound {
  return pluck(hertz, 0.3, 5200).highpass(300);
}

/** A great organ with its octaves drawn. */
export function organ(hertz: number, seconds: number): Sound {
  const length = seconds + 0.15;
  return layer(openPipes(hertz, length), openPipes(hertz * 1.003, length).gain(0.4))
    .lowpass(2600)
    .envelope({ attack: 0.08, release: 0.3 });
}

/** A gang's boots on planks. */
export function stomp(): Sound {
  return layer(
    sine(settle(140, 48, 0.08), 0.3)
      .strike()
      .drive(2),
    noise(0.12).bandpass(420, 1.2).strike().gain(1.6),
    noise(0.08).bandpass(700, 1.5).strike().at(0.018),
  );
}

/** One breath of a piston. */
export function chuff(): Sound {
  return noise(0.16)
    .bandpass(settle(2200, 1000, 0.1), 1.1)
    .lowpass(4000)
    .strike(0.012);
}

/** A safety valve letting go. */
export function valve(): Sound {
  return noise(0.9)
    .bandpass(glide(0.9, 2000, 3800, 2800), 2.5)
    .lowpass(5000)
    .swell(0.25);
}

/** A tam-tam on a low B. */
export function gong(): Sound {
  return layer(
    bell(61.7, 3.6, [
      [1, 1, 1],
      [2, 0.8, 0.9],
      [2.98, 0.6, 0.8],
      [4.76, 0.5, 0.7],
      [7.1, 0.35, 0.6],
      [11.3, 0.2, 0.5],
    ]),
    noise(3)
      .bandpass(glide(3, 700, 1900, 900), 1.4)
      .lowpass(4000)
      .swell(0.12)
      .gain(0.7),
  );
}

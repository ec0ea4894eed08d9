// The game's band. Each instrument makes one note at a pitch, held for some seconds; the mixer sets its level.

import {
  bell,
  fm,
  glide,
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
  wave,
} from '@lostgame/pipeline/sound';

const pipe = wave((harmonic) => [1, 0.38, 0.2, 0.07, 0.04, 0.015][harmonic - 1] ?? 0);
const narrowPulse = wave((harmonic) => Math.sin(harmonic * Math.PI * 0.28) / harmonic);
const rubbedGlass = wave((harmonic) => [1, 0.08, 0.22, 0, 0.05][harmonic - 1] ?? 0);

/** Three saws a few cents apart, which beat like a section of players. */
function ensemble(hertz: number, seconds: number): Sound {
  return layer(
    saw(hertz, seconds),
    saw(hertz * 1.0045, seconds)
      .gain(0.6)
      .at(0.0013),
    saw(hertz * 0.9962, seconds)
      .gain(0.6)
      .at(0.0031),
  );
}

/** A breathy wooden flute that leans up into each note. */
export function flute(hertz: number, seconds: number): Sound {
  const length = seconds + 0.07;
  return layer(
    pipe(vibrato(settle(hertz * 0.985, hertz, 0.06), 5.2, 0.16, 0.45), length),
    noise(length)
      .bandpass(hertz * 2, 3)
      .gain(settle(0.7, 0.14, 0.09)),
  ).envelope({ attack: 0.03, decay: 0.7, sustain: 0.72, release: 0.11 });
}

/** A warm, nasal squeeze-box. */
export function reed(hertz: number, seconds: number): Sound {
  const length = seconds + 0.04;
  return layer(narrowPulse(vibrato(hertz, 5.6, 0.13, 0.35), length), triangle(hertz * 1.004, length).gain(0.3))
    .lowpass(settle(4200, 2500, 0.25), 0.9)
    .envelope({ attack: 0.014, decay: 0.35, sustain: 0.65, release: 0.08 });
}

/** A mellow horn for counter-melodies. */
export function horn(hertz: number, seconds: number): Sound {
  const length = seconds + 0.1;
  return layer(saw(vibrato(hertz, 4.8, 0.08, 0.5), length), saw(hertz * 1.003, length).gain(0.4))
    .lowpass(glide(0.24, hertz * 1.3, hertz * 4, hertz * 3.2))
    .envelope({ attack: 0.045, decay: 0.8, sustain: 0.8, release: 0.16 });
}

/** Bright brass with a bite at the start. */
export function brass(hertz: number, seconds: number): Sound {
  const length = seconds + 0.05;
  const pitch = vibrato(settle(hertz * 0.975, hertz, 0.05), 5.8, 0.15, 0.4);
  return layer(saw(pitch, length), saw(hertz * 1.005, length).gain(0.45), square(hertz / 2, length).gain(0.12))
    .lowpass(glide(0.16, 1100, 5200, 4000, 3300), 1.1)
    .envelope({ attack: 0.012, decay: 0.3, sustain: 0.72, release: 0.09 });
}

/** Slow strings for held chords. */
export function strings(hertz: number, seconds: number): Sound {
  return ensemble(hertz, seconds + 0.4)
    .lowpass(2100)
    .envelope({ attack: 0.22, release: 0.6 });
}

/** Distant voices on an open vowel. */
export function choir(hertz: number, seconds: number): Sound {
  return ensemble(hertz, seconds + 0.7)
    .lowpass(950, 2.2)
    .envelope({ attack: 0.5, release: 1 });
}

/** A wet finger on a glass rim. */
export function glassHarp(hertz: number, seconds: number): Sound {
  const length = seconds + 0.3;
  return layer(rubbedGlass(vibrato(hertz, 4.6, 0.1, 0.6), length), sine(hertz * 2.004, length).gain(0.18)).envelope({
    attack: 0.07,
    decay: 1.2,
    sustain: 0.7,
    release: 0.4,
  });
}

/** A harp string, left to ring. */
export function harp(hertz: number): Sound {
  return pluck(hertz, 1.5, 3200);
}

/** A steel string, damped when the note ends. */
export function guitar(hertz: number, seconds: number): Sound {
  return pluck(hertz, seconds + 0.28, 4800);
}

/** A rosewood bar under a soft mallet. */
export function marimba(hertz: number): Sound {
  return bell(hertz, 0.75, [
    [1, 1, 1],
    [4, 0.4, 0.28],
    [9.9, 0.12, 0.08],
  ]);
}

/** The stars' own voice: a small, clear bell. */
export function celesta(hertz: number, seconds: number): Sound {
  return bell(hertz, Math.min(2.8, 1.2 + seconds * 1.5), [
    [1, 1, 1],
    [2, 0.3, 0.6],
    [3, 0.1, 0.35],
    [4.07, 0.16, 0.2],
    [6.8, 0.07, 0.07],
  ]);
}

/** A thin, cold chime. */
export function icicle(hertz: number): Sound {
  return fm(hertz, 0.7, 4, settle(1.1, 0.1, 0.2)).strike(0.002);
}

/** An electric piano with a soft tine. */
export function piano(hertz: number, seconds: number): Sound {
  const length = seconds + 0.15;
  return layer(
    fm(hertz, length, 1, settle(1.7, 0.55, 0.5)),
    sine(hertz * 7, 0.09)
      .strike()
      .gain(0.1),
  ).envelope({ attack: 0.003, decay: 1.3, sustain: 0.18, release: 0.18 });
}

/** A round, plucked bass, with enough overtones to be heard on a phone. */
export function bass(hertz: number, seconds: number): Sound {
  const length = seconds + 0.02;
  return layer(saw(hertz, length).lowpass(settle(1500, 480, 0.22), 1.1), sine(hertz, length).gain(0.35)).envelope({
    attack: 0.005,
    decay: 0.6,
    sustain: 0.55,
    release: Math.max(0.07, seconds * 0.25),
  });
}

/** A short, overdriven bass for running sixteenths. */
export function growl(hertz: number, seconds: number): Sound {
  return layer(saw(hertz, seconds), square(hertz * 1.004, seconds).gain(0.35))
    .lowpass(settle(2400, 520, 0.11), 1.8)
    .drive(1.7)
    .envelope({ attack: 0.003, decay: 0.2, sustain: 0.7, release: 0.03 });
}

/** A note and its fifth through a hot amplifier. */
export function powerChord(hertz: number, seconds: number): Sound {
  const length = seconds + 0.03;
  return layer(saw(hertz, length), saw(hertz * 1.4983, length), saw(hertz * 2.006, length).gain(0.6))
    .lowpass(1800)
    .drive(4)
    .lowpass(settle(3600, 1900, 0.2))
    .highpass(170)
    .envelope({ attack: 0.004, decay: 0.3, sustain: 0.55, release: 0.06 });
}

/** A dry, snapping pulse for fast arpeggios. */
export function spark(hertz: number): Sound {
  return narrowPulse(hertz, 0.2)
    .lowpass(settle(6000, 1100, 0.12), 1.6)
    .strike(0.002);
}

/** A kettledrum. */
export function timpani(hertz: number): Sound {
  return layer(
    bell(hertz, 1.5, [
      [1, 1, 1],
      [1.5, 0.5, 0.7],
      [1.99, 0.35, 0.55],
      [2.44, 0.18, 0.3],
    ]),
    noise(0.09).lowpass(700).strike().gain(1.4),
  );
}

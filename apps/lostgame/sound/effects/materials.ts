// What the effects are made of. Most have a transient, a body and a tail, each from one of these.

import { bell, glide, hertzOf, layer, noise, type Sound, scatter, settle, sine } from '@lostgame/pipeline/sound';

/** A blow's weight: a sine that drops to `hertz`, overdriven so that small speakers show it. */
export function thump(hertz: number, seconds: number): Sound {
  return sine(settle(hertz * 2.8, hertz, seconds * 0.4), seconds)
    .strike()
    .drive(2);
}

/** A blow's edge: a burst of noise around `hertz`. */
export function snap(hertz: number, seconds: number): Sound {
  return noise(seconds, hertz).bandpass(hertz, 0.9).strike(0.0005).gain(2);
}

/** Air, rushing through the given pitches. */
export function air(seconds: number, peak: number, ...hertz: [number, number, ...number[]]): Sound {
  return noise(seconds, hertz[0])
    .bandpass(glide(seconds, ...hertz), 2)
    .lowpass(7000)
    .swell(peak)
    .gain(3);
}

/** A low roar that closes down from `hertz`. */
export function rumble(hertz: number, seconds: number): Sound {
  return noise(seconds, hertz)
    .lowpass(glide(seconds, hertz, hertz / 6), 1.2)
    .strike(0.006)
    .gain(3);
}

/** A formation's ring. */
export function crystal(hertz: number, seconds: number): Sound {
  return bell(hertz, seconds, [
    [1, 1, 1],
    [1.006, 0.4, 0.9],
    [2.32, 0.45, 0.5],
    [4.25, 0.25, 0.25],
    [6.63, 0.1, 0.12],
  ]);
}

/** A sweet, tuned bell. */
export function chime(hertz: number, seconds: number): Sound {
  return bell(hertz, seconds, [
    [1, 1, 1],
    [2, 0.35, 0.6],
    [3, 0.14, 0.35],
    [5.04, 0.08, 0.15],
  ]);
}

/** Struck steel. */
export function metal(hertz: number, seconds: number): Sound {
  return bell(hertz, seconds, [
    [1, 0.7, 1],
    [1.48, 0.6, 0.8],
    [2.11, 0.55, 0.7],
    [2.93, 0.4, 0.5],
    [4.37, 0.3, 0.3],
  ]);
}

/** Knocked timber. */
export function wood(hertz: number, seconds: number): Sound {
  return bell(hertz, seconds, [
    [1, 1, 1],
    [1.72, 0.6, 0.7],
    [2.9, 0.45, 0.45],
    [4.6, 0.2, 0.25],
  ]);
}

/** Loose stones around `hertz`. */
export function gravel(count: number, seconds: number, hertz: number): Sound {
  return scatter(count, seconds, (chance) => snap(Math.round(hertz * (0.5 + chance * 1.3)), 0.015 + chance * 0.025));
}

/** Splinters of glass or ice, from `hertz` up. */
export function shards(count: number, seconds: number, hertz: number): Sound {
  return scatter(count, seconds, (chance) => crystal(hertz * (1 + chance * 1.4), 0.2 - chance * 0.1));
}

/** High glints on the pentatonic scale of D, which fits all of the music. */
export function glitter(count: number, seconds: number): Sound {
  const notes = ['A6', 'B6', 'D7', 'E7', 'F#7', 'A7'];
  return scatter(count, seconds, (chance) => chime(hertzOf(notes[Math.floor(chance * notes.length)]), 0.25));
}

/** A flame: a roar with crackles. */
export function flame(seconds: number): Sound {
  return layer(air(seconds, 0.18, 300, 1100, 380), gravel(12, seconds, 3600).gain(0.3));
}

/** Named notes, `gap` seconds apart. */
export function run(notes: string, gap: number, voice: (hertz: number) => Sound): Sound {
  return layer(...notes.split(' ').map((note, index) => voice(hertzOf(note)).at(index * gap)));
}

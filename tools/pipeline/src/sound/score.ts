// A score is a set of parts and a row of sections. Arranging it turns the text into timed notes and checks them.

import { type Harmony, located, type Note, parseHarmony, parseNotes, parseStrokes } from './notation';
import { parsePitch, parsePitchClass } from './pitch';
import type { Sound } from './sound';

/** Makes one note, held for `seconds`. It may ring on for longer. */
export type Instrument = (hertz: number, seconds: number) => Sound;

/** Where a part sits in the mix. */
interface Placement {
  /** Loudness while it plays, in decibels against the other parts. The mixer measures the part and sets its gain. */
  readonly level: number;
  /** The share sent to the room. */
  readonly reverb?: number;
  /** The share sent to the echo. */
  readonly echo?: number;
  /** From -1, left, to 1, right. Default 0. */
  readonly pan?: number;
}

/** A pitched part. `floor` is the lowest note for tones taken from chords (default G3). */
interface PitchedPart extends Placement {
  readonly instrument: Instrument;
  readonly floor?: string;
  /** Moves every note by whole octaves. */
  readonly octave?: number;
}

/** A part of one unpitched sound. */
interface DrumPart extends Placement {
  readonly drum: () => Sound;
}

/** One player of a score. */
export type Part = PitchedPart | DrumPart;

/** Some bars of music: the chords, and a line for each part that plays. */
export interface Section<Name extends string = string> {
  readonly name: string;
  readonly chords: string;
  /** The force of its notes: one value, or the first and last of a crescendo. Default 1. */
  readonly dynamics?: number | readonly [number, number];
  readonly lines: Readonly<Partial<Record<Name, string>>>;
}

/** A piece of music. */
export interface Score<Name extends string = string> {
  /** Quarter notes a minute. */
  readonly tempo: number;
  /** Sixteenth notes in a bar. Default 16. */
  readonly barSteps?: number;
  /** How late each second eighth note falls, as a share of an eighth; 0.33 is a triplet feel. */
  readonly swing?: number;
  /** The key's notes, as in `D E F# G A B C#`. A note in neither the key nor its chord is an error. */
  readonly key: string;
  /** Semitones by which the piece sounds above what is written. */
  readonly transpose?: number;
  /** `loop`, or the seconds for which the last bar rings on. */
  readonly ending: 'loop' | number;
  /** The reverb's length in seconds. */
  readonly room: number;
  /** Sixteenth notes between echoes. Default 3. */
  readonly echoSteps?: number;
  readonly parts: Readonly<Record<Name, Part>>;
  /** Parts that are recorded on their own, for the game to bring in, in this order. They lose what is above 7 kHz. */
  readonly layers?: readonly NoInfer<Name>[];
  readonly sections: readonly Section<NoInfer<Name>>[];
}

/** A note placed in time, in seconds. */
export interface TimedNote {
  readonly start: number;
  readonly seconds: number;
  readonly pitch: number;
  readonly force: number;
}

/** A score's notes by part, and its whole length. */
export interface Arrangement {
  readonly seconds: number;
  readonly notes: ReadonlyMap<string, readonly TimedNote[]>;
}

/** Seconds in one sixteenth note. */
export function stepSeconds(score: Score): number {
  return 15 / score.tempo;
}

/** Reads a score. An error names the section, the part and the bar. */
export function arrange(score: Score): Arrangement {
  const key = score.key.split(/\s+/).map(parsePitchClass);
  const notes = new Map<string, TimedNote[]>();
  let firstStep = 0;
  for (const { name, chords, dynamics = 1, lines } of score.sections) {
    const harmony = located(`section ${name}, chords`, () => parseHarmony(chords, score.barSteps ?? 16));
    const steps = harmony.bars * harmony.barSteps;
    const [from, to] = typeof dynamics === 'number' ? [dynamics, dynamics] : dynamics;
    for (const [partName, line = ''] of Object.entries(lines)) {
      const written = located(`section ${name}, ${partName}`, () =>
        readLine(line, score.parts[partName], harmony, key),
      );
      const timed = written.map((note) => {
        const start = timeOf(score, firstStep + note.step);
        return {
          start,
          seconds: timeOf(score, firstStep + note.step + note.steps) - start,
          pitch: note.pitch + (score.transpose ?? 0),
          force: note.force * (from + ((to - from) * note.step) / steps),
        };
      });
      notes.set(partName, [...(notes.get(partName) ?? []), ...timed]);
    }
    firstStep += steps;
  }
  return { seconds: timeOf(score, firstStep) + (score.ending === 'loop' ? 0 : score.ending), notes };
}

function readLine(line: string, part: Part | undefined, harmony: Harmony, key: readonly number[]): Note[] {
  if (!part) throw new Error('the score has no such part');
  if ('drum' in part) return parseStrokes(line, harmony);
  return parseNotes(line, harmony, parsePitch(part.floor ?? 'G3')).map((note) => {
    const { tones, bass } = harmony.chordAt(note.step);
    if (![...key, ...tones, bass].includes(note.pitch % 12)) {
      const place = `bar ${Math.floor(note.step / harmony.barSteps) + 1}`;
      throw new Error(`${place}: the note at step ${(note.step % harmony.barSteps) + 1} is in neither key nor chord`);
    }
    return { ...note, pitch: note.pitch + 12 * (part.octave ?? 0) };
  });
}

function timeOf(score: Score, step: number): number {
  const lateness = (score.swing ?? 0) * (2 - Math.abs((step % 4) - 2));
  return (step + lateness) * stepSeconds(score);
}

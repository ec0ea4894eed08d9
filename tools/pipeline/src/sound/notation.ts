// The score's text. Bars are parted by `|`, `%` repeats the bar before, and a line shorter than its section repeats.
// Time is counted in steps, which are sixteenth notes.
//
//   chords   D | Em7 A                  a bar's chords share it equally
//   notes    A4:2 D5 E5 A5:10! | -:4 r:12   a length holds until the next; r rests, - ties, ! accents, ? is soft
//            root:6 fifth:2 chord:8 | 1:2 2 3 4 5 4 3 2   taken from the chord of the moment
//   drums    X... x.o. X... x.oo        hard, plain and ghost strokes; a bar's marks share it equally

import { atOrAbove, type Chord, parseChord, parsePitch } from './pitch';

/** One note or stroke. */
export interface Note {
  readonly step: number;
  steps: number;
  readonly pitch: number;
  /** 1 for a plain note. */
  readonly force: number;
}

/** A section's length and chords. */
export interface Harmony {
  readonly bars: number;
  readonly barSteps: number;
  chordAt(step: number): Chord;
}

const MARKS = new Map([
  ['', 1],
  ['!', 1.3],
  ['?', 0.6],
]);
const STROKES = new Map([
  ['X', 1.35],
  ['x', 1],
  ['o', 0.45],
]);

/** Runs `action`, and puts `place` before the message of anything it throws. */
export function located<Result>(place: string, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    throw new Error(`${place}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}

function splitBars(line: string): string[] {
  const bars: string[] = [];
  for (const bar of line.split('|').map((text) => text.trim())) bars.push(bar === '%' ? (bars.at(-1) ?? bar) : bar);
  return bars;
}

function eachBar(line: string, harmony: Harmony, read: (text: string, firstStep: number) => void): void {
  const bars = splitBars(line);
  if (harmony.bars % bars.length !== 0) throw new Error(`${bars.length} bars do not fit a section of ${harmony.bars}`);
  for (let bar = 0; bar < harmony.bars; bar++) {
    located(`bar ${bar + 1}`, () => read(bars[bar % bars.length], bar * harmony.barSteps));
  }
}

/** Reads a line of chords, which sets the length of its section. */
export function parseHarmony(line: string, barSteps: number): Harmony {
  const bars = splitBars(line).map((bar, index) => located(`bar ${index + 1}`, () => bar.split(/\s+/).map(parseChord)));
  return {
    bars: bars.length,
    barSteps,
    chordAt(step: number): Chord {
      const chords = bars[Math.floor(step / barSteps)];
      return chords[Math.floor(((step % barSteps) / barSteps) * chords.length)];
    },
  };
}

/** Reads a line of notes. Chord tones are placed in the octave above `floor`, so voices move by the smallest steps. */
export function parseNotes(line: string, harmony: Harmony, floor: number): Note[] {
  const notes: Note[] = [];
  let held: Note[] = [];
  let steps = 4;
  eachBar(line, harmony, (text, firstStep) => {
    const endStep = firstStep + harmony.barSteps;
    let step = firstStep;
    for (const token of text.split(/\s+/)) {
      const [, name, length, mark] = /^([^:!?]+)(?::([1-9]\d*))?([!?]?)$/.exec(token) ?? [];
      if (name === undefined) throw new Error(`cannot read "${token}"`);
      if (length) steps = Number(length);
      if (name === '-') {
        for (const note of held) note.steps += steps;
      } else if (step < endStep) {
        const pitches =
          name === 'r' ? [] : name.split('+').flatMap((one) => resolve(one, harmony.chordAt(step), floor));
        held = pitches.map((pitch) => ({ step, steps, pitch, force: MARKS.get(mark) ?? 1 }));
        notes.push(...held);
      }
      step += steps;
    }
    if (step !== endStep) throw new Error(`it has ${step - firstStep} steps, not ${harmony.barSteps}`);
  });
  return notes;
}

function resolve(name: string, chord: Chord, floor: number): number[] {
  const placed = chord.tones.map((tone) => atOrAbove(tone, floor));
  // A root a semitone above its major seventh grinds, so it is left to the bass.
  const voicing = placed.filter((pitch) => !placed.includes(pitch - 1)).sort((a, b) => a - b);
  const bass = atOrAbove(chord.bass, floor);
  if (name === 'chord') return voicing;
  if (name === 'root') return [bass];
  if (name === 'third') return [atOrAbove(chord.tones[1], bass)];
  if (name === 'fifth') return [atOrAbove(chord.tones[2], bass)];
  if (name === 'octave') return [bass + 12];
  if (!/^[1-9]$/.test(name)) return [parsePitch(name)];
  const index = Number(name) - 1;
  return [voicing[index % voicing.length] + 12 * Math.floor(index / voicing.length)];
}

/** Reads a line of drum strokes. */
export function parseStrokes(line: string, harmony: Harmony): Note[] {
  const notes: Note[] = [];
  eachBar(line, harmony, (text, firstStep) => {
    const marks = [...text.replace(/\s/g, '')];
    if (harmony.barSteps % marks.length !== 0) {
      throw new Error(`${marks.length} marks do not share ${harmony.barSteps} steps equally`);
    }
    const steps = harmony.barSteps / marks.length;
    for (const [index, mark] of marks.entries()) {
      const force = STROKES.get(mark);
      if (force) notes.push({ step: firstStep + index * steps, steps: 1, pitch: 0, force });
      else if (mark !== '.') throw new Error(`"${mark}" is not one of X x o .`);
    }
  });
  return notes;
}

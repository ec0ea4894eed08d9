// Note and chord names. Pitches are MIDI numbers: C4 is 60, A4 is 69 and sounds at 440 Hz.

const LETTERS = 'C D EF G A B';

const QUALITIES = new Map<string, readonly number[]>([
  ['', [0, 4, 7]],
  ['m', [0, 3, 7]],
  ['6', [0, 4, 7, 9]],
  ['m6', [0, 3, 7, 9]],
  ['7', [0, 4, 7, 10]],
  ['m7', [0, 3, 7, 10]],
  ['maj7', [0, 4, 7, 11]],
  ['m7b5', [0, 3, 6, 10]],
  ['add9', [0, 4, 7, 2]],
  ['sus2', [0, 2, 7]],
  ['sus4', [0, 5, 7]],
]);

/** A chord, as pitch classes from 0 (C) to 11. */
export interface Chord {
  /** Root, third, fifth, then any further tone. */
  readonly tones: readonly number[];
  readonly bass: number;
}

function semitones(name: string): number {
  return LETTERS.indexOf(name[0]) + Number(name[1] === '#') - Number(name[1] === 'b');
}

/** The pitch class of a name such as `F#`. */
export function parsePitchClass(name: string): number {
  if (!/^[A-G][#b]?$/.test(name)) throw new Error(`"${name}" is not a note name such as F#`);
  return (semitones(name) + 12) % 12;
}

/** The pitch of a name such as `F#4`. */
export function parsePitch(name: string): number {
  if (!/^[A-G][#b]?\d$/.test(name)) throw new Error(`"${name}" is not a note such as F#4`);
  return semitones(name) + 12 * (Number(name.at(-1)) + 1);
}

/** The chord of a name such as `Em7` or `D/F#`. */
export function parseChord(name: string): Chord {
  const [, rootName, quality, bassName] = /^([A-G][#b]?)([^/]*)(?:\/(.+))?$/.exec(name) ?? [];
  const intervals = QUALITIES.get(quality);
  if (!intervals) throw new Error(`"${name}" is not a chord; after the root come ${[...QUALITIES.keys()].join(' ')}`);
  const root = parsePitchClass(rootName);
  return { tones: intervals.map((interval) => (root + interval) % 12), bass: parsePitchClass(bassName ?? rootName) };
}

/** The lowest pitch of a pitch class that is not below `floor`. */
export function atOrAbove(pitchClass: number, floor: number): number {
  return floor + ((((pitchClass - floor) % 12) + 12) % 12);
}

/** The frequency of a pitch, given as a number or a name. */
export function hertzOf(pitch: number | string): number {
  return 440 * 2 ** (((typeof pitch === 'string' ? parsePitch(pitch) : pitch) - 69) / 12);
}

import { describe, expect, it } from 'vitest';
import { parseHarmony, parseNotes, parseStrokes } from './notation';
import { hertzOf, parsePitch } from './pitch';

const pitches = (line: string, chords: string, floor: string) =>
  parseNotes(line, parseHarmony(chords, 16), parsePitch(floor)).map((note) => note.pitch);
const named = (names: string) => names.split(' ').map(parsePitch);

describe('notes', () => {
  it('tunes A4 to 440 Hz and reads accidentals across the octave line', () => {
    expect(hertzOf('A4')).toBe(440);
    expect(named('C4 F#4 Bb3 Cb4')).toEqual([60, 66, 58, 59]);
  });

  it('keeps a length until the next, and reads rests, ties over a bar line and accents', () => {
    expect(parseNotes('C4:2 D4! r:4 E4:8? | -:4 r:12', parseHarmony('C | C', 16), 48)).toEqual([
      { step: 0, steps: 2, pitch: 60, force: 1 },
      { step: 2, steps: 2, pitch: 62, force: 1.3 },
      { step: 8, steps: 12, pitch: 64, force: 0.6 },
    ]);
  });

  it('repeats a short line over the chords as they change', () => {
    expect(pitches('root:8 fifth', 'C | F G | D/F#', 'C2')).toEqual(named('C2 G2 F2 D3 F#2 A2'));
  });

  it('voices chords in one octave so that common tones stay put', () => {
    expect(pitches('chord:16', 'C | F', 'G3')).toEqual(named('G3 C4 E4 A3 C4 F4'));
  });

  it('leaves out a root that would sit a semitone above its seventh', () => {
    expect(pitches('chord:16', 'Gmaj7', 'F#3')).toEqual(named('F#3 B3 D4'));
  });

  it('climbs into the next octave for arpeggio numbers past the chord', () => {
    expect(pitches('1:4 3 4 7', 'C', 'C4')).toEqual(named('C4 G4 C5 C6'));
  });

  it.each([
    ['C4:16 | C4:12', 'bar 2: it has 12 steps, not 16'],
    ['C4:16 root:4', 'bar 1: it has 20 steps, not 16'],
    ['H4:16', 'bar 1: "H4" is not a note'],
    ['C4:0', 'bar 1: cannot read "C4:0"'],
    ['C4:16 | % | %', '3 bars do not fit a section of 2'],
  ])('rejects %s', (line, message) => {
    expect(() => pitches(line, 'C | C', 'C4')).toThrow(message);
  });

  it('names an unknown chord', () => {
    expect(() => parseHarmony('C | Fdream', 16)).toThrow('bar 2: "Fdream" is not a chord');
  });
});

describe('drum strokes', () => {
  it('shares a bar among its marks', () => {
    const strokes = parseStrokes('X.o. | .x', parseHarmony('C | C', 16));
    expect(strokes.map((stroke) => stroke.step)).toEqual([0, 8, 24]);
    expect(strokes[0].force).toBeGreaterThan(strokes[2].force);
    expect(strokes[1].force).toBeLessThan(strokes[2].force);
  });

  it('rejects a miscounted bar and an unknown mark', () => {
    expect(() => parseStrokes('x..', parseHarmony('C', 16))).toThrow('3 marks do not share 16 steps');
    expect(() => parseStrokes('x.y.', parseHarmony('C', 16))).toThrow('"y" is not one of');
  });
});

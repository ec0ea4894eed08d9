// The main theme, written in D major. Its first seven notes are the motif that every piece quotes: a climb through
// degrees 5, 1, 2, 5, then a sigh through 6, 5, 3. Each half is kept as two four-bar phrases.

/** The notes of D major, which B minor and G lydian share. The effects are tuned to them too. */
export const HOME_KEY = 'D E F# G A B C#';

/** Four bars of chords, tune and counter-melody. The counter-melody moves where the tune holds. */
interface Phrase {
  readonly chords: string;
  readonly tune: string;
  readonly counter: string;
}

/** The motif, left open on the dominant. */
export const QUESTION: Phrase = {
  chords: 'D | Gmaj7 | Em7 | Asus4 A',
  tune: 'A4:2 D5 E5 A5:10! | B5:4 A5:2 F#5:10 | G5:2 F#5 E5 B4:6 D5:2 E5 | F#5:4 D5:2 E5:8 r:2',
  counter: 'F#4:8 r:2 F#4 E4 D4 | B3:8 r:2 B3 D4 F#4 | G4:12 E4:4 | D4:8 C#4:4 E4',
};

/** The motif again, reaching higher and closing. */
export const ANSWER: Phrase = {
  chords: 'D/F# | G | Em7 A | D',
  tune: 'A4:2 D5 E5 A5:10! | B5:4 C#6:2 D6:6! B5:2 A5 | G5:4 F#5:2 D5 E5:4 F#5:2 E5 | D5:12 r:4',
  counter: 'F#4:8 r:2 D4 F#4 A4 | G4:8 B4:4 G4 | B3:4 D4 C#4 G4 | F#4:8 A4:2 G4 F#4 E4',
};

/** The middle turns to the minor and falls. */
export const DRIFT: Phrase = {
  chords: 'Bm | F#m7 | G | D/F#',
  tune: 'F#5:6 E5:2 D5:4 B4 | C#5:4 E5 A4:8 | B4:2 D5 G5:6 F#5:2 E5 D5 | F#5:4 D5 A4:8',
  counter: 'D4:16 | E4:8 F#4:4 E4 | D4:8 B3 | A3:8 D4:4 F#4',
};

/** The motif climbs back through E minor and a borrowed C major. */
export const CLIMB: Phrase = {
  chords: 'Em7 | Bm7 | C | Asus4 A',
  tune: 'B4:2 E5 F#5 B5:10! | A5:4 F#5:2 D5:10 | G4:2 C5 D5 G5:6 F#5:2 G5 | A5:12! r:4',
  counter: 'G4:8 r:2 G4 F#4 E4 | D4:8 F#4 | E4:16 | D4:8 C#4:2 D4 E4 G4',
};

function join(first: Phrase, second: Phrase): Phrase {
  return {
    chords: `${first.chords} | ${second.chords}`,
    tune: `${first.tune} | ${second.tune}`,
    counter: `${first.counter} | ${second.counter}`,
  };
}

/** The theme's first eight bars. */
export const THEME_A = join(QUESTION, ANSWER);

/** The theme's middle eight bars. */
export const THEME_B = join(DRIFT, CLIMB);

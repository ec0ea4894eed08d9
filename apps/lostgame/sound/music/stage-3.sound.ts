// The Ember Core: the motif in B minor, on brass over a galloping bass, with an anvil in the forge.

import { defineTrack } from '@lostgame/pipeline/sound';
import { anvil, crash, hat, highTom, kick, lowTom, snare } from '../drums';
import { brass, choir, growl, horn, powerChord, spark } from '../instruments';
import { HOME_KEY } from './theme';

const CHORDS = 'Bm | G | Em | F#sus4 F# | Bm | G | C | F#';
const TUNE = `
  F#4:2 B4 C#5 F#5:10! | G5:4! F#5:2 D5:6 B4:2 D5 | E5:3 F#5 G5:2 B5:3! A5 G5:2 | F#5:8 C#5:4 A#4 |
  F#4:2 B4 C#5 F#5:10! | G5:4 A5:2 B5:6! A5:2 G5 | G5:3! E5 C5:2 G5:3! E5 G5:2 | F#5:12! r:4`;
const GALLOP = 'root:2! root:1 root root:2 root:1 root root:2! root:1 root octave:2 root:1 root';
const STABS = 'root:3! root root:2 r root:1? root? root:4';
const FLICKER = '1:1! 2 3 4! 3 2 5! 4 3 4! 3 2 4! 3 2 3';
const PULSE = '1:2! 3 2 4! 3 2 4! 3';
const BEAT = 'X... ..x. x... ..o.';
const BACKBEAT = '..X. ..X. | % | % | .... X... .o.. X.ox | ..X. ..X. | % | % | .... X.xx .... ....';
const HIGH_FILL = '. | . | . | . | . | . | . | .... .... XxXx ....';
const LOW_FILL = '. | . | . | . | . | . | . | .... .... .... XxXx';

export default defineTrack({
  tempo: 152,
  key: HOME_KEY,
  ending: 'loop',
  room: 1.4,
  parts: {
    brass: { instrument: brass, level: 0, reverb: 0.22, echo: 0.16 },
    horn: { instrument: horn, level: -3.5, pan: 0.45, reverb: 0.3 },
    spark: { instrument: spark, level: -7, pan: -0.55, floor: 'F#4', reverb: 0.15, echo: 0.3 },
    guitar: { instrument: powerChord, level: -6, pan: 0.25, floor: 'E2', reverb: 0.1 },
    choir: { instrument: choir, level: -8, pan: -0.25, floor: 'A3', reverb: 0.4 },
    bass: { instrument: growl, level: -3, floor: 'G1' },
    kick: { drum: kick, level: -5 },
    snare: { drum: snare, level: -6.5, reverb: 0.25 },
    highTom: { drum: highTom, level: -7, pan: -0.4, reverb: 0.25 },
    lowTom: { drum: lowTom, level: -6, pan: 0.4, reverb: 0.25 },
    hat: { drum: hat, level: -15, pan: 0.45 },
    anvil: { drum: anvil, level: -13, pan: -0.5, reverb: 0.4 },
    crash: { drum: crash, level: -10, pan: -0.4, reverb: 0.2 },
  },
  layers: ['spark', 'horn', 'choir'],
  sections: [
    {
      name: 'riff',
      chords: 'Bm | Bm C | Bm | G F#',
      lines: {
        guitar: 'root:3! root root:2 r:8 | root:3! root root:2 root:4! root',
        spark: FLICKER,
        horn: 'B3:16 | F#4:8 G4 | F#4:16 | D4:8 C#4',
        choir: 'chord:16 | chord:8 chord',
        bass: GALLOP,
        kick: BEAT,
        snare: '..X. ..X. | % | % | .... X... x.xo xxXX',
        anvil: '.... ..x. | .',
        hat: 'xoxo xoxo',
        crash: 'X | . | . | .',
      },
    },
    {
      name: 'A',
      chords: CHORDS,
      dynamics: 0.95,
      lines: {
        brass: TUNE,
        guitar: STABS,
        horn: 'B3:16 | D4:16 | E4:16 | C#4:16 | D4:16 | B3:16 | C4:16 | C#4:16',
        spark: PULSE,
        choir: 'chord:16 | % | % | chord:8 chord | chord:16 | % | % | %',
        bass: GALLOP,
        kick: BEAT,
        snare: BACKBEAT,
        highTom: HIGH_FILL,
        lowTom: LOW_FILL,
        hat: 'xoxo xoxo',
        crash: 'x | . | . | . | . | . | . | .',
      },
    },
    {
      name: 'A, with horn',
      chords: CHORDS,
      lines: {
        brass: TUNE,
        horn: `D4:8 r:2 B3 C#4 D4 | B3:8 G4 | G4:8 E4 | C#4:4 B3 A#3:2 C#4 F#4 E4 |
          D4:8 r:2 D4 E4 F#4 | D4:8 G4 | E4:8 C4 | C#4:4 A#3:2 C#4 F#4:4 A#4`,
        spark: FLICKER,
        guitar: STABS,
        choir: 'chord:16 | % | % | chord:8 chord | chord:16 | % | % | %',
        bass: GALLOP,
        kick: 'X... ..x. x.x. ..o.',
        snare: BACKBEAT,
        highTom: HIGH_FILL,
        lowTom: LOW_FILL,
        hat: 'Xoxo Xoxo Xoxo Xoxo',
        crash: 'X | . | . | .',
      },
    },
    {
      name: 'B',
      chords: 'Em | A | D | G | C#m7b5 | F#7 | Bm G | F#sus4 F#',
      dynamics: [1, 1.12],
      lines: {
        brass: `B4:2 E5 F#5 G5:10! | A5:4 G5:2 E5:10 | A4:2 D5 E5 F#5:10! | G5:4 F#5:2 D5:10 |
          G4:2 C#5 D5 E5:10! | F#5:4 E5:2 C#5:6 E5:4 | D5:4 F#5 B5 D6! | B5:8! A#5`,
        horn: `G4:8 r:2 B4 G4 E4 | C#4:8 r:2 C#4 E4 G4 | F#4:8 r:2 A4 F#4 D4 | B3:8 r:2 B3 D4 F#4 |
          E4:8 G4 | A#4:8 F#4 | F#4:8 G4 | F#4:8 C#5`,
        choir: 'chord:16 | % | % | % | % | % | chord:8 chord | %',
        guitar:
          'root:16 | % | % | % | r:16 | root:6 root root:4 | root:8 root | root:2 root root root root! root! root! root!',
        spark: PULSE,
        bass: 'root:2! octave root octave root! octave root octave',
        kick: 'X.x. X.x.',
        snare: BACKBEAT,
        highTom: HIGH_FILL,
        lowTom: LOW_FILL,
        hat: 'oX oX oX oX',
        crash: 'X | . | x | .',
      },
    },
    {
      name: 'forge',
      chords: 'Bm | Bm | C | C | Bm | Bm | G | F#',
      dynamics: [0.82, 1.08],
      lines: {
        horn: 'F#3:4! B3! C#4! F#4! | -:16 | G4:8! F#4:4! E4! | -:16 | F#4:4! B4! C#5! F#4! | -:16 | G4:8! B4! | A#4:8! C#5!',
        spark: `${PULSE} | % | % | % | ${FLICKER} | % | % | %`,
        choir: 'chord:16 | -:16 | chord:16 | -:16 | chord:16 | -:16 | chord:16 | %',
        guitar: 'root:3! root root:2 r:8',
        bass: `root:3! root root:2 r:4 root:2 root | % | % | % | ${GALLOP} | % | % | %`,
        kick: 'X... .... | % | % | % | X.x. X.x. | % | % | %',
        lowTom: 'X..x ..x. .... x.o.',
        highTom: '.... .... x.oo .... | .... .... x.o. ..xx',
        snare: '. | . | . | . | .x | .x | o.o. o.o. x.o. x.o. | xoxo xoxo xxxx XXXX',
        anvil: '.... x... | .... x..o',
        crash: 'X | . | . | . | . | . | . | .',
      },
    },
  ],
});

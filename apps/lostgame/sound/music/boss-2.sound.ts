// The Aurora Wyrm: glass in seven-eight, counted 2 + 2 + 3. Figures of four notes circle against the seven.

import { defineTrack } from '@lostgame/pipeline/sound';
import { fieldDrum, highTom, kick, lowTom, rim, softBrush } from '../drums';
import { bass, celesta, choir, flute, glassHarp, harp, icicle } from '../instruments';
import { HOME_KEY } from './theme';

/** Every four bars of chords fit these lines. The ice takes all four to come round to its first note. */
const LAYERS = {
  ice: `F#4:2? B4 E5 F#5! F#4 B4 E5 | F#5:2! F#4 B4 E5 F#5! F#4 B4 |
    E5:2 F#5! F#4 B4 E5 F#5! F#4 | B4:2 E5 F#5! F#4 B4 E5 F#5!`,
  flute: 'r:2 B4:1 C#5 D5:4 B4:6 | C#5:4 A4 E4:2 A4 C#5 | D5:4 B4 G4:2 B4 D5 | E5:4 C#5 A4:4 r:2',
  choir: 'B3+D4+F#4:14 | A3+C#4+E4:14 | B3+D4+G4:14 | A3+C#4+E4:12 r:2',
};
const CHORDS = 'Bm | A/B | Gmaj7 | F#m7 | Bm | A | Em7 | F#m7';
const COIL = '1:2! 2 3! 4 5! 4 3 | 4:2! 3 2! 1 2! 3 4';
const PULSE = 'root:4! root root:2! fifth octave';
const OPENING = 'F#4:4 B4 C#5:6 | E5:14 | F#4:2 B4 C#5:4 F#5:6! | A5:4 F#5 E5:2 C#5 E5';

export default defineTrack({
  tempo: 148,
  barSteps: 14,
  key: HOME_KEY,
  ending: 'loop',
  room: 2.8,
  echoSteps: 6,
  parts: {
    glass: { instrument: glassHarp, level: 0, pan: 0.1, reverb: 0.3, echo: 0.12 },
    bell: { instrument: celesta, level: -1.5, pan: -0.3, reverb: 0.35, echo: 0.22 },
    harp: { instrument: harp, level: -5.5, pan: -0.5, floor: 'F#3', reverb: 0.25 },
    ice: { instrument: icicle, level: -6.5, pan: 0.55, reverb: 0.3 },
    flute: { instrument: flute, level: -5, pan: -0.4, reverb: 0.35 },
    choir: { instrument: choir, level: -6.5, pan: 0.25, reverb: 0.45 },
    bass: { instrument: bass, level: -2.5, floor: 'A1' },
    kick: { drum: kick, level: -5.5 },
    snare: { drum: fieldDrum, level: -8.5, reverb: 0.4 },
    highTom: { drum: highTom, level: -8.5, pan: -0.45, reverb: 0.35 },
    lowTom: { drum: lowTom, level: -8, pan: 0.45, reverb: 0.35 },
    rim: { drum: rim, level: -13, pan: -0.3, reverb: 0.4 },
    brush: { drum: softBrush, level: -15, pan: 0.45 },
  },
  layers: ['ice', 'flute', 'choir'],
  sections: [
    {
      name: 'A',
      chords: CHORDS,
      lines: {
        ...LAYERS,
        glass: `${OPENING} | D5:4 F#5 B5:6! | A5:4 E5 C#5:6 | G5:4 F#5 E5:2 D5 B4 | C#5:12 r:2`,
        harp: COIL,
        bass: PULSE,
        kick: 'X.x.X..',
        rim: '.o.o.xx',
        brush: 'xoxoxoo',
        lowTom: '. | . | . | ....xox',
      },
    },
    {
      name: 'A, with bells',
      chords: CHORDS,
      lines: {
        ...LAYERS,
        bell: `F#5:2 B5 C#6:4 F#6:6! | E6:4 C#6 A5:2 B5 C#6 | D6:4 B5 F#5:2 G5 B5 | A5:4 C#6 E6:6 |
          F#6:4! D6 B5:2 C#6 D6 | E6:4! C#6 A5:2 B5 C#6 | D6:4 B5 G5:2 F#5 E5 | F#5:14`,
        glass: 'D5:14? | E5:14? | D5:14? | C#5:14? | D5:14? | E5:14? | B4:14? | C#5:12? r:2',
        harp: COIL,
        bass: PULSE,
        kick: 'X...X.o',
        snare: '..x..x.',
        brush: 'xoxoxoo',
        highTom: '. | . | . | .... .... xxo...',
        lowTom: '. | . | . | .... .... ...xXx',
      },
    },
    {
      name: 'B',
      chords: 'Gmaj7 | A/G | Em7 | A | D6 | F#m7 | Gmaj7 | A',
      lines: {
        ...LAYERS,
        glass: `D5:2 G5 A5:4 D6:6! | E6:8! C#6:6 | B5:6 A5:2 G5:6 | A5:14 |
          A4:2 D5 E5:4 A5:6! | C#6:8! A5:6 | B5:4 D6 F#6:6! | E6:12! r:2`,
        bell: 'r:14 | % | % | E6:2? C#6? A5? E5? A5? C#6? E6?',
        harp: '1:1! 2 3 4 5! 4 3 2 1! 2 3 4 3 2',
        bass: 'root:6! root:2 fifth:4 root:2',
        kick: 'X..xX..',
        snare: '.... X... ..x..o | % | % | .... X... xoxoXx',
        rim: 'x.x.x..',
        brush: 'xoxoxoo',
      },
    },
    {
      name: 'biting her tail',
      chords: 'Em7 | F#m7 | Gmaj7 | A | Bm | A/C# | G/D | F#m7',
      lines: {
        ...LAYERS,
        bell: `B5:2! G5 E5 B5! G5 E5 B5! | A5:2 F#5 C#6! A5 F#5 C#6! A5 | G5:2 D6! B5 G5 D6! B5 G5 | E6:2! C#6 A5 E6! C#6 A5 E6! |
          D6:2 B5 F#6! D6 B5 F#6! D6 | E6:2! C#6 A5 E6! C#6 A5 E5 | D6:2! B5 G5 D6! B5 G5 D5 | C#6:2! A5 F#5 E5 C#5 A4 r`,
        glass: 'r:14 | % | % | % | B4:14 | C#5:14 | D5:14 | E5:8 F#5:4 r:2',
        harp: 'chord:4 r chord? r:2',
        bass: `root:14! | % | % | % | ${PULSE} | % | % | %`,
        kick: 'X...... | % | % | % | X.x.X.. | % | % | X.x.Xxx',
        lowTom: 'x.o.x.o',
        highTom: '.o...x. | .o.o.xx',
        snare: '. | . | . | . | o.o.o.. | o.o.xoo | xoxoxoo | xoxo xoxo xxxxXX',
      },
    },
  ],
});

// Frozen Drift: G lydian in six-eight. Bells and rubbed glass hang in a long room over a slow pulse.

import { defineTrack } from '@lostgame/pipeline/sound';
import { brush, cymbalRoll, hat, kick, lowTom, rim } from '../drums';
import { bass, celesta, choir, flute, glassHarp, harp, icicle } from '../instruments';
import { HOME_KEY } from './theme';

const CHORDS = 'Gmaj7 | Gmaj7 | A/G | A/G | F#m7 | Bm7 | Em7 | A';
const OPENING = `
  D5:2 G5 A5 D6:6! | E6:4 D6:2 B5:6 | C#6:6 B5:2 A5 E5 | A5:12 |
  C#5:2 F#5 A5 C#6:6! | D6:4 C#6:2 F#5:6`;
const VOICES = 'chord:12 | -:12 | chord:12 | -:12 | chord:12 | % | % | %';
const FROST = '1:2! 3 2 4! 3 5';

export default defineTrack({
  tempo: 104,
  barSteps: 12,
  key: HOME_KEY,
  ending: 'loop',
  room: 3.6,
  parts: {
    bell: { instrument: celesta, level: -1, pan: -0.25, reverb: 0.4, echo: 0.3 },
    glass: { instrument: glassHarp, level: -0.5, pan: 0.15, reverb: 0.35, echo: 0.15 },
    flute: { instrument: flute, level: -5, pan: -0.4, reverb: 0.4 },
    ice: { instrument: icicle, level: -7, pan: 0.55, floor: 'B4', reverb: 0.35, echo: 0.45 },
    harp: { instrument: harp, level: -7, pan: -0.45, floor: 'F#3', reverb: 0.3 },
    choir: { instrument: choir, level: -7.5, pan: 0.2, floor: 'F#3', reverb: 0.5 },
    bass: { instrument: bass, level: -4, floor: 'A1' },
    kick: { drum: kick, level: -8.5 },
    rim: { drum: rim, level: -15, pan: -0.3, reverb: 0.6, echo: 0.4 },
    brush: { drum: brush, level: -12, pan: 0.25, reverb: 0.5 },
    tom: { drum: lowTom, level: -10, pan: 0.35, reverb: 0.5 },
    hat: { drum: hat, level: -19, pan: 0.45, echo: 0.3 },
    wind: { drum: cymbalRoll, level: -16, pan: -0.5, reverb: 0.6 },
  },
  layers: ['ice', 'flute', 'choir'],
  sections: [
    {
      name: 'A',
      chords: CHORDS,
      dynamics: 0.92,
      lines: {
        bell: `${OPENING} | G5:4 F#5:2 B5:4 G5:2 | E5:12`,
        harp: FROST,
        ice: 'r:2 3? 2? r 4? 3? | % | % | r:4 5:2 4 3 2',
        choir: VOICES,
        flute: 'B4:12 | -:6 D5 | A4:12 | E4:12 | F#4:6 A4 | B4:12 | G4:6 B4 | A4:12',
        bass: 'root:10 root:2? | root:6 fifth',
        kick: 'x.. ..o | x.. ...',
        rim: '. | .x',
        hat: '..o x.o',
        wind: '. | . | . | . | . | . | . | .x. ...',
      },
    },
    {
      name: 'A, on glass',
      chords: CHORDS,
      lines: {
        glass: `${OPENING} | G5:4 A5:2 B5:4 D6:2 | C#6:12`,
        flute: 'B4:12 | B4:6 D5 | E5:6 C#5 | r:2 A4 B4 C#5 E5 C#5 | A4:12 | B4:6 D5 | B4:6 E5 | E5:4 C#5:2 A4:6',
        ice: '1:2! 2 3 4 3 2',
        harp: '1:6 3 | 2:6 4',
        choir: VOICES,
        bass: 'root:6 r:4 root:2 | root:4 fifth:2 root:4 fifth:2',
        kick: 'X.. ..x | x.o ...',
        brush: '.x | % | % | ... x.o | .x | % | % | ...... x.o.oo',
        hat: 'x.o.o. x.o.oo',
      },
    },
    {
      name: 'B',
      chords: 'Bm7 | Bm7 | Gmaj7 | D/F# | Em7 | F#m7 | Gmaj7 | Asus4 A',
      dynamics: [0.95, 1.15],
      lines: {
        glass: `F#5:8 E5:2 D5 | C#5:4 D5:2 B4:6 | B4:2 D5 F#5 A5:6 | F#5:12 |
          G5:8 F#5:2 E5 | E5:4 F#5:2 A5:6 | B5:6 A5:2 B5 D6 | E6:6! C#6`,
        bell: 'r:12 | r:6 F#6:2? D6? B5? | r:12 | r:4 A5:2? D6? E6? A6? | r:12 | % | % | %',
        flute: 'D4:12 | F#4:12 | D4:6 B4 | A4:6 D5 | B4:12 | C#5:12 | D5:6 F#5 | A5:6 E5',
        harp: '1:1! 2 3 4 5 6 7! 6 5 4 3 2',
        choir: 'chord:12 | -:12 | chord:12 | % | % | % | % | chord:6 chord',
        ice: 'r:2 4? 3? 5 3? 2?',
        bass: 'root:4! root:2 fifth:4 root:2',
        kick: 'X.x ..o',
        brush: '.x | % | % | ... x.o | .x | % | % | ...... xoo...',
        tom: '. | . | . | ... .ox | . | . | . | ...... ...oxX',
        hat: 'xoxoxo Xoxoxo',
        wind: '. | . | . | . | . | . | . | .x. ...',
      },
    },
    {
      name: 'aurora',
      chords: 'Cadd9 | Cadd9 | G/B | G/B | Cadd9 | Cadd9 | Dsus2 | D',
      dynamics: [0.9, 0.85],
      lines: {
        bell: 'G4:4 C5 D5 | G5:12! | A5:8 G5:4 | D5:12 | G5:4 C6 D6 | G6:12 | A6:8? E6:4 | F#6:6? A5',
        flute: 'G4:12 | -:6 E4 | D4:12 | G4:6 B4 | E5:12 | B4:6 G4 | A4:12 | F#4:12',
        ice: '5:3? 3? 4? 2? | r:3 1 2 3',
        choir: 'chord:12 | -:12 | chord:12 | -:12 | chord:12 | -:12 | chord:12 | chord:12',
        harp: '1:4 2? 3?',
        bass: 'root:12 | -:12 | root:12 | -:12 | root:12 | -:12 | root:12 | root:6 F#2',
        kick: 'x | . | x | . | x | . | x.. ..o | x.. o.o',
        rim: '. | .x',
      },
    },
  ],
});

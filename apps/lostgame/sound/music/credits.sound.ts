// The credits: the band off duty, swinging the theme in C with a chorus for the piano.

import { defineTrack } from '@lostgame/pipeline/sound';
import { brush, hat, kick, rim } from '../drums';
import { bass, celesta, flute, guitar, horn, marimba, piano } from '../instruments';
import { HOME_KEY, THEME_A, THEME_B } from './theme';

const CHORDS = 'D6 | Gmaj7 | Em7 | Asus4 A7 | F#m7 | G6 | Em7 A7 | D6';
const COMPING = 'chord:5 r:1 chord:2? r:2 chord:4? r:2 | r:2 chord:4 r:2 chord:6 r:2';
const WALK = `D2:4 F#2 A2 F#2 | G2:4 D2 B1 D2 | E2:4 G2 B2 G2 | A2:4 E2 A1 G2 |
  F#2:4 C#2 E2 F#2 | G2:4 B2 G2 F#2 | E2:4 B1 A1 C#2`;
const RIDE = 'x.Xo x.Xo';
const BRUSH = '..x. ..x. | % | % | ..x. .oxo';

export default defineTrack({
  tempo: 112,
  swing: 0.28,
  key: HOME_KEY,
  transpose: -2,
  ending: 'loop',
  room: 1.6,
  echoSteps: 4,
  parts: {
    bell: { instrument: celesta, level: -1, pan: -0.25, reverb: 0.3, echo: 0.12 },
    flute: { instrument: flute, level: -0.5, pan: -0.15, reverb: 0.28, echo: 0.1 },
    solo: { instrument: piano, level: -0.5, reverb: 0.25, echo: 0.12 },
    horn: { instrument: horn, level: -6, pan: 0.45, reverb: 0.3 },
    marimba: { instrument: marimba, level: -8, pan: -0.5, floor: 'D4', reverb: 0.25 },
    piano: { instrument: piano, level: -6, pan: -0.25, floor: 'G3', reverb: 0.2 },
    guitar: { instrument: guitar, level: -8, pan: 0.4, floor: 'F#3', reverb: 0.15 },
    bass: { instrument: bass, level: -3, floor: 'B1' },
    kick: { drum: kick, level: -10 },
    brush: { drum: brush, level: -11, pan: 0.25, reverb: 0.2 },
    rim: { drum: rim, level: -15, pan: -0.3, reverb: 0.25 },
    hat: { drum: hat, level: -17, pan: 0.45, reverb: 0.15 },
  },
  sections: [
    {
      name: 'A',
      chords: CHORDS,
      dynamics: 0.95,
      lines: {
        bell: THEME_A.tune,
        piano: COMPING,
        bass: 'root:6 root:2? fifth:8 | % | % | root:8 A1:4 G2 | root:6 root:2? fifth:8 | % | root:8 root | D2:4 A1 D2 C#2',
        kick: 'x..o ....',
        brush: BRUSH,
        hat: RIDE,
      },
    },
    {
      name: 'B',
      chords: THEME_B.chords,
      lines: {
        flute: THEME_B.tune,
        horn: THEME_B.counter,
        piano: COMPING,
        marimba: 'r:16 | r:8 1:2 2 3 4',
        bass: 'B1:4 D2 F#2 B2 | F#2:4 E2 C#2 F#2 | G2:4 D2 B1 G2 | F#2:4 A2 D2 F#2 | E2:4 G2 E2 D2 | B1:4 D2 F#2 B1 | C2:4 E2 G2 E2 | A2:4 E2 A1 C#2',
        kick: 'x... x..o',
        brush: BRUSH,
        hat: RIDE,
      },
    },
    {
      name: 'chorus',
      chords: CHORDS,
      dynamics: 1.05,
      lines: {
        solo: `r:2 A4 D5 E5 A5:4! F#5:2 A5 | B5:2! A5 F#5 D5 r B4 D5 F#5 | G5:2! F#5 E5 D5 B4 D5:4 E5:2 | -:4 r:2 D5 E5 G5 F#5 E5 |
          C#5:2 E5 F#5 A5:6! F#5:2 A5 | B5:2 D6! B5 A5 G5 E5:4 D5:2 | E5:2 G5 B5:4! A5:2 G5 E5 C#5 | D5:8 r:2 B4? A4? F#4?`,
        horn: 'F#4:12 r:4 | D4:12 r:4 | G4:8 E4 | D4:8 C#4 | E4:12 r:4 | D4:8 B3 | D4:8 C#4 | D4:8 r',
        guitar: 'chord:2? r chord r chord? r chord chord?',
        bass: `${WALK} | D2:4 B1 A1 C#2`,
        kick: 'x..o x...',
        brush: BRUSH,
        rim: '.... ..x. | ...x ....',
        hat: RIDE,
      },
    },
  ],
});

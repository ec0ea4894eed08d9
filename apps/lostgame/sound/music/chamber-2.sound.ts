// The Frozen Drift's chambers: a slow waltz in G lydian for a music box, with rubbed glass in the middle.

import { defineTrack } from '@lostgame/pipeline/sound';
import { kick, rim, softBrush } from '../drums';
import { bass, celesta, choir, flute, glassHarp, harp, icicle } from '../instruments';
import { HOME_KEY } from './theme';

/** Every four bars of chords fit these lines. */
const LAYERS = {
  ice: 'r:2 B4 r D5? r F#5? | r:2 A4 r C#5? E5 A5?',
  flute: 'r:2 D4 B4:8 | A4:8 E4:4 | F#4:4 B4 D5 | C#5:4 A4:6 r:2',
  choir: 'B3+D4:12 | A3+E4:12 | B3+D4:12 | A3+E4:10 r:2',
};
const WALTZ = 'r:4 chord? chord? | r:2 1 2 3 4 3?';

export default defineTrack({
  tempo: 94,
  barSteps: 12,
  key: HOME_KEY,
  ending: 'loop',
  room: 3.2,
  echoSteps: 4,
  parts: {
    bell: { instrument: celesta, level: -1, pan: -0.2, reverb: 0.35, echo: 0.2 },
    glass: { instrument: glassHarp, level: -1.5, pan: 0.15, reverb: 0.35 },
    harp: { instrument: harp, level: -5, pan: 0.4, floor: 'F#3', reverb: 0.3 },
    ice: { instrument: icicle, level: -8.5, pan: 0.55, reverb: 0.35, echo: 0.3 },
    flute: { instrument: flute, level: -6.5, pan: -0.45, reverb: 0.4 },
    choir: { instrument: choir, level: -8.5, pan: 0.1, reverb: 0.5 },
    bass: { instrument: bass, level: -4, floor: 'A1' },
    kick: { drum: kick, level: -11 },
    rim: { drum: rim, level: -15, pan: -0.1, reverb: 0.6, echo: 0.3 },
    brush: { drum: softBrush, level: -17, pan: 0.25, reverb: 0.4 },
  },
  layers: ['ice', 'flute', 'choir'],
  sections: [
    {
      name: 'A',
      chords: 'Gmaj7 | A/G | Gmaj7 | A/G | Em7 | F#m7 | Bm7 | A',
      lines: {
        ...LAYERS,
        bell: `D5:4 G5 A5 | E5:12 | D5:2 G5 A5 D6:6 | E6:4 C#6 A5 |
          B5:6 G5:2 E5:4 | A5:6 F#5:2 C#5:4 | D5:4 F#5 B5 | A5:12`,
        harp: WALTZ,
        bass: 'root:10 r:2',
        kick: 'x | .',
        rim: 'X | . | . | .',
        brush: '.xo',
      },
    },
    {
      name: 'B',
      chords: 'Bm7 | F#m7 | Gmaj7 | A | Bm7 | A/C# | D6 | F#m7',
      lines: {
        ...LAYERS,
        glass: `F#5:8 D5:4 | E5:8 C#5:4 | B4:4 D5 F#5 | E5:10 r:2 |
          F#5:6 A5:2 B5:4 | A5:8 E5:4 | F#5:4 E5 D5 | C#5:10 r:2`,
        bell: 'r:12 | % | % | r:4 A5:2? C#6? E6:4?',
        harp: '1:2 2? 3? 4 3? 2?',
        bass: 'root:8 fifth:4?',
        kick: 'x.. | x.o',
        rim: '. | .x.',
        brush: '..x.xo',
      },
    },
    {
      name: 'A, thinning out',
      chords: 'Gmaj7 | A/G | Bm7 | F#m7 | Em7 | A | Gmaj7 | A/G',
      lines: {
        ...LAYERS,
        bell: `D5:2 G5 A5 D6:6 | E6:4 C#6:2 A5:6 | B5:4 F#5 D5 | E5:12 |
          r:4 G5 B5 | C#6:6 B5:2 A5:4 | B5:12? | r:12`,
        glass: 'r:12 | % | % | % | % | % | r:4 D5? F#5? | E5:10? r:2',
        harp: WALTZ,
        bass: 'root:10 r:2',
        kick: 'x | .',
        rim: '. | . | . | ..x',
        brush: '.xo | % | % | % | .o. | % | % | %',
      },
    },
  ],
});

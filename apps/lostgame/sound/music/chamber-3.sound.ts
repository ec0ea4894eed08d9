// The Ember Core's chambers: the forge at rest, in B minor. A low horn broods over a ticking pulse and a far anvil.

import { defineTrack } from '@lostgame/pipeline/sound';
import { anvil, kick, lowTom, rim, softBrush } from '../drums';
import { bass, choir, guitar, horn, marimba, piano, reed, spark } from '../instruments';
import { HOME_KEY } from './theme';

/** Every four bars of chords fit these lines. */
const LAYERS = {
  spark: 'r:1 F#4? B4 r F#4? B4 r F#4? E5 r B4? F#4 r B4? F#4? r',
  marimba:
    'r:2 D5:1 D5? F#5:2 D5:4 B4:2 D5:4 | r:2 B4:1 B4? E5:2 G5:4 E5:2 B4:4 | r:2 G4:1 G4? B4:2 E5:4 G5:2 E5:4 | F#5:3 E5 C#5:4 F#4:2? C#5:4?',
  choir: 'B3+D4:16 | B3+G4:16 | G3+E4:16 | F#3+C#4:14 r:2',
};

export default defineTrack({
  tempo: 82,
  key: HOME_KEY,
  ending: 'loop',
  room: 2.4,
  parts: {
    horn: { instrument: horn, level: 0, pan: 0.1, reverb: 0.3, echo: 0.12 },
    reed: { instrument: reed, level: -1.5, pan: -0.15, reverb: 0.3, echo: 0.16 },
    guitar: { instrument: guitar, level: -6, pan: -0.4, floor: 'E3', reverb: 0.2, echo: 0.2 },
    piano: { instrument: piano, level: -7, pan: 0.35, floor: 'F#3', reverb: 0.3 },
    spark: { instrument: spark, level: -9.5, pan: -0.55, reverb: 0.2, echo: 0.3 },
    marimba: { instrument: marimba, level: -6, pan: 0.5, reverb: 0.3 },
    choir: { instrument: choir, level: -8, pan: -0.2, reverb: 0.45 },
    bass: { instrument: bass, level: -2.5, floor: 'G1' },
    kick: { drum: kick, level: -8.5 },
    tom: { drum: lowTom, level: -12, pan: 0.35, reverb: 0.35 },
    rim: { drum: rim, level: -17, pan: -0.3, reverb: 0.25 },
    brush: { drum: softBrush, level: -16, pan: 0.3, reverb: 0.2 },
    anvil: { drum: anvil, level: -18, pan: -0.5, reverb: 0.8, echo: 0.3 },
  },
  layers: ['spark', 'marimba', 'choir'],
  sections: [
    {
      name: 'A',
      chords: 'Bm | G | Em7 | F#sus4 F# | Bm | Em7 | Cmaj7 | F#sus4 F#',
      lines: {
        ...LAYERS,
        horn: `r:2 F#3 B3 C#4 F#4:8 | G4:4 F#4:2 D4:6 r:4 | r:4 E4:3 F#4 G4:2 B4:4 | F#4:12 r:4 |
          r:2 F#4 B4 C#5 F#5:8 | E5:4 D5:2 B4:6 r:4 | r:4 G4:3 B4 G4:2 E4:4 | F#4:12 r:4`,
        guitar: '1:3 2? 3:2 r 2? 3:4?',
        bass: 'root:3! root? root:6 r:2 root?',
        kick: 'x..o .... .... ....',
        rim: '..o. ..x.',
        tom: '. | .... .... .... o.x.',
        anvil: '. | .x',
      },
    },
    {
      name: 'B',
      chords: 'Gmaj7 | Em7 | Cmaj7 | F#m7 | Bm/D | G | Em6 | F#sus4 F#',
      lines: {
        ...LAYERS,
        reed: `B4:6 D5:2 F#5:6 r:2 | E5:3 D5 B4:6 r:4 | G4:6 B4:2 E5:6 r:2 | C#5:3 B4 A4:6 r:4 |
          B4:6 D5:2 F#5:4 A5 | G5:3 F#5 D5:6 B4:4 | E5:6 D5:2 C#5:4 B4 | C#5:8 A#4:4 r`,
        piano: 'chord:6 chord:4? r:6',
        bass: 'root:3! root? fifth:2 root:3 root? octave:2?',
        kick: 'x..o .... x... ..o.',
        brush: 'o.xo o.xo',
        tom: '. | . | . | .... .... ..o. o.xo',
        anvil: '.x | .',
      },
    },
  ],
});

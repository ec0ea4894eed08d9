// The Lantern Galleries' chambers: a lazy shuffle for electric piano and guitar. Every phrase leaves room to think.

import { defineTrack } from '@lostgame/pipeline/sound';
import { kick, rim, softBrush } from '../drums';
import { bass, flute, guitar, horn, marimba, piano, strings } from '../instruments';
import { HOME_KEY } from './theme';

/** Every four bars of chords fit these lines. */
const LAYERS = {
  marimba: 'r:2 A4 r D5? r A4? B4 r | r:2 A4 r E5? r B4? A4 E4?',
  horn: 'r:2 F#4:6 A4:8 | B4:8 G4:4 E4 | D4:10 E4:2 F#4 D4 | E4:8 C#4:6 r:2',
  strings: 'A3+F#4:16 | B3+G4:16 | B3+D4:16 | A3+E4:14 r:2',
};

export default defineTrack({
  tempo: 84,
  swing: 0.25,
  key: HOME_KEY,
  ending: 'loop',
  room: 1.6,
  echoSteps: 4,
  parts: {
    piano: { instrument: piano, level: 0, pan: 0.15, floor: 'A3', reverb: 0.25, echo: 0.14 },
    flute: { instrument: flute, level: -1, pan: -0.15, reverb: 0.3, echo: 0.12 },
    guitar: { instrument: guitar, level: -5.5, pan: -0.35, floor: 'F#3', reverb: 0.2 },
    marimba: { instrument: marimba, level: -6, pan: 0.5, reverb: 0.25 },
    horn: { instrument: horn, level: -6, pan: -0.45, reverb: 0.3 },
    strings: { instrument: strings, level: -9, pan: 0.3, reverb: 0.35 },
    bass: { instrument: bass, level: -3, floor: 'A1' },
    kick: { drum: kick, level: -10 },
    rim: { drum: rim, level: -14, pan: -0.1, reverb: 0.3 },
    brush: { drum: softBrush, level: -15, pan: 0.35, reverb: 0.15 },
  },
  layers: ['marimba', 'horn', 'strings'],
  sections: [
    {
      name: 'A',
      chords: 'D | Gmaj7 | Bm7 | A | D/F# | Em7 | G | Asus4 A',
      lines: {
        ...LAYERS,
        piano: `r:4 A4:2 D5 E5 A5:6 | B5:4 A5:2 F#5:6 r:4 | r:4 F#5:2 E5 D5 B4:4 D5:2 | C#5+E5:8 r:4 C#5:2? B4? |
          r:4 A4:2 D5 E5 A5:6 | G5:4 F#5:2 E5:6 r:2 B4 | D5:4 E5:2 G5:4 F#5:2 D5:4 | E5:8 r:8`,
        guitar: '1:2 3? 2 3? r 2? 3 2?',
        bass: 'root:6 root:2? fifth:6 r:2 | root:6 fifth:2? root:6 r:2',
        kick: 'o... .... | x..o ....',
        rim: '.... x... | .... x... | % | %',
        brush: '..xo o.xo',
      },
    },
    {
      name: 'B',
      chords: 'Bm7 | Em7 | G | F#m7 | Bm7 | Gmaj7 | Em7 | Asus4 A',
      lines: {
        ...LAYERS,
        flute: `F#5:6 D5:2 B4:4 r:2 D5 | E5:4 G5:2 B5:6 A5:2 G5 | G5:6 E5:2 D5:4 F#5 | E5:4 C#5:2 A4:6 r:4 |
          r:2 F#4 B4 C#5 F#5:8 | G5:4 F#5:2 D5:6 r:4 | B4:4 D5:2 E5:4 G5:2 F#5 D5 | E5:10 r:6`,
        piano: 'chord:4? r:2 chord:4? r:6',
        guitar: 'r:4 chord:2? r:6 chord:2? 3?',
        bass: 'root:4 third fifth third? | root:6 root:2? fifth:4 root',
        kick: 'x..o x...',
        rim: '..x. ..x. | ..x. ..xo',
        brush: '..xo o.xo',
      },
    },
  ],
});

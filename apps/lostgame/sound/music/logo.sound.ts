// The logo: the motif, whole, in seven seconds.

import { defineTrack } from '@lostgame/pipeline/sound';
import { crash, cymbalRoll } from '../drums';
import { bass, celesta, flute, harp, horn, strings, timpani } from '../instruments';
import { HOME_KEY } from './theme';

export default defineTrack({
  tempo: 120,
  key: HOME_KEY,
  ending: 1,
  room: 2.4,
  parts: {
    bell: { instrument: celesta, level: 0, pan: -0.25, reverb: 0.35, echo: 0.25 },
    flute: { instrument: flute, level: -2.5, pan: -0.15, reverb: 0.35 },
    horn: { instrument: horn, level: -5, pan: 0.45, reverb: 0.3 },
    harp: { instrument: harp, level: -6, pan: -0.45, floor: 'A3', reverb: 0.3 },
    strings: { instrument: strings, level: -6, pan: -0.3, floor: 'F#3', reverb: 0.4 },
    bass: { instrument: bass, level: -4, floor: 'A1' },
    timpani: { instrument: timpani, level: -5, pan: 0.2, reverb: 0.3 },
    roll: { drum: cymbalRoll, level: -14, pan: -0.4, reverb: 0.3 },
    crash: { drum: crash, level: -13, pan: -0.4, reverb: 0.3 },
  },
  sections: [
    {
      name: 'motif',
      chords: 'Dsus2 | Gmaj7 Asus4 | Dadd9',
      dynamics: [0.85, 1.1],
      lines: {
        bell: 'A4:2 D5 E5 A5:10! | B5:4 A5:2 F#5:6 E5:4 | D5+D6:16',
        flute: 'r:16 | B5:4 A5:2 F#5:6 E5:4 | A5:12 r:4',
        horn: 'r:8 D4 | B3:8 D4:4 E4 | F#4:12 r:4',
        harp: 'r:8 1:2 2 3 4 | 1:2 2 3 4 1 2 3 4 | 1:1 2 3 4 5 6 7 8:9',
        strings: 'chord:16 | chord:8 chord | chord:13 r:3',
        bass: 'root:16 | root:8 root | root:13 r:3',
        timpani: 'D2:16? | r:12 A2:1? A2? A2? A2 | D2:16!',
        roll: '. | ...x .... | .',
        crash: '. | . | x',
      },
    },
  ],
});

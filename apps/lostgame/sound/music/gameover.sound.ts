// Game over: the motif in D minor. It climbs as ever, and this time sinks all the way down.

import { defineTrack } from '@lostgame/pipeline/sound';
import { bass, celesta, choir, flute, harp, horn, timpani } from '../instruments';

export default defineTrack({
  tempo: 92,
  key: 'D E F G A Bb C',
  ending: 1.4,
  room: 3,
  parts: {
    flute: { instrument: flute, level: 0, pan: -0.15, reverb: 0.4, echo: 0.2 },
    horn: { instrument: horn, level: -5, pan: 0.45, reverb: 0.35 },
    bell: { instrument: celesta, level: -8, pan: -0.25, reverb: 0.5, echo: 0.35 },
    harp: { instrument: harp, level: -7, pan: -0.45, floor: 'D3', reverb: 0.35 },
    choir: { instrument: choir, level: -6, pan: 0.2, floor: 'F3', reverb: 0.45 },
    bass: { instrument: bass, level: -4.5, floor: 'G1' },
    timpani: { instrument: timpani, level: -5, pan: 0.2, reverb: 0.4 },
  },
  sections: [
    {
      name: 'lament',
      chords: 'Dm | Gm7 A | Dm',
      dynamics: [1.05, 0.7],
      lines: {
        flute: 'A4:2 D5 E5 A5:10! | Bb5:4! A5:2 F5 E5:6 C#5:2 | D5:12 r:4',
        horn: 'F4:8 r:2 F4 E4 D4 | D4:8 C#4:4 G4 | F4:4 E4:2 D4:8 r:2',
        bell: 'r:16 | % | r:4 A5:2 F5 E5 D5:6',
        harp: '1:2 2 3 4 5 4 3 2 | 5:2 4 3 2 4 3 2 1 | 3:4 2 1:8',
        choir: 'chord:16 | chord:8 chord | chord:14 r:2',
        bass: 'root:16 | root:8 root | root:16',
        timpani: 'D2:16! | r:12 A2:2? A2? | D2:16',
      },
    },
  ],
});

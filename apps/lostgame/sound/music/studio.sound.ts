// The studio's sting, in G. The lamp lights on the second bar, a second and a half in, at the top of the motif.

import { defineTrack } from '@lostgame/pipeline/sound';
import { cymbalRoll, kick, rim } from '../drums';
import { bass, celesta, choir, guitar, marimba, piano } from '../instruments';

export default defineTrack({
  tempo: 160,
  key: 'G A B C D E F#',
  ending: 0.5,
  room: 2,
  parts: {
    marimba: { instrument: marimba, level: -2, pan: -0.5, reverb: 0.3 },
    bell: { instrument: celesta, level: 0, pan: -0.25, reverb: 0.35, echo: 0.25 },
    guitar: { instrument: guitar, level: -6, pan: 0.4, floor: 'G3', reverb: 0.25 },
    piano: { instrument: piano, level: -4, pan: -0.25, floor: 'G3', reverb: 0.3 },
    choir: { instrument: choir, level: -7, pan: 0.2, floor: 'G3', reverb: 0.4 },
    bass: { instrument: bass, level: -4, floor: 'G1' },
    flint: { drum: rim, level: -12, pan: 0.4, reverb: 0.4 },
    kick: { drum: kick, level: -7 },
    roll: { drum: cymbalRoll, level: -14, pan: -0.4, reverb: 0.3 },
  },
  sections: [
    {
      name: 'lamp',
      chords: 'Dsus4 | Cadd9 | Gadd9',
      lines: {
        marimba: 'r:10 D5:2 G5 A5! | D5:16 | G4:16',
        bell: 'r:16 | D6:8! E6:4 D6 | B5:16',
        guitar: '1:4? 2? 3:8? | 1:1 2 3 4 5:12 | 1:1 2 3 4 5:12',
        piano: 'r:16 | chord:16! | chord:16',
        choir: 'chord:16? | chord:16 | chord:12 r:4',
        bass: 'root:16? | root:16! | root:14 r:2',
        flint: 'x.o. .xo. .... .... | . | .',
        kick: '. | X | o',
        roll: '...x .... .... .... | . | .',
      },
    },
  ],
});

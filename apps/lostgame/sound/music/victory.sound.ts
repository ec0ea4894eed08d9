// Victory: the motif as a fanfare, then a few quiet bars to count the score by.

import { defineTrack } from '@lostgame/pipeline/sound';
import { crash, kick, shaker, snare } from '../drums';
import { bass, brass, celesta, harp, horn, strings, timpani } from '../instruments';
import { HOME_KEY } from './theme';

export default defineTrack({
  tempo: 144,
  key: HOME_KEY,
  ending: 1.2,
  room: 2,
  parts: {
    brass: { instrument: brass, level: 1, reverb: 0.3, echo: 0.12 },
    horns: { instrument: horn, level: -3, pan: 0.35, floor: 'A3', reverb: 0.3 },
    bell: { instrument: celesta, level: -2.5, pan: -0.25, reverb: 0.35, echo: 0.25 },
    harp: { instrument: harp, level: -6, pan: -0.45, floor: 'A3', reverb: 0.3 },
    strings: { instrument: strings, level: -8, pan: -0.3, floor: 'A3', reverb: 0.4 },
    bass: { instrument: bass, level: -4, floor: 'A1' },
    timpani: { instrument: timpani, level: -5, pan: 0.2, reverb: 0.3 },
    kick: { drum: kick, level: -8 },
    snare: { drum: snare, level: -8, reverb: 0.3 },
    shaker: { drum: shaker, level: -19, pan: 0.55 },
    crash: { drum: crash, level: -9, pan: -0.4, reverb: 0.2 },
  },
  sections: [
    {
      name: 'fanfare',
      chords: 'D | G D | Bb C | D',
      lines: {
        brass: 'A4:2 D5 E5 A5:6! A5:1 A5 A5:2 | B5:4! A5:2 F#5:6 D5:2 E5 | F5:3! D5 Bb5:2 G5:3! E5 C6:2 | D6:14! r:2',
        horns:
          'chord:4! r:2 chord:6 chord:1 chord chord:2 | chord:6! r:2 chord:8 | chord:3! chord chord:2 chord:3! chord chord:2 | chord:16!',
        harp: 'r:16 | % | % | 1:1 2 3 4 5 6 7 8 9:8',
        bass: 'root:6 root root:4 | root:8 root | root:3 root root:2 root:3 root root:2 | root:16',
        timpani: 'D3:6! A2 A2:4 | G2:8 D3 | Bb2:8 C3:4 C3:2 C3 | D3:16!',
        kick: 'X..x ..x. | X... x... | X..x ..x. X..x ..x. | X',
        snare: '.... ..x. .... xox. | x... .oo. x... x.oo | x.ox .ox. xoxo xxXX | X',
        crash: 'x | . | . | X',
      },
    },
    {
      name: 'tally',
      chords: 'Gmaj7 | D/F# | Em7 Asus4 | Dadd9',
      dynamics: [0.95, 0.8],
      lines: {
        bell: 'B5:4 A5:2 F#5:10 | A4:2 D5 E5 A5:10 | G5:4 F#5:2 D5 E5:8 | D5+D6:16?',
        harp: '1:2 2 3 4 5 4 3 2 | % | % | 1:2 2 3 4 5:8',
        strings: 'chord:16 | % | chord:8 chord | chord:16',
        bass: 'root:16? | % | root:8? root? | root:16?',
        shaker: 'oxox oxox | % | % | o',
      },
    },
  ],
});

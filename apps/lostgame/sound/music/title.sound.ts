// The title and the map: the whole theme, first on a lone bell, at last with the full band.

import { defineTrack } from '@lostgame/pipeline/sound';
import { brush, crash, cymbalRoll, kick, lowTom, shaker } from '../drums';
import { bass, celesta, flute, harp, horn, strings } from '../instruments';
import { HOME_KEY, THEME_A, THEME_B } from './theme';

const RIPPLE = '1:2! 2 3 4 5! 4 3 2';

export default defineTrack({
  tempo: 98,
  key: HOME_KEY,
  ending: 'loop',
  room: 2.4,
  parts: {
    bell: { instrument: celesta, level: -1.5, pan: -0.25, reverb: 0.35, echo: 0.25 },
    flute: { instrument: flute, level: 0, pan: -0.15, reverb: 0.3, echo: 0.14 },
    horn: { instrument: horn, level: -5, pan: 0.45, reverb: 0.3 },
    harp: { instrument: harp, level: -6, pan: -0.45, floor: 'F#3', reverb: 0.3 },
    strings: { instrument: strings, level: -8, pan: -0.3, floor: 'F#3', reverb: 0.4 },
    bass: { instrument: bass, level: -4, floor: 'A1' },
    kick: { drum: kick, level: -9 },
    brush: { drum: brush, level: -12, pan: 0.25, reverb: 0.3 },
    tom: { drum: lowTom, level: -8, pan: 0.35, reverb: 0.3 },
    shaker: { drum: shaker, level: -18, pan: 0.55 },
    roll: { drum: cymbalRoll, level: -14, pan: -0.4, reverb: 0.3 },
    crash: { drum: crash, level: -12, pan: -0.4, reverb: 0.2 },
  },
  sections: [
    {
      name: 'A',
      chords: THEME_A.chords,
      dynamics: [0.85, 0.95],
      lines: {
        bell: THEME_A.tune,
        harp: RIPPLE,
        strings: 'chord:16 | % | % | chord:8 chord | chord:16 | % | chord:8 chord | chord:16',
        bass: 'root:16 | % | % | root:8 root | root:16 | % | root:8 root | root:8 D2:6 C#2:2',
        kick: '. | . | . | . | x... ..o. | % | % | x... x.o.',
        shaker: '. | . | . | . | .x.x .x.x | % | % | .x.x oxox',
      },
    },
    {
      name: 'B',
      chords: THEME_B.chords,
      dynamics: [0.8, 1.1],
      lines: {
        flute: THEME_B.tune,
        horn: THEME_B.counter,
        harp: '1:2! 3 2 4 3! 5 4 2',
        strings: 'chord:16 | % | % | % | % | % | % | chord:8 chord',
        bass: 'root:6 root:2? root:8 | % | % | % | root:6 fifth:2 root:8 | % | % | root:4 root root:2 root B1 C#2',
        kick: 'x..o .... | % | % | % | x..o x... | % | % | x.x. x...',
        brush: '.... x... | % | % | .... x..o | ..x. ..x. | % | % | .... x... x.oo x...',
        tom: '. | . | . | . | . | . | . | .... .... .... .oxX',
        shaker: 'oxox oxox',
        roll: '. | . | . | . | . | . | . | .x',
      },
    },
    {
      name: 'A, full',
      chords: THEME_A.chords,
      dynamics: 1.08,
      lines: {
        flute: THEME_A.tune,
        bell: 'r:8 D6:2? E6? F#6:4? | r:8 D6:2? B5? A5:4? | r:16 | r:8 A5:2? C#6? E6:4? | r:8 D6:2? E6? F#6:4? | r:16 | r:16 | r:4 A5:2 D6 E6 A6:6?',
        horn: THEME_A.counter,
        harp: '1:1! 2 3 4 5 4 3 2 1! 2 3 4 6 5 4 3',
        strings: 'chord:16 | % | % | chord:8 chord | chord:16 | % | chord:8 chord | chord:16',
        bass: 'root:6 root:2 fifth:4 root | % | % | root:6 root:2 root:4 G2 | root:6 root:2 A2:4 root | root:6 root:2 fifth:4 root | root:6 root:2 root:6 root:2 | root:12 fifth:4',
        kick: 'X..x x... | % | % | X..x x..o | X..x x... | % | % | X... ....',
        brush: '..x. ..x. | % | % | .... x... ..o. x.oo | ..x. ..x. | % | % | ..x. ....',
        shaker: 'xoXo xoXo xoXo xoXo',
        crash: 'x | . | . | . | o | . | . | .',
      },
    },
    {
      name: 'breath',
      chords: 'G/D | Gm6/D',
      dynamics: [0.9, 0.7],
      lines: {
        horn: 'D4:6 G4:2 B4:8 | Bb4:8 G4:4 E4',
        harp: RIPPLE,
        strings: 'chord:16',
        bass: 'root:16',
        shaker: '.x.x .x.x | .o.o ....',
      },
    },
  ],
});

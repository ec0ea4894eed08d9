// The ending: the theme remembered on a lone bell, its climb, and its answer in full, closing on a minor plagal sigh.

import { defineTrack } from '@lostgame/pipeline/sound';
import { crash, cymbalRoll, kick, snare } from '../drums';
import { bass, brass, celesta, choir, flute, harp, horn, strings, timpani } from '../instruments';
import { ANSWER, CLIMB, HOME_KEY, QUESTION } from './theme';

export default defineTrack({
  tempo: 96,
  key: HOME_KEY,
  ending: 2,
  room: 2.8,
  parts: {
    bell: { instrument: celesta, level: -3, pan: -0.25, reverb: 0.4, echo: 0.25 },
    flute: { instrument: flute, level: 0, pan: -0.15, reverb: 0.35, echo: 0.12 },
    brass: { instrument: brass, level: -2, octave: -1, reverb: 0.35 },
    horn: { instrument: horn, level: -4.5, pan: 0.45, reverb: 0.35 },
    harp: { instrument: harp, level: -7, pan: -0.45, floor: 'F#3', reverb: 0.3 },
    strings: { instrument: strings, level: -6, pan: -0.3, floor: 'F#4', reverb: 0.4 },
    choir: { instrument: choir, level: -9, pan: 0.2, floor: 'F#3', reverb: 0.4 },
    bass: { instrument: bass, level: -4.5, floor: 'A1' },
    timpani: { instrument: timpani, level: -6, pan: 0.2, floor: 'E2', reverb: 0.3 },
    kick: { drum: kick, level: -9 },
    snare: { drum: snare, level: -12, reverb: 0.4 },
    roll: { drum: cymbalRoll, level: -12, pan: -0.4, reverb: 0.3 },
    crash: { drum: crash, level: -10, pan: -0.4, reverb: 0.3 },
  },
  sections: [
    {
      name: 'memory',
      chords: QUESTION.chords,
      dynamics: 0.8,
      lines: {
        bell: QUESTION.tune,
        harp: '1:4 3 4 2',
        choir: 'chord:16 | % | % | chord:8 chord',
        bass: 'root:16? | % | % | root:8? root',
      },
    },
    {
      name: 'climb',
      chords: CLIMB.chords,
      dynamics: [0.7, 1.05],
      lines: {
        flute: CLIMB.tune,
        horn: CLIMB.counter,
        harp: '1:2 2 3 4 5 4 3 2',
        choir: 'chord:16 | % | % | chord:8 chord',
        bass: 'root:8 root | % | % | root:4 root root G2',
        timpani: 'r:16 | % | % | r:8 A2:1? A2? A2? A2? A2 A2 A2 A2',
        snare: '. | .... .... .... o.oo | x... o.oo x... o.oo | x.oo x.oo xoxo xxxx',
        roll: '. | . | . | .x',
      },
    },
    {
      name: 'home',
      chords: ANSWER.chords,
      dynamics: 1.1,
      lines: {
        flute: ANSWER.tune,
        brass: ANSWER.tune,
        horn: 'D4:16 | B3:8 D4 | B3:8 C#4 | A3:8 D4:4 F#4',
        harp: '1:1 2 3 4 5 4 3 2 1 2 3 4 6 5 4 3',
        strings: 'chord:16 | % | chord:8 chord | chord:16',
        bass: 'root:6 root:2 root:8',
        timpani: 'D3:16! | G2:16 | r:8 A2:4 A2 | D3:16!',
        kick: 'X..x x... | % | % | X',
        snare: '..x. ..x. | % | .... x... ..oo x.xx | .',
        crash: 'X | . | . | x',
      },
    },
    {
      name: 'farewell',
      chords: 'G/D Gm6/D | Dadd9',
      dynamics: [0.85, 0.7],
      lines: {
        bell: 'B5:4! A5:2 G5 Bb5:4! A5:2 G5 | A5:2 D6 E6 A6:10',
        horn: 'G4:8 E4 | F#4:16',
        harp: '1:2 2 3 4 1 2 3 4 | 1:1 2 3 4 5 6 7 8:9',
        choir: 'chord:8 chord | chord:16',
        bass: 'root:16',
      },
    },
  ],
});

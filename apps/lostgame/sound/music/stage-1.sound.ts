// Lantern Galleries: a walking tune for flute, squeeze-box and guitar, with a quiet cave in the minor.

import { defineTrack } from '@lostgame/pipeline/sound';
import { crash, highTom, kick, lowTom, rim, shaker, snare } from '../drums';
import { bass, flute, guitar, horn, marimba, reed, strings } from '../instruments';
import { HOME_KEY } from './theme';

const CHORDS = 'D | G D | Bm | Em7 A | D | C | G A | D';
const TUNE = `
  A4:2 D5 E5 A5:6! r:2 A5 | B5:4! A5:2 F#5:6 D5:2 E5 | F#5:3 F#5:1? E5:2 D5:4 B4:2 D5 F#5 | G5:3 F#5 D5:2 E5:6 r:2 |
  A4:2 D5 E5 A5:6! r:2 A5 | C6:4! B5:2 G5:6 E5:2 G5 | B5:3 A5 G5:2 E5:3 F#5 E5:2 | D5:10 r:6`;
const STRUM = '1:2 chord:1 chord? r:2 chord! 1 chord:1 chord? chord:2! chord?';
const WALK = `
  root:6! root:2 fifth:4 root:2 F#2 | root:6! root:2 root:4 C#2 | root:6! root:2 fifth:4 D2 | root:6! root:2 root:4 C#2 |
  root:6! root:2 fifth:4 root | root:6! root:2 fifth:4 E2 | root:6! root:2 root:4 C#2 | root:4! r:2 root A1 B1 C#2 E2`;
const OFFBEATS = 'r:2 3? r 2? r 3? 4? 2?';
const KICK = 'X..x x...';
const SHAKE = 'xoXo xoXo xoXo xoXo';

export default defineTrack({
  tempo: 126,
  key: HOME_KEY,
  ending: 'loop',
  room: 1.5,
  parts: {
    flute: { instrument: flute, level: 0, pan: -0.15, reverb: 0.25, echo: 0.14 },
    reed: { instrument: reed, level: -0.5, pan: 0.15, reverb: 0.22, echo: 0.12 },
    horn: { instrument: horn, level: -4.5, pan: 0.45, reverb: 0.3 },
    marimba: { instrument: marimba, level: -4.5, pan: -0.5, floor: 'D4', reverb: 0.25, echo: 0.18 },
    guitar: { instrument: guitar, level: -6, pan: 0.25, floor: 'F#3', reverb: 0.15 },
    strings: { instrument: strings, level: -9, pan: -0.3, floor: 'A3', reverb: 0.35 },
    bass: { instrument: bass, level: -3, floor: 'A1' },
    kick: { drum: kick, level: -6.5 },
    snare: { drum: snare, level: -9, reverb: 0.22 },
    rim: { drum: rim, level: -13, pan: -0.3, reverb: 0.3 },
    highTom: { drum: highTom, level: -8, pan: -0.4, reverb: 0.2 },
    lowTom: { drum: lowTom, level: -8, pan: 0.4, reverb: 0.2 },
    shaker: { drum: shaker, level: -16, pan: 0.55 },
    crash: { drum: crash, level: -12, pan: -0.4, reverb: 0.2 },
  },
  layers: ['marimba', 'horn', 'strings'],
  sections: [
    {
      name: 'setting out',
      chords: 'D | C G',
      dynamics: 0.92,
      lines: {
        marimba: 'D5:3! A4 D5:2 r F#5 E5 D5 | E5:3! C5 G4:2 B4 D5 B4 G4',
        guitar: STRUM,
        horn: 'F#4:8 A4 | G4:8 D4',
        strings: 'chord:16 | chord:8 chord',
        bass: 'root:6! root:2 fifth:4 root | root:6! root:2 root:4 A1',
        kick: KICK,
        rim: '..x. ..x. | .... x... ..x. x.xx',
        shaker: SHAKE,
        crash: 'o | .',
      },
    },
    {
      name: 'A',
      chords: CHORDS,
      dynamics: 0.95,
      lines: {
        flute: TUNE,
        marimba: `${OFFBEATS} | % | % | r:2 3? r 2? r A4 C#5 E5 | ${OFFBEATS} | % | % | r:4 A4:2 F#4:1 A4 D5:2 F#5 E5 C#5`,
        guitar: STRUM,
        horn: 'D4:16 | B3:8 A3 | B3:8 D4 | E4:8 C#4 | D4:8 F#4 | E4:16 | D4:8 C#4 | D4:16',
        strings: 'chord:16 | chord:8 chord | chord:16 | chord:8 chord | chord:16 | % | chord:8 chord | chord:16',
        bass: WALK,
        kick: KICK,
        rim: '..x. ..x. | .... x... .... x..o',
        snare: '. | . | . | . | . | . | . | .... .... ..o. xoxX',
        shaker: SHAKE,
      },
    },
    {
      name: 'A, with horn',
      chords: CHORDS,
      lines: {
        reed: TUNE,
        horn: `F#4:8 r:2 D4 E4 F#4 | G4:8 A4:4 F#4 | D4:8 F#4:4 D4 | B3:8 C#4:2 E4 A4 G4 |
          F#4:8 r:2 D4 E4 F#4 | E4:8 G4:4 C5 | D4:4 G4 C#4 G4 | F#4:6 A4:2 F#4 E4 D4:4`,
        marimba: OFFBEATS,
        guitar: STRUM,
        strings: 'chord:16 | chord:8 chord | chord:16 | chord:8 chord | chord:16 | % | chord:8 chord | chord:16',
        bass: WALK,
        kick: 'X..x x... | X..x x..o',
        snare:
          '..x. ..x. | .... x..o .... x... | ..x. ..x. | .... x... .o.. x.oo | ..x. ..x. | .... x..o .... x... | ..x. ..x. | .... x.xx .... ....',
        highTom: '. | . | . | . | . | . | . | .... .... Xxx. ....',
        lowTom: '. | . | . | . | . | . | . | .... .... ...x X.xx',
        shaker: SHAKE,
        crash: 'x | . | . | . | . | . | . | .',
      },
    },
    {
      name: 'B',
      chords: 'G | A | F#m7 | Bm | Em7 | F#m7 | G | Asus4 A',
      dynamics: [0.98, 1.12],
      lines: {
        flute: `D5:6 B4:2 D5:4 G5 | E5:6 C#5:2 E5:4 A5 | A5:6! F#5:2 E5:4 C#5 | D5:4 E5:2 F#5:10 |
          G5:6 F#5:2 E5:4 G5 | A5:6 F#5:2 E5:4 A5 | B5:6 A5:2 B5:4 D6 | D6:4! B5:2 A5:10`,
        horn: 'B3:8 G4 | A4:8 E4 | F#4:8 A4 | F#4:8 r:2 B3 D4 F#4 | B4:8 G4 | C#5:8 A4 | G4:8 D4:4 G4 | E4:8 C#4',
        guitar: '1:1! 2 3 4! 3 2 1! 2 3 4! 3 2 4! 3 2 3',
        strings: 'chord:16 | % | % | % | % | % | % | chord:8 chord',
        marimba: '1:2 3? 2? 4 r 3? 2? 3?',
        bass: 'root:3! root:1? r:2 root fifth:4 root:2 fifth | % | % | root:3! root:1? r:2 root B1 C#2 D2 F#2',
        kick: 'X..x .x..',
        snare: '..x. ..x. | % | % | .... x... .o.. x.oo | ..x. ..x. | % | % | .... x... xoxo ....',
        lowTom: '. | . | . | . | . | . | . | .... .... .... XxXx',
        shaker: SHAKE,
        crash: 'X | . | . | . | x | . | . | .',
      },
    },
    {
      name: 'cave',
      chords: 'Bm | G | Bm | G | Em7 | Em7 | C | Asus4',
      dynamics: [0.75, 1],
      lines: {
        marimba: `F#4:2! B4! C#5! F#5:4! F#5:2 F#5? F#5? | G5:4! F#5:2! D5:4! D5:2 D5? D5? | r:2 1 2 3 r 3 2 1 | % |
          r:2 1 2 3 4 3 2 1 | % | 1:1 2 3 2 3 4 3 2 1 2 3 2 3 4 5 4 | %`,
        horn: 'B3:16? | D4:16? | F#3:2! B3! C#4! F#4:10! | G4:4! F#4:2! D4:10! | E4:16 | G4:8 B4 | C5:8 E4 | E4:8 A4',
        reed: 'r:16 | % | % | % | B4:2 E5 F#5 B5:10 | A5:4 G5:2 E5:10 | G4:2 C5 D5 G5:10 | A4:2 D5 E5 A5:10!',
        strings: 'chord:16',
        guitar: '1:4 2:2? 3? 4:4 3?',
        bass: 'root:14 root:2? | % | % | % | root:6 root:2 root:8 | % | root:2 root root root root root root root | %',
        kick: 'x... ...o | % | % | % | x..x .... | % | x.x. x.x. | %',
        rim: '.... x... | .... .... x... ..o.',
        snare: '. | . | . | . | . | . | .... o... o... o.o. | o.o. x.o. xoxo xxXX',
        shaker: '.x.x .x.x',
        crash: 'x | . | . | . | . | . | . | .',
      },
    },
  ],
});

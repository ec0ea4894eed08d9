// The Foreman: a work song in E dorian. He calls, the gang answers "heave, ho", and the engine keeps time.

import { defineTrack } from '@lostgame/pipeline/sound';
import { banjo, calliope, chuff, stomp, trombone, tuba, valve } from '../boss-band';
import { anvil, fieldDrum, lowTom } from '../drums';
import { horn, marimba, reed } from '../instruments';
import { HOME_KEY } from './theme';

/** Every four bars of chords fit these lines. */
const LAYERS = {
  banjo: `r:2 G4+B4 r G4+B4! r G4+B4 G4+B4? G4+B4! | r:2 G4+C#5 r G4+C#5! r G4+C#5 G4+C#5? G4+C#5! |
    r:2 G4+E5 r G4+E5! r G4+E5 G4+E5? G4+E5! | r:2 A4+D#5 r A4+D#5! r A4+D#5 F#4+B4 A4+D#5!`,
  trombone: 'r:2 B3:6! G3:4 B3 | C#4:6! A3:2 E4:4 C#4 | E4:6! G4:2 E4:4 G3 | F#3:4 A3 B3:2! D#4:4! r:2',
  bones: `r:2 E5 G5 B5 G5 E5 G5 B5! | A5:2! G5 E5 C#5 E5 G5 A5 C#6! |
    E6:2! D6 G5 E5 G5 E5 D5 E5 | D#5:2! F#5 A5 B5! A5 F#5 D#5 B4`,
};
const OOM_PAH = 'root:3! r:1 fifth:3 r:1 root:3! r:1 fifth:3 r:1';
const BASS = `${OOM_PAH} | % | % | B1:2! r B1 r C#2 r D#2:4!`;
const ENGINE = 'Xoxo Xoxo';

export default defineTrack({
  tempo: 126,
  swing: 0.3,
  key: HOME_KEY,
  ending: 'loop',
  room: 1.1,
  parts: {
    foreman: { instrument: trombone, level: 0, pan: -0.1, reverb: 0.18 },
    whistle: { instrument: calliope, level: -0.5, pan: 0.15, reverb: 0.25 },
    gang: { instrument: horn, level: -2, pan: 0.35, floor: 'E3', reverb: 0.3 },
    squeezeBox: { instrument: reed, level: -7.5, pan: -0.4, floor: 'G3', reverb: 0.15 },
    banjo: { instrument: banjo, level: -6.5, pan: 0.5, reverb: 0.15 },
    trombone: { instrument: trombone, level: -5.5, pan: -0.5, reverb: 0.2 },
    bones: { instrument: marimba, level: -5.5, pan: 0.3, reverb: 0.2 },
    tuba: { instrument: tuba, level: -2, floor: 'A1' },
    stomp: { drum: stomp, level: -4, reverb: 0.2 },
    snare: { drum: fieldDrum, level: -9, pan: 0.15, reverb: 0.2 },
    tom: { drum: lowTom, level: -8, pan: 0.35, reverb: 0.2 },
    anvil: { drum: anvil, level: -11, pan: -0.45, reverb: 0.25 },
    piston: { drum: chuff, level: -12, pan: 0.45 },
    valve: { drum: valve, level: -13, pan: -0.5, reverb: 0.3 },
  },
  layers: ['banjo', 'trombone', 'bones'],
  sections: [
    {
      name: 'A, call and answer',
      chords: 'Em | A7 | Em | B7 | Em | A7 | C7 | B7',
      lines: {
        ...LAYERS,
        foreman: `B3:2 E4 F#4 B4:6! B4:2 B4 | C#5:4! B4:2 G4 r:8 | G4:2 G4 E4 G4 A4:4 G4:2 E4 | F#4:4 B3 r:8 |
          B3:2 E4 F#4 B4:6! B4:2 D5 | E5:4! C#5:2 A4 r:8 | Bb4:4! G4:2 E4 Bb4:4! G4 | F#4:2 D#4 B3:4! r:8`,
        gang: 'r:16 | r:8 chord:3! r:1 chord:3! r:1',
        squeezeBox: 'r:4 chord:2 r:6 chord:2 r',
        tuba: BASS,
        stomp: 'X.X. | X.XX',
        anvil: '.x.x | .x..',
        piston: ENGINE,
        snare: '. | . | . | . | . | . | . | .... xoxX',
        valve: '. | . | . | .x',
      },
    },
    {
      name: 'B, the whistle',
      chords: 'G | A7 | G6 | B7 | G | A7 | C | B7',
      lines: {
        ...LAYERS,
        whistle: `D5:2 G5 A5 D6:6! B5:2 D6 | E6:4! C#6:2 A5:6 r:4 | B5:2 r B5 A5 G5 E5 D5 E5 | F#5:4 A5:2 B5:6! r:4 |
          D5:2 G5 A5 D6:6! B5:2 D6 | E6:2! r E6! r C#6 A5 G5 A5 | C6:4! G5:2 E5 C6:4! G5 | B5:2 A5 F#5 D#5 B4:4 r`,
        gang: 'chord:6 r:10 | r:12 chord:3! r:1',
        squeezeBox: 'r:2 chord r chord r chord r chord',
        tuba: 'root:3! r:1 third:3 r:1 fifth:3! r:1 third:3 r:1',
        stomp: 'XxXx',
        snare: '..X. ..Xo | % | % | ..X. xoXx',
        anvil: '...x',
        piston: ENGINE,
        valve: 'x | . | . | .',
      },
    },
    {
      name: 'getting up steam',
      chords: 'Em | A7 | Em | B7 | Em | A7 | C7 | B7',
      lines: {
        ...LAYERS,
        foreman: `E3:2! r E3! r:10 | r:8 G3:2 A3:4! r:2 | E3:2! r E3! r:10 | r:8 A3:2 B3:4! r:2 |
          B3:2 E4 F#4 B4 B3 E4 F#4 B4 | C#4:2 E4 G4 C#5 C#4 E4 G4 C#5 | E4:2 G4 Bb4 C5 E4 G4 Bb4 C5 | B4:8! r:4 B2!`,
        whistle: `r:8 G5+B5:2 G5+B5:6! | r:16 | r:8 G5+B5:2 G5+B5:6! | r:16 |
          r:16 | % | G5+Bb5:4 r G5+Bb5 r | F#5+A5+B5:10! r:6`,
        gang: 'r:16 | chord:3! r:1 chord:3! r:9 | r:16 | chord:3! r:1 chord:3! r:9 | chord:12 r:4 | % | % | chord:8! r',
        tuba: `root:2! r root! r:10 | % | % | % | ${OOM_PAH} | % | % | root:8! r:4 root!`,
        stomp: 'XX.. | % | % | % | XxXx | % | XxXx XxXx | X..X',
        tom: '.... ..xo | . | .... ..xo | . | . | . | . | .... xx..',
        snare: '. | . | . | . | o.o. o.o. | xoxo xoxo | xxxx XXXX | X...',
        anvil: '..x. | ..xx',
        piston: `x.o. | x.o. | xoxo | xoxo | ${ENGINE} | % | xoxo xoxo xoxo xoxo | .`,
        valve: '. | . | . | . | . | . | . | .X..',
      },
    },
  ],
});

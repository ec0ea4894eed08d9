// The Hollow Sun: the motif crawls out of B minor under an organ and a gong, climbs, and stands up in D major.

import { defineTrack } from '@lostgame/pipeline/sound';
import { gong, organ, stomp } from '../boss-band';
import { fieldDrum, lowTom } from '../drums';
import { brass, celesta, choir, growl, guitar, horn, timpani } from '../instruments';
import { HOME_KEY } from './theme';

/** Every eight bars of chords fit these lines. The stars ring the motif in the major, even over the dark part. */
const LAYERS = {
  strings: `r:2 B3:1 B3 F#4:2! B3:1 B3 E4:2! B3:1 B3 F#4:2! B3 | % | r:2 B3:1 B3 E4:2! B3:1 B3 B4:2! B3:1 B3 E4:2! B3 |
    r:2 E4:1 E4 B4:2! E4:1 E4 A4:2! E4:1 E4 B4:2! E4`,
  choir: 'D4+F#4:16 | -:16 | D4+G4:16 | B3+G4:16 | E4+G4:16 | -:16 | B3+E4:16 | C#4+E4:14 r:2',
  stars: `r:4 A5 D6 E6 | A6:8! F#6:4 D6 | B6:8! A6:4 G6 | D6:8 B5:4 D6 |
    E6:8 G6 | G6:4 E6 B5:8 | B5:4 E6 B5 E6 | C#6:4 E6 C#6:8`,
};
const MARCH = 'root:2! root root root! root root root! root';

export default defineTrack({
  tempo: 126,
  key: HOME_KEY,
  ending: 'loop',
  room: 4,
  echoSteps: 6,
  parts: {
    horn: { instrument: horn, level: -0.5, pan: 0.2, reverb: 0.35 },
    brass: { instrument: brass, level: 0.5, pan: -0.1, reverb: 0.3, echo: 0.1 },
    organ: { instrument: organ, level: -5, pan: -0.3, floor: 'F#3', reverb: 0.45 },
    strings: { instrument: guitar, level: -7, pan: 0.5, reverb: 0.25 },
    choir: { instrument: choir, level: -5.5, pan: -0.4, reverb: 0.5 },
    stars: { instrument: celesta, level: -6, pan: 0.35, reverb: 0.4, echo: 0.2 },
    bass: { instrument: growl, level: -3.5, floor: 'G1' },
    timpani: { instrument: timpani, level: -5, pan: -0.3, floor: 'E2', reverb: 0.35 },
    drum: { drum: stomp, level: -6, reverb: 0.4 },
    snare: { drum: fieldDrum, level: -9.5, pan: 0.2, reverb: 0.35 },
    tom: { drum: lowTom, level: -9, pan: 0.45, reverb: 0.4 },
    gong: { drum: gong, level: -7, pan: 0.15, reverb: 0.5 },
  },
  layers: ['strings', 'choir', 'stars'],
  sections: [
    {
      name: 'A, the dark',
      chords: 'Bm | Bm | G/B | Em/B | C | Em | F#sus4 | F#7',
      lines: {
        ...LAYERS,
        horn: `r:4 F#3 B3 C#4 | F#4:16! | G4:8! F#4:4 D4 | B3:12 r:4 |
          r:4 G3 C4 D4 | G4:12! E4:4 | F#4:8 C#4 | A#3:12 r:4`,
        organ: 'chord:16? | -:16 | chord:16? | chord:16?',
        bass: 'root:12! root:2? root? | root:14 r:2',
        timpani: 'root:12! root:2? root? | root:16',
        drum: 'Xo.. .... | xo.. ..o.',
        tom: '. | . | . | .... .... o.o. x.xo',
        gong: 'X | . | . | . | x | . | . | .',
      },
    },
    {
      name: 'B, the climb',
      chords: 'Bm | D/A | G | Em7 | C | Em/B | Esus4 | A',
      lines: {
        ...LAYERS,
        brass: `F#4:2? B4? C#5? F#5:10? | E5:4? D5:2? A4:10? | D4:2 G4 A4 D5:10 | E5:4 D5:2 B4:10 |
          G4:2 C5 D5 G5:10 | B4:2 E5 F#5 G5:10 | A5:8 B5 | A5:12! r:4`,
        horn: 'B3:16? | A3:16? | B3:16? | G3:8? B3? | C4:16? | B3:8? E4? | E4:16 | E4:4 A3 C#4 E4',
        organ: 'chord:16?',
        bass: MARCH,
        timpani: `root:6! root root:4 | % | % | % | % | % | root:2 root root root root root root root |
          root:1? root? root? root? root? root? root root root root root root root! root! root! root!`,
        drum: 'X..x ..x.',
        snare: '.... o.oo | % | % | % | o.oo x.oo | % | x.oo x.oo x.oo x.oo | oooo xoxo xxxx XXXX',
        tom: '. | .... .... .... x.xo',
      },
    },
    {
      name: 'C, the stars',
      chords: 'D | D/F# | G | G6 | Em7 | G6 | Esus4 | A',
      lines: {
        ...LAYERS,
        brass: `r:4 A4! D5! E5! | A5:16! | B5:8! A5:4! G5! | D5:8! E5:4! G5! |
          B5:8! A5:4! G5! | B5:4! C#6! D6:8! | B5:8! A5:4! B5! | A5:12! r:4`,
        horn: 'F#4:16 | A3:4 D4 E4 A4 | G4:16 | B4:8 G4 | G4:8 B4 | B4:8 G4 | A4:8 E4 | C#4:4 E4 C#4 A3',
        organ: 'chord+octave:16',
        bass: 'root:3! root:1 root:2 octave root! root fifth octave',
        timpani: 'root:8! fifth:4 fifth | root:8! r:4 root:2 root',
        drum: 'X... x..x',
        snare: '.... X..o .... X.oo | % | % | .... X..o xoxo XxXx',
        gong: 'X | . | . | .',
      },
    },
  ],
});

// For the harbours: the tune at working speed.
import { defineTrack } from '@lostgame/pipeline/sound';
import { strains, style } from './band';

const { a, b } = strains;
const oompah = { tuba: 'root:3 r fifth r', banjo: 'r:2 chord? chord r chord? chord', boot: 'X..x..' };

export default defineTrack({
  ...style,
  tempo: 150,
  ending: 'loop',
  sections: [
    { name: 'A', chords: a.chords, lines: { ...oompah, concertina: a.tune } },
    { name: 'A again', chords: a.chords, lines: { ...oompah, whistle: a.tune, spoons: '.ox.ox' } },
    { name: 'B', chords: b.chords, lines: { ...oompah, concertina: b.tune, banjo: '1:2 2 3 4 3 2', spoons: 'x.ox.o' } },
    {
      name: 'Break',
      chords: b.chords,
      dynamics: [0.7, 1],
      lines: { tuba: 'root:4 third:2 fifth:4 third:2', banjo: '1:2 3 2 4 3 5', boot: 'X.....' },
    },
    {
      name: 'All',
      chords: a.chords,
      lines: { ...oompah, concertina: a.tune, whistle: 'r:6 fifth:2 octave:4', spoons: 'xoxXox' },
    },
  ],
});

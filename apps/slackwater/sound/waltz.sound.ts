// For the menus and the ending: the same tune, at rest.
import { defineTrack } from '@lostgame/pipeline/sound';
import { strains, style } from './band';

const { a, b } = strains;
const sway = { tuba: 'root:6 fifth?', banjo: '1:2 2 3 4 3 2' };

export default defineTrack({
  ...style,
  tempo: 88,
  ending: 'loop',
  sections: [
    { name: 'A', chords: a.chords, lines: { ...sway, whistle: a.tune } },
    { name: 'B', chords: b.chords, lines: { ...sway, concertina: b.tune, spoons: '...o..' } },
  ],
});

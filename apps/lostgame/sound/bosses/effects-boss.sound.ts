// What every boss fight sounds. Like each boss's own effects, these load only with a boss's level.
import { defineEffects, hertzOf, layer, saw, square } from '@lostgame/pipeline/sound';
import { air, crystal, gravel, metal, rumble, run, snap, thump } from '../effects/materials';

export default defineEffects({
  'boss-warn': {
    level: -9,
    voices: 1,
    sound: () => run('A5 A5', 0.12, (hertz) => square(hertz, 0.1).lowpass(2600).strike(0.004)),
  },
  'boss-clank': {
    level: -7,
    vary: 1,
    voices: 2,
    sound: () => layer(snap(2600, 0.03), metal(311, 0.26), metal(466, 0.14).gain(0.5), thump(110, 0.06).gain(0.5)),
  },
  'boss-wound': {
    level: -4,
    voices: 2,
    sound: () =>
      layer(snap(1500, 0.07), thump(55, 0.32), metal(147, 0.4).gain(0.6), crystal(1175, 0.45).gain(0.5).at(0.04)),
  },
  'boss-break': {
    level: -4,
    voices: 1,
    sound: () => layer(thump(42, 0.6), rumble(1800, 0.9), gravel(16, 0.7, 1300).gain(0.5).at(0.1)),
  },
  'boss-yield': {
    level: -7,
    voices: 1,
    sound: () => layer(thump(150, 0.08), run('A4 D5 E5 A5', 0.07, (hertz) => crystal(hertz, 0.4)).gain(0.7)),
  },
  'boss-name': {
    level: -5,
    voices: 1,
    sound: () =>
      layer(
        air(0.16, 0.8, 500, 3000).gain(0.4),
        thump(49, 0.5).at(0.14),
        ...['B1', 'F#2', 'B2'].map((note) => saw(hertzOf(note), 0.8).lowpass(1100).strike(0.02).gain(0.5).at(0.14)),
      ),
  },
});

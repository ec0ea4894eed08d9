import { type EffectSource, glide, layer, sine, triangle } from '@lostgame/pipeline/sound';
import type { PipEffect } from '../../src/platform/audio/sounds';
import { air, chime, crystal, run, snap, thump } from './materials';

/** Pip chirps, an octave or two above the formations. */
export const PIP_EFFECTS: Record<PipEffect, EffectSource> = {
  'pip-shot': {
    level: -6,
    vary: 0.4,
    voices: 2,
    sound: () =>
      layer(
        snap(3600, 0.04),
        thump(140, 0.12).gain(0.7),
        triangle(glide(0.16, 700, 1760), 0.2)
          .strike(0.004)
          .gain(0.5),
      ),
  },
  'pip-hit': {
    level: -4,
    vary: 0,
    voices: 3,
    sound: () => layer(snap(2200, 0.07), thump(90, 0.22), crystal(1175, 0.35).gain(0.5)),
  },
  'pip-recall': {
    level: -14,
    vary: 0.3,
    voices: 1,
    sound: () =>
      layer(
        air(0.22, 0.4, 900, 3200).gain(0.5),
        sine(glide(0.18, 1568, 988), 0.2)
          .strike(0.01)
          .gain(0.5),
      ),
  },
  'pip-home': {
    level: -15,
    vary: 0.2,
    voices: 1,
    sound: () => run('A5 D6', 0.05, (hertz) => chime(hertz, 0.25)),
  },
  'pip-cheer': {
    level: -11,
    vary: 0.2,
    voices: 1,
    sound: () => run('D6 F#6 A6', 0.07, (hertz) => triangle(glide(0.06, hertz * 0.8, hertz), 0.14).strike(0.005)),
  },
};

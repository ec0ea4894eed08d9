import {
  type EffectSource,
  fm,
  glide,
  hertzOf,
  layer,
  noise,
  saw,
  settle,
  sine,
  square,
  tremolo,
  triangle,
  vibrato,
} from '@lostgame/pipeline/sound';
import type { SkillEffect } from '../../src/platform/audio/sounds';
import { air, chime, crystal, flame, gravel, metal, rumble, run, snap, thump, wood } from './materials';

/** Skills and statuses. A loop's tones and wobbles fit its length a whole number of times. */
export const SKILL_EFFECTS: Record<SkillEffect, EffectSource> = {
  'bolt-cast': {
    level: -7,
    sound: () =>
      layer(
        fm(glide(0.2, 1900, 330), 0.26, 1.5, settle(3, 0.5, 0.15)).strike(0.003),
        air(0.2, 0.15, 5200, 1500).gain(0.5),
        thump(140, 0.07).gain(0.6),
      ).echo(0.07, 0.25),
  },
  'bolt-hit': {
    level: -6,
    vary: 1,
    sound: () =>
      layer(
        snap(3400, 0.06),
        fm(glide(0.15, 700, 160), 0.18, 2.7, 4)
          .strike()
          .gain(0.6),
        gravel(8, 0.18, 5000).gain(0.4),
        thump(110, 0.11).gain(0.8),
      ),
  },
  magnet: {
    level: -13,
    vary: 0,
    voices: 1,
    loop: 1,
    sound: () =>
      layer(
        layer(saw(110, 1.2), saw(111, 1.2).gain(0.6), square(165, 1.2).gain(0.3)).lowpass(vibrato(750, 4, 8), 3.5),
        sine(vibrato(880, 8, 0.4), 1.2)
          .gain(tremolo(4, 0.8))
          .gain(0.18),
      ),
  },
  rewind: {
    level: -10,
    vary: 0,
    voices: 1,
    loop: 1,
    sound: () =>
      layer(
        run('F#5 A5 B5 A5 E5 D5 A4 D5 F#5 A5', 0.125, (hertz) => chime(hertz, 0.125).reverse()),
        noise(1.25)
          .bandpass(vibrato(2200, 4, 9), 4)
          .gain(0.6),
        saw(vibrato(147, 8, 2), 1.25)
          .lowpass(700)
          .gain(0.18),
      ),
  },
  swap: {
    level: -6,
    vary: 0.2,
    voices: 1,
    sound: () =>
      layer(
        air(0.2, 0.3, 500, 4200),
        chime(hertzOf('A5'), 0.3).gain(0.5),
        chime(hertzOf('D6'), 0.45).gain(0.6).at(0.08),
      ),
  },
  'skill-switch': {
    level: -12,
    vary: 0.2,
    voices: 2,
    sound: () =>
      layer(
        metal(1500, 0.04).gain(0.6),
        wood(420, 0.05),
        layer(wood(630, 0.05), chime(hertzOf('E6'), 0.18).gain(0.6)).at(0.05),
      ),
  },
  'no-mana': {
    level: -10,
    vary: 0.2,
    voices: 1,
    sound: () =>
      layer(
        run('E4 B3', 0.08, (hertz) => fm(glide(0.1, hertz, hertz * 0.75), 0.12, 1.41, 1.5).strike(0.003)),
        gravel(4, 0.15, 4200).gain(0.2),
        air(0.22, 0.2, 1500, 400).gain(0.25),
      ),
  },
  burning: {
    level: -9,
    vary: 1.5,
    voices: 2,
    sound: () => layer(flame(0.6), rumble(700, 0.3).gain(0.6), gravel(9, 0.5, 5200).gain(0.3)),
  },
  chilled: {
    level: -9,
    voices: 2,
    sound: () =>
      layer(
        gravel(14, 0.3, 6000).gain(0.5),
        run('B6 F#6 C#6', 0.07, (hertz) => crystal(hertz, 0.4))
          .gain(tremolo(24, 0.6))
          .gain(0.6),
        air(0.5, 0.2, 6000, 2400).gain(0.35),
      ),
  },
  stunned: {
    level: -9,
    voices: 2,
    sound: () =>
      layer(
        wood(310, 0.12),
        run('E6 B5 E6 B5 E6', 0.09, (hertz) => sine(glide(0.08, hertz, hertz * 1.25), 0.11).swell(0.3))
          .gain(glide(0.5, 0.5, 0.2))
          .at(0.06),
        triangle(vibrato(330, 7, 2.5), 0.55)
          .strike(0.02)
          .gain(0.4),
      ),
  },
};

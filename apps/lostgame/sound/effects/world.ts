import { type EffectSource, glide, layer, noise, saw, scatter, tremolo } from '@lostgame/pipeline/sound';
import type { WorldEffect } from '../../src/platform/audio/sounds';
import { air, chime, gravel, metal, rumble, run, snap, thump, wood } from './materials';

/** The mine's timber, stone and ironwork. */
export const WORLD_EFFECTS: Record<WorldEffect, EffectSource> = {
  'crate-knock': {
    level: -9,
    vary: 2,
    sound: () =>
      layer(wood(175, 0.18), snap(1300, 0.03), wood(265, 0.1).gain(0.5).at(0.045), wood(410, 0.06).gain(0.25).at(0.1)),
  },
  'boulder-thud': {
    level: -6,
    vary: 1.5,
    voices: 2,
    sound: () =>
      layer(thump(48, 0.34), rumble(800, 0.42).gain(0.9), wood(140, 0.14).gain(0.6), gravel(9, 0.32, 1200).gain(0.35)),
  },
  'bridge-creak': {
    level: -16,
    vary: 2.5,
    voices: 1,
    // A creak is rope slipping in jerks: a saw too slow to be a tone, ringing the timber at each tooth.
    sound: () =>
      layer(
        saw(glide(0.38, 38, 85, 52), 0.4)
          .bandpass(glide(0.4, 620, 880), 9)
          .swell(0.4)
          .gain(9),
        saw(glide(0.38, 41, 92, 49), 0.4)
          .bandpass(1650, 12)
          .swell(0.55)
          .gain(9),
        wood(150, 0.08).gain(0.15),
      ),
  },
  crumble: {
    level: -8,
    vary: 1.5,
    voices: 2,
    sound: () =>
      layer(
        snap(1900, 0.04),
        gravel(24, 0.6, 1300).gain(0.8),
        rumble(600, 0.6).gain(0.7),
        scatter(4, 0.4, (chance) => thump(80 + chance * 60, 0.07)).gain(0.5),
      ),
  },
  switch: {
    level: -7,
    vary: 0.2,
    sound: () =>
      layer(
        metal(1250, 0.05).gain(0.6),
        snap(3000, 0.015),
        layer(thump(120, 0.1), metal(520, 0.16).gain(0.6)).at(0.07),
        run('E5 B5', 0.07, (hertz) => chime(hertz, 0.35))
          .gain(0.45)
          .at(0.12),
      ),
  },
  gate: {
    level: -7,
    voices: 2,
    sound: () =>
      layer(
        metal(210, 0.2).gain(0.7),
        saw(glide(0.6, 48, 66), 0.62)
          .lowpass(420, 2)
          .swell(0.4),
        air(0.6, 0.5, 500, 900).gain(tremolo(19, 0.8)).gain(0.6),
        scatter(10, 0.5, (chance) => metal(760 + chance * 260, 0.05)).gain(0.3),
        layer(thump(60, 0.22), metal(165, 0.3).gain(0.6)).at(0.55),
      ).reverb(0.4, 0.15),
  },
  updraft: {
    level: -12,
    vary: 1.5,
    voices: 1,
    sound: () =>
      layer(
        air(0.85, 0.35, 220, 700, 1300),
        noise(0.85)
          .bandpass(glide(0.85, 600, 1500), 14)
          .swell(0.5)
          .gain(3),
        rumble(400, 0.6).swell(0.3),
      ),
  },
};

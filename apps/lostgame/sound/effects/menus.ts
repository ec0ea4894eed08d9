import { type EffectSource, glide, hertzOf, layer, saw, scatter, sine, square } from '@lostgame/pipeline/sound';
import type { MenuEffect } from '../../src/platform/audio/sounds';
import { marimba } from '../instruments';
import { air, chime, glitter, metal, run, shards, snap, thump, wood } from './materials';

/** The menus: wood and small bells, tuned to the title's key. */
export const MENU_EFFECTS: Record<MenuEffect, EffectSource> = {
  'ui-hover': {
    level: -14,
    vary: 0.25,
    voices: 2,
    sound: () =>
      layer(chime(hertzOf('A5'), 0.14), wood(587, 0.05).gain(0.6), snap(4200, 0.012).gain(0.3)).reverb(0.3, 0.12),
  },
  'ui-hit': {
    level: -7,
    vary: 0.1,
    sound: () =>
      layer(
        run('A5 D6', 0.055, (hertz) => chime(hertz, 0.35)),
        wood(294, 0.09),
        snap(3000, 0.02).gain(0.5),
      ).reverb(0.5, 0.18),
  },
  'ui-back': {
    level: -9,
    vary: 0.1,
    sound: () =>
      layer(
        run('A5 D5', 0.06, (hertz) => chime(hertz, 0.25)),
        wood(220, 0.08),
        air(0.14, 0.3, 2400, 700).gain(0.3),
      ).reverb(0.4, 0.14),
  },
  'ui-denied': {
    level: -8,
    vary: 0,
    voices: 1,
    sound: () =>
      run('D3 C#3', 0.12, (hertz) =>
        layer(square(hertz, 0.13), saw(hertz * 1.06, 0.13), wood(hertz * 2, 0.08))
          .lowpass(1300)
          .envelope({ attack: 0.004, release: 0.06 }),
      ),
  },
  'ui-tick': {
    level: -15,
    vary: 0.3,
    voices: 2,
    sound: () => layer(wood(1175, 0.05), snap(5000, 0.008).gain(0.5), sine(587, 0.04).strike().gain(0.5)),
  },
  purchase: {
    level: -4,
    vary: 0,
    sound: () =>
      layer(
        scatter(7, 0.22, (chance) => metal(2300 + chance * 1300, 0.12)).gain(0.4),
        wood(196, 0.12),
        run('D5 F#5 A5 D6 F#6', 0.05, (hertz) => chime(hertz, 0.6)).at(0.14),
      ).reverb(0.7, 0.2),
  },
  whoosh: {
    level: -9,
    sound: () =>
      layer(
        air(0.6, 0.5, 250, 2400, 700),
        air(0.6, 0.6, 120, 500, 180).gain(0.9),
        sine(glide(0.5, 294, 880), 0.5)
          .swell(0.6)
          .gain(0.08),
      ),
  },
  shatter: {
    level: -3,
    sound: () =>
      layer(
        snap(3500, 0.14),
        thump(70, 0.25).gain(0.8),
        metal(1400, 0.2).gain(0.5),
        shards(28, 0.65, 1700).gain(0.45),
      ).reverb(0.7, 0.2),
  },
  'tally-tick': {
    level: -15,
    vary: 0.15,
    voices: 2,
    sound: () => layer(chime(hertzOf('D6'), 0.07), metal(2349, 0.04).gain(0.3), snap(5000, 0.008).gain(0.4)),
  },
  'tally-total': {
    level: -5,
    vary: 0,
    sound: () =>
      layer(
        thump(98, 0.16),
        snap(2600, 0.04),
        run('D5 A5 D6 F#6', 0.02, (hertz) => chime(hertz, 0.7)).gain(0.6),
        glitter(5, 0.3).gain(0.2),
      ).reverb(0.7, 0.2),
  },
  pause: {
    level: -9,
    vary: 0,
    sound: () => layer(run('A5 E5 A4', 0.06, marimba), air(0.22, 0.2, 2600, 400).gain(0.3)),
  },
  unpause: {
    level: -9,
    vary: 0,
    sound: () => layer(run('A4 E5 A5', 0.05, marimba), air(0.2, 0.6, 400, 2600).gain(0.3)),
  },
};

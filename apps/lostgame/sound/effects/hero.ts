import {
  type EffectSource,
  glide,
  hertzOf,
  layer,
  type Sound,
  saw,
  sine,
  triangle,
  vibrato,
} from '@lostgame/pipeline/sound';
import type { HeroEffect } from '../../src/platform/audio/sounds';
import { glassHarp, reed } from '../instruments';
import { air, chime, glitter, gravel, metal, rumble, run, shards, snap, thump, wood } from './materials';

/** The pickaxe through the air: a rush, its weight below, and the steel's faint song. */
function swing(seconds: number, hertz: number): Sound {
  return layer(
    air(seconds, 0.3, hertz * 0.5, hertz * 1.8, hertz * 0.6),
    air(seconds, 0.4, hertz / 4, hertz / 2.2, hertz / 5).gain(0.8),
    metal(hertz * 1.6, seconds)
      .swell(0.3)
      .gain(0.3),
  );
}

/** The hero: boots, cloth and steel. */
export const HERO_EFFECTS: Record<HeroEffect, EffectSource> = {
  step: {
    level: -19,
    vary: 2,
    voices: 2,
    sound: () => layer(thump(110, 0.045).gain(0.5), snap(900, 0.035), gravel(3, 0.04, 2600).gain(0.3)),
  },
  jump: {
    level: -11,
    sound: () =>
      layer(
        triangle(glide(0.11, 210, 520), 0.16).strike(0.004),
        air(0.15, 0.25, 700, 2400).gain(0.4),
        snap(1100, 0.025).gain(0.5),
      ),
  },
  land: {
    level: -12,
    vary: 1.2,
    sound: () => layer(thump(75, 0.11), snap(700, 0.06), gravel(5, 0.1, 2200).gain(0.35)),
  },
  dash: {
    level: -7,
    sound: () =>
      layer(
        air(0.28, 0.12, 4200, 1500, 500),
        saw(glide(0.2, 520, 110), 0.2)
          .lowpass(1400)
          .strike(0.005)
          .gain(0.7),
        thump(90, 0.08).gain(0.5),
      ),
  },
  'wall-jump': {
    level: -10,
    sound: () =>
      layer(
        wood(240, 0.06),
        gravel(5, 0.08, 1900).gain(0.5),
        triangle(glide(0.12, 280, 700), 0.17)
          .strike(0.004)
          .at(0.015),
        air(0.16, 0.3, 900, 3000).gain(0.4),
      ),
  },
  'swing-1': { level: -10, sound: () => swing(0.16, 1400) },
  'swing-2': { level: -9.5, sound: () => swing(0.17, 1800) },
  'swing-3': {
    level: -7.5,
    sound: () =>
      layer(
        swing(0.27, 1050),
        saw(glide(0.25, 190, 70), 0.25)
          .lowpass(600)
          .swell(0.3)
          .gain(0.6),
      ),
  },
  'swing-hit': {
    level: -4,
    vary: 1.2,
    sound: () =>
      layer(snap(2400, 0.05), thump(95, 0.16), snap(700, 0.12).gain(0.9), metal(1150, 0.16).gain(0.35))
        .drive(1.4)
        .reverb(0.3, 0.12),
  },
  'down-bounce': {
    level: -6,
    sound: () =>
      layer(
        metal(880, 0.18).gain(0.5),
        thump(120, 0.08),
        triangle(vibrato(glide(0.18, 260, 880), 28, 1), 0.26).strike(0.01),
      ),
  },
  'shield-clang': {
    level: -5,
    sound: () =>
      layer(snap(4200, 0.03), metal(620, 0.55), metal(1710, 0.3).gain(0.5), thump(140, 0.07).gain(0.7)).reverb(
        0.5,
        0.15,
      ),
  },
  hurt: {
    level: -3,
    voices: 1,
    sound: () =>
      layer(
        thump(70, 0.2),
        snap(1500, 0.09),
        saw(vibrato(glide(0.26, 620, 560, 250), 32, 1.2), 0.3)
          .bandpass(glide(0.3, 1500, 650), 2)
          .strike(0.008)
          .gain(3),
      ).drive(1.3),
  },
  death: {
    level: -2,
    vary: 0,
    voices: 1,
    sound: () =>
      layer(
        thump(50, 0.5),
        rumble(1800, 0.7).gain(0.6),
        shards(7, 0.25, 1500).gain(0.25),
        run('B5 F#5 D5 C#5 B4', 0.12, (hertz) => reed(hertz, 0.16))
          .gain(0.5)
          .at(0.14),
        triangle(glide(0.9, 247, 62), 0.9)
          .swell(0.3)
          .gain(0.4),
      ).reverb(0.9, 0.25),
  },
  heal: {
    level: -7,
    vary: 0.1,
    sound: () =>
      layer(
        run('D5 F#5 A5 D6', 0.065, (hertz) => glassHarp(hertz, 0.05)),
        sine(glide(0.3, 147, 294), 0.4)
          .swell(0.4)
          .gain(0.5),
        glitter(4, 0.3).gain(0.2).at(0.15),
      ).reverb(0.6, 0.2),
  },
  spawn: {
    level: -7,
    vary: 0,
    sound: () =>
      layer(
        air(0.4, 0.85, 300, 4500).gain(0.5),
        run('A4 D5 E5', 0.1, (hertz) => chime(hertz, 0.3)).gain(0.6),
        layer(chime(hertzOf('A5'), 0.6), thump(110, 0.12).gain(0.6), glitter(4, 0.2).gain(0.25)).at(0.32),
      ).reverb(0.7, 0.22),
  },
};

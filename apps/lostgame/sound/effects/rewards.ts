import {
  type EffectSource,
  fm,
  glide,
  hertzOf,
  layer,
  noise,
  saw,
  scatter,
  settle,
  sine,
  tremolo,
} from '@lostgame/pipeline/sound';
import type { RewardEffect } from '../../src/platform/audio/sounds';
import { brass, glassHarp, harp, horn, marimba } from '../instruments';
import { air, chime, flame, glitter, gravel, metal, run, snap, thump } from './materials';

/** Things found and goals reached. The larger ones quote the motif. */
export const REWARD_EFFECTS: Record<RewardEffect, EffectSource> = {
  coin: {
    level: -10,
    vary: 0.25,
    voices: 4,
    sound: () =>
      layer(
        metal(3100, 0.06).gain(0.35),
        chime(hertzOf('F#6'), 0.12).gain(0.7),
        chime(hertzOf('A6'), 0.34).at(0.05),
        chime(hertzOf('D6'), 0.2).gain(0.3).at(0.05),
      ),
  },
  mana: {
    level: -9,
    vary: 0.25,
    sound: () =>
      layer(
        run('B4 E5 B5', 0.05, (hertz) => sine(settle(hertz * 0.6, hertz, 0.04), 0.18).strike(0.004)),
        fm(hertzOf('E6'), 0.3, 2, settle(1.5, 0, 0.2))
          .strike()
          .gain(0.3)
          .at(0.12),
      ).echo(0.08, 0.25),
  },
  relic: {
    level: -3,
    vary: 0,
    voices: 1,
    sound: () =>
      layer(
        run('A5 D6 E6 A6', 0.09, (hertz) => chime(hertz, 0.9)),
        run('D4 A4 F#5', 0.02, (hertz) => glassHarp(hertz, 0.55))
          .gain(0.3)
          .at(0.2),
        glitter(9, 0.6).gain(0.22).at(0.3),
        thump(73, 0.2).gain(0.4),
      ).reverb(1, 0.25),
  },
  checkpoint: {
    level: -6,
    vary: 0,
    voices: 1,
    sound: () =>
      layer(
        snap(3200, 0.03),
        flame(0.35).gain(0.5),
        run('D5 A5 E6', 0.09, (hertz) => chime(hertz, 0.7)).at(0.08),
        horn(hertzOf('D4'), 0.35).gain(0.5).at(0.08),
      ).reverb(0.7, 0.2),
  },
  hint: {
    level: -11,
    vary: 0,
    voices: 1,
    sound: () =>
      layer(
        run('E5 A5', 0.09, marimba),
        air(0.12, 0.5, 1200, 3600).gain(0.25),
        chime(hertzOf('A6'), 0.3).gain(0.15).at(0.09),
      ),
  },
  secret: {
    level: -6,
    vary: 0,
    voices: 1,
    sound: () =>
      layer(
        gravel(9, 0.3, 900).gain(0.4),
        run('G4 B4 C#5 F#5 A5 C#6', 0.07, (hertz) => layer(harp(hertz), chime(hertz * 2, 0.5).gain(0.25))),
      ).reverb(0.9, 0.25),
  },
  'lift-open': {
    level: -4,
    vary: 0,
    voices: 1,
    sound: () =>
      layer(
        metal(260, 0.25),
        thump(65, 0.2),
        saw(glide(0.6, 55, 110), 0.65)
          .lowpass(520, 2)
          .gain(tremolo(22, 0.6))
          .swell(0.5),
        scatter(9, 0.5, (chance) => metal(900 + chance * 500, 0.05)).gain(0.3),
        run('A5 D6', 0.16, (hertz) => chime(hertz, 0.8)).at(0.5),
      ).reverb(0.7, 0.2),
  },
  'lift-enter': {
    level: -5,
    vary: 0,
    voices: 1,
    sound: () =>
      layer(
        metal(330, 0.2),
        thump(80, 0.15),
        saw(glide(1, 73, 294), 1.1)
          .lowpass(glide(1, 400, 1800), 2)
          .gain(tremolo(17, 0.4))
          .swell(0.55)
          .gain(0.7),
        air(1.1, 0.7, 300, 3200).gain(0.4),
        run('D5 F#5 A5 D6 E6 A6', 0.11, (hertz) => chime(hertz, 0.4))
          .gain(0.4)
          .at(0.25),
      ),
  },
  perfect: {
    level: -1,
    vary: 0,
    voices: 1,
    sound: () =>
      layer(
        run('A4 D5 E5', 0.1, (hertz) => brass(hertz, 0.09)),
        layer(
          run('D4 A4 F#5 A5', 0, (hertz) => brass(hertz, 0.6)).gain(0.6),
          thump(73, 0.3).gain(0.7),
          noise(0.9).highpass(5000).strike().gain(0.3),
          glitter(12, 0.8).gain(0.3),
        ).at(0.3),
      ).reverb(1, 0.25),
  },
};

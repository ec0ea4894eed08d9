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
  tremolo,
  triangle,
  vibrato,
} from '@lostgame/pipeline/sound';
import type { FormationEffect } from '../../src/platform/audio/sounds';
import { brass } from '../instruments';
import { air, chime, crystal, flame, glitter, gravel, metal, run, shards, snap, thump, wood } from './materials';

/**
 * A formation falls into a star: the crystal cracks, the star booms and flares, and a chord opens out of it.
 * Each `step`, from 0, lies higher and is louder and richer.
 */
function capture(step: number, root: string, chord: string): EffectSource {
  return {
    level: -1 + step * 0.25,
    vary: 0,
    voices: 2,
    sound: () =>
      layer(
        layer(snap(3000, 0.06), shards(6, 0.12, 2000).gain(0.3)).gain(0.8),
        thump(hertzOf(root), 0.55),
        flame(0.7).gain(0.45),
        run(chord, 0.012, (hertz) =>
          brass(hertz, 1.25 + step * 0.1)
            .lowpass(glide(1.2, 7000, 900))
            .strike(0.02),
        )
          .gain(0.85)
          .at(0.04),
        run(chord, 0.045, (hertz) => chime(hertz * 2, 2))
          .gain(0.36)
          .at(0.04),
        glitter(5 + step * 3, 0.95)
          .gain(0.15)
          .at(0.2),
      ).reverb(1.8, 0.32),
  };
}

/** Formations ring like crystal, stars burn, and the edge of space pulls everything downward. */
export const FORMATION_EFFECTS: Record<FormationEffect, EffectSource> = {
  // It sounds under a capture's chord: an indrawn breath, the burst, and the wave rushing away.
  'star-light': {
    level: -3,
    vary: 0,
    voices: 1,
    sound: () =>
      layer(
        noise(0.14)
          .bandpass(glide(0.14, 500, 5000))
          .strike()
          .reverse()
          .gain(0.6),
        sine(settle(150, hertzOf('D2'), 0.12), 1.1)
          .strike()
          .at(0.14),
        noise(1.4)
          .bandpass(glide(1.4, 4200, 300))
          .swell(0.15)
          .gain(0.7)
          .at(0.14),
        run('D5 A5 D6 E6 A6 D7', 0.075, (hertz) => chime(hertz, 0.8))
          .gain(0.3)
          .at(0.3),
      ),
  },
  melt: {
    level: -7,
    vary: 0.5,
    voices: 1,
    sound: () =>
      layer(snap(2400, 0.05), shards(5, 0.15, 2600).gain(0.4), noise(0.6).highpass(3800).swell(0.2).gain(0.35)),
  },
  'aim-start': {
    level: -11,
    vary: 0.1,
    voices: 1,
    sound: () =>
      layer(
        wood(180, 0.07),
        fm(glide(0.16, 294, 587), 0.32, 2, 0.8)
          .swell(0.4)
          .gain(0.6),
        crystal(hertzOf('A6'), 0.25).gain(0.25).at(0.12),
      ),
  },
  'aim-tick': {
    level: -19,
    vary: 0.3,
    voices: 2,
    sound: () => layer(crystal(hertzOf('A6'), 0.045), wood(700, 0.025).gain(0.6), snap(5200, 0.006).gain(0.5)),
  },
  shot: {
    level: -3,
    vary: 0.4,
    sound: () =>
      layer(
        snap(3600, 0.03).gain(1.3),
        thump(100, 0.15),
        crystal(hertzOf('D6'), 0.6).gain(0.8),
        metal(1760, 0.12).gain(0.4),
        air(0.3, 0.12, 3600, 700).gain(0.5),
      ).reverb(0.6, 0.18),
  },
  nudge: {
    level: -10,
    sound: () => layer(crystal(hertzOf('A5'), 0.25), wood(330, 0.06).gain(0.8), snap(2600, 0.015).gain(0.5)),
  },
  bank: {
    level: -7,
    vary: 0.4,
    voices: 4,
    sound: () =>
      layer(
        snap(1800, 0.025),
        wood(260, 0.08),
        crystal(hertzOf('E6'), 0.35).gain(0.7),
        gravel(3, 0.07, 2000).gain(0.25),
      ).reverb(0.4, 0.15),
  },
  clack: {
    level: -5,
    vary: 0.4,
    voices: 4,
    sound: () =>
      layer(
        snap(4400, 0.012),
        wood(1500, 0.04).gain(1.3),
        crystal(hertzOf('F#6'), 0.35).gain(0.5),
        crystal(hertzOf('B6'), 0.3).gain(0.4).at(0.008),
        thump(190, 0.04).gain(0.5),
      )
        .drive(1.2)
        .reverb(0.4, 0.15),
  },
  bumper: {
    level: -6,
    sound: () =>
      layer(
        thump(130, 0.09),
        fm(vibrato(settle(200, 440, 0.09), 21, 1.6), 0.36, 2, settle(2.5, 0.4, 0.2)).strike(0.003),
        chime(hertzOf('A6'), 0.25).gain(0.3),
      ),
  },
  'star-1': capture(0, 'D2', 'D4 A4 D5 F#5'),
  'star-2': capture(1, 'E2', 'E4 B4 D5 G5'),
  'star-3': capture(2, 'F#2', 'F#4 A4 D5 E5 A5'),
  'star-4': capture(3, 'G2', 'G4 B4 D5 F#5 B5'),
  'star-5': capture(4, 'A2', 'A4 D5 F#5 A5 B5 D6'),
  'edge-swallow': {
    level: -4,
    vary: 0.2,
    sound: () =>
      layer(
        crystal(hertzOf('B5'), 0.25).reverse().gain(0.6),
        fm(glide(0.7, 988, 62), 0.75, 0.5, 2)
          .gain(tremolo(15, 0.5))
          .swell(0.2)
          .gain(0.6),
        air(0.7, 0.25, 3800, 160).gain(0.6),
        thump(55, 0.4).at(0.24),
        run('B4 F#5 B5', 0.06, (hertz) => chime(hertz, 0.6))
          .gain(0.3)
          .at(0.28),
      ).reverb(0.9, 0.25),
  },
  'formation-lost': {
    level: -5,
    vary: 0,
    sound: () =>
      layer(
        snap(2200, 0.06),
        shards(8, 0.25, 1100).gain(0.35),
        run('F5 D5 G#4', 0.14, (hertz) =>
          layer(
            triangle(glide(0.35, hertz, hertz * 0.94), 0.38),
            saw(hertz * 0.505, 0.38)
              .lowpass(900)
              .gain(0.6),
          ).strike(0.006),
        ),
      ).reverb(0.6, 0.2),
  },
  're-form': {
    level: -9,
    vary: 0.1,
    sound: () =>
      layer(
        shards(12, 0.35, 1400).reverse().gain(0.5),
        sine(glide(0.45, 294, 1175), 0.5)
          .swell(0.85)
          .gain(0.25),
        layer(crystal(hertzOf('D6'), 0.5), wood(294, 0.06).gain(0.5)).at(0.46),
      ).reverb(0.5, 0.2),
  },
  'edge-fall': {
    level: -5,
    voices: 1,
    sound: () =>
      layer(
        triangle(vibrato(glide(0.65, 880, 130), 11, 0.8), 0.7)
          .swell(0.12)
          .gain(0.7),
        air(0.7, 0.3, 2600, 200).gain(0.7),
        thump(52, 0.3).gain(0.8).at(0.42),
      ).echo(0.11, 0.25),
  },
  'star-burn': {
    level: -5,
    voices: 1,
    sound: () =>
      layer(
        flame(0.5),
        noise(0.45).highpass(4200).gain(tremolo(37, 0.6)).strike(0.01).gain(0.6),
        thump(85, 0.16).gain(0.7),
      ),
  },
};

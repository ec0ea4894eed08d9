import { type EffectSource, fm, glide, layer, scatter, sine, triangle } from '@lostgame/pipeline/sound';
import type { BallPlayEffect } from '../../src/platform/audio/sounds';
import { air, crystal, metal, run, shards, snap, thump, wood } from './materials';

/** Enemies at play with the ball. They are rounder and more comic than their attacks on the hero. */
export const BALL_PLAY_EFFECTS: Record<BallPlayEffect, EffectSource> = {
  'ball-eyed': {
    level: -14,
    voices: 1,
    sound: () => layer(triangle(glide(0.18, 392, 370, 660), 0.2).swell(0.6), wood(700, 0.03).gain(0.5)),
  },
  'ball-curl': {
    level: -10,
    sound: () =>
      layer(
        run('D5 B4 G4', 0.035, (hertz) => wood(hertz, 0.05)),
        thump(120, 0.1).gain(0.7).at(0.1),
      ),
  },
  'ball-rebound': {
    level: -7,
    sound: () => layer(wood(620, 0.07), fm(glide(0.2, 190, 440), 0.22, 0.5, 1.2).strike(0.004)),
  },
  'ball-gape': {
    level: -12,
    sound: () => layer(air(0.2, 0.7, 400, 1100).gain(0.6), sine(glide(0.18, 170, 300), 0.2).swell(0.6)),
  },
  'ball-gulp': {
    level: -7,
    sound: () =>
      layer(
        snap(900, 0.03).gain(0.6),
        sine(glide(0.1, 520, 140), 0.11)
          .strike(0.004)
          .drive(2),
        sine(glide(0.1, 130, 330), 0.12)
          .strike(0.01)
          .drive(2)
          .at(0.11),
      ),
  },
  'ball-spit': {
    level: -6,
    sound: () =>
      layer(snap(1400, 0.03), sine(glide(0.07, 240, 820), 0.09).strike(0.002), air(0.2, 0.2, 2600, 900).gain(0.5)),
  },
  'ball-snatch': {
    level: -9,
    sound: () =>
      layer(
        snap(3200, 0.03),
        run('E6 C#6 E6 C#6', 0.06, (hertz) => fm(glide(0.05, hertz, hertz * 1.2), 0.055, 0.5, 0.9).swell(0.3)).gain(
          0.6,
        ),
      ),
  },
  'ball-drop': {
    level: -12,
    sound: () => layer(triangle(glide(0.16, 1320, 587), 0.18).strike(0.004), crystal(587, 0.15).gain(0.4).at(0.1)),
  },
  'ball-freeze': {
    level: -8,
    sound: () => layer(shards(8, 0.14, 2600).reverse().gain(0.5), crystal(1760, 0.25).at(0.2).gain(0.7)),
  },
  'ball-thaw': {
    level: -10,
    sound: () => layer(snap(3800, 0.04), scatter(6, 0.16, (chance) => crystal(1300 + chance * 1300, 0.12)).gain(0.5)),
  },
  'ball-return': {
    level: -6,
    sound: () =>
      layer(
        metal(440, 0.25),
        triangle(glide(0.16, 600, 2100), 0.2)
          .strike(0.004)
          .gain(0.5),
      ),
  },
  'ball-blast': {
    level: -9,
    sound: () => layer(crystal(740, 0.2), air(0.25, 0.2, 700, 2400).gain(0.5)),
  },
};

import {
  type EffectSource,
  fm,
  glide,
  layer,
  noise,
  type Sound,
  saw,
  scatter,
  settle,
  sine,
  square,
  tremolo,
  vibrato,
} from '@lostgame/pipeline/sound';
import type { EnemyEffect } from '../../src/platform/audio/sounds';
import { air, crystal, flame, gravel, metal, rumble, run, shards, snap, thump, wood } from './materials';

/** A creature's voice: a buzz at `pitch` through a mouth that moves from one vowel to another. */
function throat(seconds: number, pitch: [number, number, ...number[]], mouth: [number, number], rasp: number): Sound {
  return saw(glide(seconds, ...pitch), seconds)
    .gain(tremolo(rasp, 0.75))
    .bandpass(glide(seconds, ...mouth), 2.5)
    .drive(4);
}

function squeak(hertz: number): Sound {
  return fm(glide(0.06, hertz, hertz * 1.4, hertz * 1.1), 0.07, 0.5, 0.9).swell(0.3);
}

/** Enemies. Every telegraph rises and every attack falls, so a warning is known by ear. */
export const ENEMY_EFFECTS: Record<EnemyEffect, EffectSource> = {
  'enemy-notice': {
    level: -11,
    voices: 2,
    sound: () =>
      layer(
        run('F#5 C6', 0.06, (hertz) =>
          square(settle(hertz * 0.8, hertz, 0.03), 0.13)
            .lowpass(3000)
            .strike(0.003),
        ),
        wood(500, 0.04).gain(0.7),
      ),
  },
  'crawler-telegraph': {
    level: -10,
    sound: () =>
      layer(
        scatter(11, 0.32, (chance) => wood(1100 + chance * 700, 0.025)).reverse(),
        throat(0.36, [90, 150], [500, 1300], 34).swell(0.75).gain(0.5),
      ),
  },
  'crawler-attack': {
    level: -7,
    sound: () =>
      layer(
        air(0.14, 0.5, 900, 3000).gain(0.7),
        throat(0.2, [170, 90], [1400, 500], 40).strike(0.01).gain(0.7),
        run('B5 F5', 0.04, (hertz) => layer(wood(hertz, 0.05), snap(3000, 0.02))).at(0.08),
      ),
  },
  'hopper-telegraph': {
    level: -10,
    sound: () =>
      layer(
        run('D3 F#3', 0.15, (hertz) => throat(0.14, [hertz, hertz * 1.25], [450, 900], 45).swell(0.4)),
        sine(glide(0.3, 140, 280), 0.32)
          .swell(0.7)
          .gain(0.4),
      ),
  },
  'hopper-attack': {
    level: -8,
    sound: () =>
      layer(
        fm(vibrato(glide(0.3, 150, 480, 360, 240), 24, 1.5), 0.32, 1, 1.4).strike(0.004),
        thump(100, 0.07).gain(0.7),
        air(0.2, 0.3, 600, 1800).gain(0.3),
      ),
  },
  'bat-telegraph': {
    level: -12,
    sound: () => layer(run('A6 B6 D7', 0.09, squeak).gain(0.6), air(0.34, 0.6, 500, 900).gain(tremolo(17, 1))),
  },
  'bat-attack': {
    level: -9,
    sound: () =>
      layer(
        fm(vibrato(glide(0.28, 2600, 1100), 42, 1.2), 0.3, 0.5, 1.4)
          .strike(0.015)
          .gain(0.6),
        air(0.34, 0.35, 2400, 500).gain(tremolo(22, 0.6)),
      ),
  },
  'spitter-telegraph': {
    level: -10,
    sound: () =>
      layer(
        air(0.45, 0.85, 600, 3800).gain(0.7),
        run('D4 F#4 A4 C#5 E5', 0.075, (hertz) => sine(glide(0.06, hertz, hertz * 1.6), 0.07).strike(0.004)).gain(0.7),
        shards(4, 0.2, 2600).gain(0.15).at(0.2),
      ),
  },
  'spitter-attack': {
    level: -8,
    sound: () =>
      layer(
        sine(glide(0.08, 760, 180), 0.1).strike(),
        snap(2000, 0.05),
        air(0.24, 0.12, 5500, 2000).gain(0.6),
        crystal(2217, 0.2).gain(0.25).at(0.02),
      ),
  },
  'charger-telegraph': {
    level: -7,
    sound: () =>
      layer(
        throat(0.52, [58, 70, 105], [280, 750], 24).swell(0.7),
        air(0.14, 0.2, 1500, 700).gain(0.7),
        air(0.14, 0.2, 1700, 800).gain(0.7).at(0.2),
        gravel(8, 0.4, 1100).gain(0.3),
      ),
  },
  'charger-attack': {
    level: -6,
    sound: () =>
      layer(
        throat(0.5, [130, 110, 65], [950, 350], 31).strike(0.02),
        run('D2 C#2 D2 C#2', 0.11, (hertz) => layer(thump(hertz, 0.1), metal(hertz * 7, 0.07).gain(0.3))).gain(0.7),
        rumble(900, 0.5).gain(0.5),
      ),
  },
  'lobber-telegraph': {
    level: -10,
    sound: () =>
      layer(
        flame(0.48).reverse(),
        throat(0.45, [80, 190], [300, 900], 15).swell(0.8).gain(0.45),
        noise(0.45).highpass(5500).swell(0.8).gain(0.2),
      ),
  },
  'lobber-attack': {
    level: -7,
    sound: () =>
      layer(
        thump(105, 0.16),
        wood(190, 0.12).gain(0.7),
        flame(0.36).gain(0.7),
        sine(glide(0.36, 800, 1100, 650), 0.38)
          .swell(0.3)
          .gain(0.12),
      ),
  },
  'enemy-hit': {
    level: -4,
    vary: 1,
    sound: () =>
      layer(
        snap(1100, 0.11),
        thump(62, 0.22),
        gravel(5, 0.07, 2400).gain(0.6),
        square(glide(0.12, 190, 70), 0.13)
          .lowpass(1200)
          .strike()
          .gain(0.5),
      ).drive(1.8),
  },
  'enemy-death': {
    level: -5,
    vary: 1.2,
    sound: () =>
      layer(
        thump(85, 0.18),
        snap(1700, 0.07),
        throat(0.3, [420, 330, 90], [1700, 400], 30).strike(0.006).gain(0.7),
        air(0.38, 0.15, 1800, 300).gain(0.6),
        gravel(8, 0.3, 1500).gain(0.35).at(0.06),
      ).reverb(0.4, 0.15),
  },
  'frost-burst': {
    level: -9,
    vary: 1.2,
    sound: () =>
      layer(
        snap(4800, 0.06),
        shards(9, 0.2, 2200).gain(0.45),
        thump(170, 0.05).gain(0.5),
        air(0.25, 0.1, 6000, 3000).gain(0.3),
      ),
  },
  'fire-burst': {
    level: -6,
    vary: 1.2,
    sound: () => layer(thump(58, 0.3), rumble(2600, 0.5), flame(0.5).gain(0.6), snap(1600, 0.04)).drive(1.3),
  },
};

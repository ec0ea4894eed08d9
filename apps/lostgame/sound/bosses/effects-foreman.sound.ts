import {
  defineEffects,
  type EffectSource,
  glide,
  layer,
  type Sound,
  saw,
  sine,
  tremolo,
  triangle,
} from '@lostgame/pipeline/sound';
import type { ForemanEffect } from '../../src/view/bosses/foreman/responses';
import { air, gravel, metal, rumble, snap, thump } from '../effects/materials';

/** A nasal syllable that slides between two pitches. */
function voice(from: number, to: number, seconds: number): Sound {
  const throat = saw(glide(seconds, from, to), seconds).swell(0.2);
  return layer(throat.bandpass(850, 4), throat.bandpass(1700, 5).gain(0.7));
}

function motor(seconds: number, ...hertz: [number, number, ...number[]]): Sound {
  return saw(glide(seconds, ...hertz), seconds)
    .gain(tremolo(22, 0.6))
    .lowpass(1500)
    .drive(2);
}

export default defineEffects({
  'foreman-rev': {
    level: -8,
    voices: 1,
    sound: () =>
      layer(
        motor(0.9, 45, 110, 70, 150).swell(0.8),
        sine(glide(0.9, 500, 1500), 0.9)
          .swell(0.9)
          .gain(0.15),
      ),
  },
  'foreman-charge': {
    level: -7,
    voices: 1,
    sound: () => layer(motor(1, 150, 130, 110).swell(0.1), air(0.5, 0.1, 2800, 1400).gain(0.4)),
  },
  'foreman-crash': {
    level: -4,
    voices: 1,
    sound: () => layer(thump(46, 0.4), snap(900, 0.08), metal(131, 0.4).gain(0.5), gravel(14, 0.5, 1100).gain(0.6)),
  },
  'foreman-steam': { level: -13, vary: 1, voices: 1, sound: () => air(0.35, 0.08, 5200, 3600) },
  'foreman-laugh': {
    level: -9,
    vary: 0.7,
    voices: 1,
    sound: () =>
      layer(...[262, 247, 220, 196].map((hertz, index) => voice(hertz, hertz * 0.85, 0.11).at(index * 0.15))),
  },
  'foreman-yelp': {
    level: -9,
    vary: 1.5,
    voices: 1,
    sound: () => layer(voice(330, 740, 0.12), voice(740, 440, 0.2).at(0.1)),
  },
  'foreman-thud': {
    level: -8,
    vary: 2,
    voices: 2,
    sound: () => layer(thump(62, 0.18), rumble(1200, 0.2).gain(0.6), gravel(5, 0.16, 1400).gain(0.5)),
  },
  'foreman-vault': {
    level: -9,
    voices: 1,
    sound: () =>
      layer(
        triangle(glide(0.26, 147, 587), 0.28)
          .gain(tremolo(28, 0.5))
          .strike(0.004),
        metal(587, 0.12).gain(0.3),
      ),
  },
  'foreman-swat': {
    level: -6,
    voices: 1,
    sound: () => layer(snap(3000, 0.03), metal(587, 0.3), thump(130, 0.08).gain(0.6)),
  },
} satisfies Record<ForemanEffect, EffectSource>);

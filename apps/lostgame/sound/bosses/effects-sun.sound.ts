import {
  defineEffects,
  type EffectSource,
  glide,
  layer,
  type Sound,
  saw,
  sine,
  tremolo,
} from '@lostgame/pipeline/sound';
import type { SunEffect } from '../../src/view/bosses/sun/responses';
import { air, chime, crystal, flame, glitter, metal, rumble, run, snap, thump } from '../effects/materials';

/** A vast, empty "oh": two throats a little out of tune. */
function moan(seconds: number, ...hertz: [number, number, ...number[]]): Sound {
  const throat = (detune: number): Sound =>
    saw(
      glide(seconds, hertz[0] * detune, hertz[1] * detune, ...hertz.slice(2).map((pitch) => pitch * detune)),
      seconds,
    );
  const both = layer(throat(1), throat(1.02), throat(1.5).gain(0.4)).swell(0.3);
  return layer(both.bandpass(420, 4), both.bandpass(780, 5).gain(0.6), both.lowpass(160).gain(0.4));
}

export default defineEffects({
  'sun-roar': { level: -5, voices: 1, sound: () => layer(moan(1.3, 55, 82, 49), rumble(700, 1.1).gain(0.5)) },
  'sun-groan': { level: -8, vary: 1.5, voices: 1, sound: () => moan(0.5, 123, 73) },
  'sun-inhale': {
    level: -7,
    voices: 1,
    sound: () => layer(air(1.1, 0.85, 2400, 700, 160), sine(glide(1.1, 330, 41), 1.1).swell(0.8)),
  },
  'sun-gulp': {
    level: -9,
    vary: 1,
    voices: 1,
    sound: () => layer(sine(glide(0.2, 420, 70), 0.22).strike(0.01), thump(55, 0.14).at(0.1)),
  },
  'sun-beam': {
    level: -7,
    voices: 1,
    sound: () =>
      layer(
        snap(2200, 0.05),
        saw(glide(0.42, 247, 110), 0.42)
          .gain(tremolo(38, 0.6))
          .lowpass(2400)
          .drive(3)
          .swell(0.08),
        thump(62, 0.2),
      ),
  },
  'sun-flare': { level: -8, vary: 2, voices: 2, sound: () => layer(thump(70, 0.16), flame(0.35)) },
  'sun-latch': {
    level: -8,
    voices: 1,
    sound: () => layer(snap(1800, 0.03), metal(294, 0.15), metal(440, 0.25).at(0.09)),
  },
  'sun-link': { level: -7, voices: 3, sound: () => layer(crystal(587, 0.45), snap(5000, 0.02).gain(0.4)) },
  'sun-ride': {
    level: -8,
    voices: 1,
    sound: () =>
      layer(
        air(0.45, 0.2, 500, 2600, 1400),
        sine(glide(0.3, 294, 880), 0.35)
          .swell(0.3)
          .gain(0.4),
      ),
  },
  'sun-dawn': {
    level: -4,
    voices: 1,
    sound: () =>
      layer(
        thump(49, 0.6),
        run('D4 A4 D5 F#5 A5 D6', 0.09, (hertz) => chime(hertz, 1.2)),
        glitter(9, 1.1).gain(0.3).at(0.3),
      ),
  },
} satisfies Record<SunEffect, EffectSource>);

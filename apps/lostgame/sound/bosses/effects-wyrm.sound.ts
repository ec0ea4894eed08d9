import {
  defineEffects,
  type EffectSource,
  glide,
  hertzOf,
  layer,
  type Sound,
  saw,
  sine,
  tremolo,
} from '@lostgame/pipeline/sound';
import type { WyrmEffect } from '../../src/view/bosses/wyrm/responses';
import { air, chime, crystal, run, shards, snap, thump } from '../effects/materials';

/** Two throats a fifth apart, with a glassy flutter. */
function cry(seconds: number, ...hertz: [number, number, ...number[]]): Sound {
  const throat = (ratio: number): Sound =>
    saw(glide(seconds, ...(hertz.map((pitch) => pitch * ratio) as typeof hertz)), seconds);
  const voice = layer(throat(1), throat(1.5).gain(0.6)).gain(tremolo(31, 0.45)).swell(0.2);
  return layer(voice.bandpass(900, 3), voice.bandpass(2300, 5).gain(0.6));
}

export default defineEffects({
  'wyrm-roar': {
    level: -5,
    voices: 1,
    sound: () => layer(cry(0.9, 110, 220, 196, 98), air(0.9, 0.25, 700, 2200, 600).gain(0.5), thump(55, 0.3).gain(0.5)),
  },
  'wyrm-yelp': { level: -9, vary: 1.5, voices: 1, sound: () => cry(0.3, 294, 587, 370) },
  'wyrm-inhale': { level: -12, voices: 1, sound: () => air(0.8, 0.85, 500, 3200) },
  'wyrm-breath': {
    level: -11,
    vary: 1,
    voices: 2,
    sound: () => layer(air(0.6, 0.35, 2600, 1500), shards(3, 0.4, 3000).gain(0.12)),
  },
  'wyrm-glint': {
    level: -10,
    vary: 1,
    voices: 2,
    sound: () =>
      layer(
        sine(glide(0.26, 2349, 587), 0.26)
          .gain(tremolo(60, 0.5))
          .strike(0.003),
        snap(4200, 0.04),
      ),
  },
  'wyrm-shatter': {
    level: -8,
    vary: 2,
    voices: 2,
    sound: () => layer(snap(3400, 0.05), thump(110, 0.08).gain(0.5), shards(9, 0.25, 1700).gain(0.6)),
  },
  'wyrm-chomp': {
    level: -5,
    voices: 1,
    sound: () => layer(snap(1500, 0.04), thump(66, 0.22), snap(2600, 0.03).at(0.05), crystal(370, 0.25).gain(0.3)),
  },
  'wyrm-note': {
    level: -7,
    vary: 0,
    voices: 4,
    sound: () => layer(chime(hertzOf('D5'), 0.7), crystal(hertzOf('D6'), 0.2).gain(0.2)),
  },
  'wyrm-song': {
    level: -7,
    voices: 1,
    sound: () => run('D5 F#5 A5 D6 E6 A6', 0.11, (hertz) => chime(hertz, 0.7)),
  },
} satisfies Record<WyrmEffect, EffectSource>);

import { type EffectSource, glide, layer, sine } from '@lostgame/pipeline/sound';
import type { TargetEffect } from '../../src/platform/audio/sounds';
import { air, chime, crystal, gravel, metal, rumble, run, snap, thump } from './materials';

/** Ore, moss, mirrors, rifts, iron, plates and numbered stars. */
export const TARGET_EFFECTS: Record<TargetEffect, EffectSource> = {
  'ore-break': {
    level: -7,
    vary: 1.5,
    voices: 2,
    sound: () =>
      layer(snap(1700, 0.06), thump(75, 0.18), gravel(10, 0.28, 1500).gain(0.6), metal(1480, 0.2).gain(0.25).at(0.03)),
  },
  'moss-stop': {
    level: -10,
    vary: 1,
    voices: 2,
    sound: () => layer(thump(85, 0.14).lowpass(500), rumble(900, 0.16).gain(0.6), air(0.24, 0.15, 1500, 500).gain(0.2)),
  },
  'mirror-turn': {
    level: -10,
    vary: 0.3,
    voices: 2,
    sound: () =>
      layer(
        ...[0, 0.04, 0.08].map((delay) => snap(2400 + delay * 9000, 0.02).at(delay)),
        metal(440, 0.12).gain(0.5).at(0.12),
        crystal(1760, 0.3).gain(0.4).at(0.12),
      ),
  },
  'mirror-bank': {
    level: -12,
    vary: 0.2,
    voices: 2,
    sound: () => layer(snap(5200, 0.02), crystal(2349, 0.35), crystal(3520, 0.2).gain(0.4)),
  },
  'rift-pass': {
    level: -9,
    vary: 0.5,
    voices: 2,
    sound: () =>
      layer(
        sine(glide(0.3, 880, 196, 1175), 0.34).swell(0.6),
        air(0.34, 0.6, 2600, 400, 3400).gain(0.5),
        chime(1175, 0.2).gain(0.3).at(0.22),
      ),
  },
  'iron-clang': {
    level: -8,
    vary: 1,
    voices: 2,
    sound: () => layer(thump(60, 0.2), metal(196, 0.36).gain(0.7), snap(1100, 0.04)),
  },
  plate: {
    level: -11,
    vary: 0,
    voices: 2,
    sound: () => layer(snap(900, 0.04), thump(100, 0.1).at(0.05), metal(294, 0.18).gain(0.5).at(0.05)),
  },
  'banks-met': {
    level: -11,
    vary: 0,
    voices: 1,
    sound: () => run('A5 E6 A6', 0.045, (hertz) => chime(hertz, 0.28)),
  },
};

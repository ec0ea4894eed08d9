import type { ParticlePreset } from '@lostgame/engine/render';
import { PARTICLES } from '../../effects/presets';

export const COLOURS = { aurora: 0x4fc878, violet: 0x6a60e0, frost: 0xcfe0ff, gleam: 0xffdc55 } as const;

export const GLASS: ParticlePreset = { ...PARTICLES.shards, gravity: 300, colours: [0xffffff, 0xcfe0ff, 0x92b0f4] };
export const MOTES: ParticlePreset = {
  life: [0.5, 1.1],
  speed: [4, 22],
  areaX: 12,
  areaY: 12,
  size: [1, 2],
  colours: [0xe6ffd0, 0x9cf09a, 0x4fc878, 0x4a48b0],
};

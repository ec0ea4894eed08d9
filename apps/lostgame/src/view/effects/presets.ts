import type { ParticlePreset } from '@lostgame/engine/render';
import { RAMPS } from './palette';

const UP = -Math.PI / 2;

/** Particles that several features share. */
export const PARTICLES = {
  sparks: {
    count: [7, 10],
    life: [0.15, 0.4],
    speed: [70, 220],
    drag: 4,
    gravity: 260,
    size: [1, 2],
    colours: RAMPS.spark,
  },
  chips: {
    count: [5, 8],
    life: [0.35, 0.7],
    speed: [40, 130],
    angle: UP,
    spread: 2.4,
    gravity: 480,
    size: [1, 3],
    colours: RAMPS.dust,
  },
  shards: {
    count: [10, 14],
    life: [0.25, 0.6],
    speed: [50, 190],
    drag: 3.5,
    size: [1, 3],
    endSize: 0.3,
    colours: RAMPS.crystal,
  },
  nova: { count: 70, life: [0.5, 1.3], speed: [90, 380], drag: 2.8, size: [1, 4], endSize: 0.2, colours: RAMPS.fire },
  rift: {
    count: [26, 32],
    life: [0.4, 1],
    speed: [50, 230],
    angle: UP,
    spread: 1.3,
    drag: 2.4,
    areaX: 8,
    size: [1, 3],
    colours: RAMPS.edge,
  },
  rising: {
    count: 14,
    life: [0.4, 0.9],
    speed: [15, 55],
    angle: UP,
    spread: 0.5,
    areaX: 9,
    areaY: 10,
    size: [1, 2],
    colours: RAMPS.spark,
  },
} satisfies Record<string, ParticlePreset>;

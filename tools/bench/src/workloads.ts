// What every engine is asked to do. Lengths are pixels, with y down, and positions are centres.
import { createRandom, type Random } from '@lostgame/engine';

export const WORKLOADS = ['sprites-10k', 'walkers-1k', 'walkers-10k', 'churn-pooled'] as const;
export const ENGINES = ['lostgame', 'phaser', 'littlejs', 'floor'] as const;
export type WorkloadName = (typeof WORKLOADS)[number];
export type EngineName = (typeof ENGINES)[number];

export const WIDTH = 640;
export const HEIGHT = 360;
export const TILE = 16;
/** The atlas is four frames in a row, each of one colour. Tiles use the last, and walkers the other three. */
export const FRAME_COLOURS = [0xff0000, 0x00ff00, 0x0000ff, 0x808080];
export const TILE_FRAME = 3;
export const SPEED = 60;
/** The animation shows the atlas's frames in turn, each for this many ticks. */
export const FRAME_TICKS = 6;
export const WALKER = { size: 12, gravity: 900, maxFall: 400 };
export const MAP = { columns: 200, rows: 50 };
export const CHURN = { perFrame: 500, lifetime: 10 };

/** The number alive once a workload is under way. */
export const POPULATION: Record<WorkloadName, number> = {
  'sprites-10k': 10_000,
  'walkers-1k': 1000,
  'walkers-10k': 10_000,
  'churn-pooled': CHURN.perFrame * CHURN.lifetime,
};

/** Velocities are pixels a second. */
export interface Mover {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** The frame of a walker or a pooled sprite, which do not animate. */
  frame: number;
  /** Ticks of its animation that have passed at the start. */
  phase: number;
  mirrored: boolean;
  /** Radians a tick, clockwise. */
  spin: number;
}

/** A border, a floor every tenth row with 3-tile gaps every 25, and a one-tile post on it every 20 columns. */
export function isSolid(column: number, row: number): boolean {
  if (column <= 0 || row <= 0 || column >= MAP.columns - 1 || row >= MAP.rows - 1) return true;
  if (row % 10 === 9) return column % 25 < 22;
  return row % 10 === 8 && column % 20 === 0;
}

function sprite(random: Random): Mover {
  const velocity = { vx: random.range(-SPEED, SPEED), vy: random.range(-SPEED, SPEED) };
  const phase = random.int(0, FRAME_COLOURS.length * FRAME_TICKS - 1);
  const look = {
    frame: random.int(0, 3),
    phase,
    mirrored: random.chance(0.5),
    spin: random.chance(0.25) ? random.range(0.01, 0.1) : 0,
  };
  return { x: random.range(0, WIDTH), y: random.range(0, HEIGHT), ...velocity, ...look };
}

function walker(random: Random): Mover {
  const x = random.range(2, MAP.columns - 2) * TILE;
  const y = (random.int(0, MAP.rows / 10 - 1) * 10 + random.range(2, 7)) * TILE;
  return {
    x,
    y,
    vx: random.chance(0.5) ? SPEED : -SPEED,
    vy: 0,
    frame: random.int(0, 2),
    phase: 0,
    mirrored: false,
    spin: 0,
  };
}

/** The starting movers; for churn, ten frames' worth, which are used in turn again and again. */
export function moversOf(workload: WorkloadName): Mover[] {
  const random = createRandom(1);
  const create = workload.startsWith('walkers') ? walker : sprite;
  return Array.from({ length: POPULATION[workload] }, () => create(random));
}

/** The frame that an animated sprite shows after this many ticks. */
export function frameAt(phase: number, ticks: number): number {
  return Math.floor((phase + ticks) / FRAME_TICKS) % FRAME_COLOURS.length;
}

/** One tick of a sprite that turns at the edges of the screen. */
export function bounce(mover: Mover): void {
  mover.x += mover.vx / 60;
  mover.y += mover.vy / 60;
  if (mover.x < 0 || mover.x > WIDTH) mover.vx = -mover.vx;
  if (mover.y < 0 || mover.y > HEIGHT) mover.vy = -mover.vy;
}

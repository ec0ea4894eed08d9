// What every engine is asked to do. Lengths are pixels, with y down, and positions are centres.
import { createRandom, type Random } from '@lostgame/engine';
import { WORKLOADS, type WorkloadName } from './catalogue';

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
/** Bullets and their targets share a square of side `field`. */
export const BULLET = { count: 5000, size: 4, speed: 300, frame: 0, field: 2000 };
export const TARGET = { size: 12, frame: 1 };

export type Place = readonly [x: number, y: number];

/** Velocities are pixels a second. */
export interface Mover {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** The frame of anything that does not animate. */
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

function bulletOrTarget(random: Random, isBullet: boolean): Mover {
  const angle = random.range(0, 2 * Math.PI);
  const speed = isBullet ? BULLET.speed : SPEED;
  return {
    x: random.range(0, BULLET.field),
    y: random.range(0, BULLET.field),
    vx: speed * Math.cos(angle),
    vy: speed * Math.sin(angle),
    frame: isBullet ? BULLET.frame : TARGET.frame,
    phase: 0,
    mirrored: false,
    spin: 0,
  };
}

/**
 * The starting movers. For churn they are ten frames' worth, which are used in turn again and again. Bullets come
 * before their targets, and the bullet that makes hit number n starts again as bullet n did.
 */
export function moversOf(workload: WorkloadName): Mover[] {
  const { kind, count } = WORKLOADS[workload];
  const random = createRandom(1);
  return Array.from({ length: count }, (_, index) => {
    if (kind === 'bullets') return bulletOrTarget(random, index < BULLET.count);
    return kind === 'walkers' ? walker(random) : sprite(random);
  });
}

/** The frame that an animated sprite shows after this many ticks. */
export function frameAt(phase: number, ticks: number): number {
  return Math.floor((phase + ticks) / FRAME_TICKS) % FRAME_COLOURS.length;
}

/** One tick of a mover that turns at the edges. */
export function bounce(mover: Mover, width: number, height: number): void {
  mover.x += mover.vx / 60;
  mover.y += mover.vy / 60;
  if (mover.x < 0 || mover.x > width) mover.vx = -mover.vx;
  if (mover.y < 0 || mover.y > height) mover.vy = -mover.vy;
}

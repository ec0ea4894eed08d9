// Noise read from one table. It is several times faster than hashing each sample, which a dozen full skies need.
import { hash } from '@lostgame/pipeline/art';

/** A repeatable number in [0, 1) for two integers. */
export function chance(x: number, y = 0): number {
  return hash(x, y);
}

const LATTICE = Float32Array.from({ length: 0x10000 }, (_, i) => chance(i & 255, i >> 8));

/** Smooth noise in [0, 1] with features one unit apart. */
export function haze(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = (x - column) * (x - column) * (3 - 2 * (x - column));
  const v = (y - row) * (y - row) * (3 - 2 * (y - row));
  const left = column & 255;
  const right = (column + 1) & 255;
  const top = (row & 255) << 8;
  const bottom = ((row + 1) & 255) << 8;
  return (
    (LATTICE[top | left] * (1 - u) + LATTICE[top | right] * u) * (1 - v) +
    (LATTICE[bottom | left] * (1 - u) + LATTICE[bottom | right] * u) * v
  );
}

/** Three octaves of haze. */
export function cloud(x: number, y: number): number {
  return haze(x, y) * 0.57 + haze(x * 2.1 + 17, y * 2.1 + 5) * 0.29 + haze(x * 4.7 + 3, y * 4.7 + 41) * 0.14;
}

export interface Cell {
  /** The cell's centre. */
  x: number;
  y: number;
  /** How far the sample is from the next cell. */
  seam: number;
  /** Points away from the centre toward the nearest seam; unit length. */
  outX: number;
  outY: number;
  luck: number;
}

/** The irregular cell, about one unit across, that holds a point. */
export function cellAt(x: number, y: number): Cell {
  let [best, second, ax, ay, bx, by, luck] = [99, 99, 0, 0, 0, 0, 0];
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const index = ((row & 255) << 8) | (column & 255);
      const cx = column + LATTICE[index];
      const cy = row + LATTICE[index ^ 0x5555];
      const far = (cx - x) * (cx - x) + (cy - y) * (cy - y);
      if (far < best) {
        second = best;
        bx = ax;
        by = ay;
        best = far;
        ax = cx;
        ay = cy;
        luck = LATTICE[index ^ 0xaaaa];
      } else if (far < second) {
        second = far;
        bx = cx;
        by = cy;
      }
    }
  }
  const apart = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
  return { x: ax, y: ay, seam: (second - best) / (2 * apart), outX: (bx - ax) / apart, outY: (by - ay) / apart, luck };
}

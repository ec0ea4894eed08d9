import { printValue } from './field';

/** Seeded random numbers. The same seed gives the same sequence on every machine. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** From `min` up to, but not including, `max`. */
  range(min: number, max: number): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

/** Scrambles 32 bits so that each input bit affects every output bit. */
export function scramble(bits: number): number {
  let mixed = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** A seed that fits in 32 bits is used as it is. Any other has all its 64 bits mixed, so near ones give other runs. */
function seedBits(seed: number): number {
  if (!Number.isFinite(seed)) throw new TypeError(`A seed must be a finite number, not ${printValue(seed)}.`);
  if (seed === (seed | 0) || seed === seed >>> 0) return seed | 0;
  const bytes = new DataView(new ArrayBuffer(8));
  bytes.setFloat64(0, seed);
  return scramble(bytes.getUint32(0)) ^ bytes.getUint32(4);
}

/** A counter stepped by the golden ratio and scrambled: the whole state is 32 bits, which snapshots copy. */
export class SeededRandom implements Random {
  state: number;

  constructor(seed: number) {
    this.state = scramble(seedBits(seed));
  }

  next(): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return scramble(this.state) / 0x1_0000_0000;
  }

  range(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error('Cannot pick from an empty list.');
    return items[this.int(0, items.length - 1)];
  }
}

/** A generator outside any world, for presentation and tools. Simulation code uses `world.random`. */
export function createRandom(seed: number): Random {
  return new SeededRandom(seed);
}

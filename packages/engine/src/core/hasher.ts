// A 64-bit hash of plain data that is the same on every JavaScript engine.
import { isTypedArray, Link } from './plain-data';
import { scramble } from './random';

export class Hasher {
  private low = 0x243f6a88;
  private high = 0x13198a2e;
  private readonly bytes = new DataView(new ArrayBuffer(8));

  add(value: unknown): void {
    if (typeof value === 'number') this.addNumber(value);
    else if (typeof value !== 'object' || value === null) this.addText(String(value));
    else if (Array.isArray(value) || isTypedArray(value)) {
      this.addWord(value.length);
      for (let i = 0; i < value.length; i++) this.add(value[i]);
    } else if (value instanceof Link) {
      // By value: a constant that a game stores twice is one object in a played world, and two in a restored one.
      this.add(value.target ?? value.path);
    } else this.add(Object.entries(value));
  }

  /** 16 hex digits. */
  digest(): string {
    return [this.high, this.low].map((word) => word.toString(16).padStart(8, '0')).join('');
  }

  private addNumber(value: number): void {
    // NaN has many bit patterns, and engines differ in which they make.
    if (Number.isNaN(value)) {
      this.addText('NaN');
      return;
    }
    this.bytes.setFloat64(0, value + 0);
    this.addWord(this.bytes.getUint32(0));
    this.addWord(this.bytes.getUint32(4));
  }

  private addText(text: string): void {
    this.addWord(text.length);
    for (let i = 0; i < text.length; i++) this.addWord(text.charCodeAt(i));
  }

  private addWord(word: number): void {
    this.low = scramble((this.low ^ word) + 0x9e3779b9);
    this.high = scramble(this.high + this.low);
  }
}

export function hashOf(value: unknown): string {
  const hasher = new Hasher();
  hasher.add(value);
  return hasher.digest();
}

// Lists of whole numbers as bytes. A small number of either sign takes one byte.
import { LinkError } from './link-error';

/** Five bytes of seven bits hold any 32-bit number with its sign. */
const MAX_SCALE = 128 ** 4;

export function writeNumbers(numbers: readonly number[]): Uint8Array {
  const bytes: number[] = [];
  for (const number of numbers) {
    let rest = number < 0 ? -2 * number - 1 : 2 * number;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
    bytes.push(rest);
  }
  return Uint8Array.from(bytes);
}

export class NumberReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at === this.bytes.length;
  }

  rest(): number[] {
    const numbers: number[] = [];
    while (!this.isDone) numbers.push(this.next());
    return numbers;
  }

  next(): number {
    let value = 0;
    for (let scale = 1; scale <= MAX_SCALE && !this.isDone; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte % 128) * scale;
      if (byte < 128) return value % 2 === 0 ? value / 2 : -(value + 1) / 2;
    }
    throw new LinkError('altered');
  }
}

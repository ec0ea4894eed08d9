// Input frames as short text, one string for each player. A player's input is a row of whole numbers. A record holds a
// bit for each number that changed, then each change, then how many ticks the row lasted if that is more than one.
// A moving pointer takes about five characters a tick, and a still one none.
import {
  AXIS_STEPS,
  frameProblem,
  type InputFrame,
  longForm,
  MAX_AXES,
  type PlayerInput,
  POINTER_STEPS,
  playersOf,
} from './input-frame';

/** Numbers are written five bits to a digit, lowest first. A digit from the second half means that more follow. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const BASE = 32;
const MAX_DIGITS = 7;

/** A row is x, y, buttons, form and then the axes. What changes most comes first, so its bits fit one digit. */
const ROW_LENGTH = 4 + MAX_AXES;
/** The record's lowest bit says that a count of ticks follows. */
const LASTS = 1;

/** The bits of `form`, which lets a frame read back as it was written. Above them is 1 + the count of axes, if any. */
const FORM = { inList: 1, number: 2, object: 4, pointer: 8, axesShift: 4 } as const;

function rowOf(frame: InputFrame, player: number): number[] {
  const input = playersOf(frame)[player];
  if (input === undefined) return [];
  const { buttons, axes, pointer } = longForm(input);
  const form =
    (Array.isArray(frame) ? FORM.inList : 0) |
    (typeof input === 'number' ? FORM.number : FORM.object) |
    (pointer ? FORM.pointer : 0) |
    (axes ? (axes.length + 1) << FORM.axesShift : 0);
  const row = [(pointer?.x ?? 0) * POINTER_STEPS, (pointer?.y ?? 0) * POINTER_STEPS, buttons, form];
  for (const value of axes ?? []) row.push(value * AXIS_STEPS);
  return row;
}

function inputOf(row: readonly number[]): PlayerInput | undefined {
  const [x, y, buttons, form] = row;
  if (!(form & FORM.object)) return form & FORM.number ? buttons : undefined;
  const input: { buttons: number; axes?: number[]; pointer?: { x: number; y: number } } = { buttons };
  const axisCount = (form >> FORM.axesShift) - 1;
  if (axisCount >= 0) input.axes = row.slice(4, 4 + axisCount).map((steps) => steps / AXIS_STEPS);
  if (form & FORM.pointer) input.pointer = { x: x / POINTER_STEPS, y: y / POINTER_STEPS };
  return input;
}

function digitsOf(value: number): string {
  return value < BASE ? DIGITS[value] : DIGITS[BASE + (value % BASE)] + digitsOf(Math.floor(value / BASE));
}

function encodePlayer(frames: readonly InputFrame[], player: number): string {
  const records: string[] = [];
  let last: number[] = [];
  let record = { bits: 0, changes: '', ticks: 0 };
  const close = ({ bits, changes, ticks }: typeof record): void => {
    if (ticks > 0)
      records.push(ticks > 1 ? digitsOf(bits | LASTS) + changes + digitsOf(ticks) : digitsOf(bits) + changes);
  };
  for (const [tick, frame] of frames.entries()) {
    if (frame !== frames[tick - 1]) {
      const row = rowOf(frame, player);
      const next = { bits: 0, changes: '', ticks: 0 };
      for (let place = 0; place < Math.max(row.length, last.length); place++) {
        const change = (row[place] ?? 0) - (last[place] ?? 0);
        if (change === 0) continue;
        next.bits |= 2 << place;
        // The sign goes in the lowest bit, so that a small change of either sign is one digit.
        next.changes += digitsOf(change > 0 ? 2 * change : -2 * change - 1);
      }
      last = row;
      if (next.bits !== 0) {
        close(record);
        record = next;
      }
    }
    record.ticks++;
  }
  close(record);
  return records.join('');
}

/** The frames must be valid. */
export function encodeFrames(frames: readonly InputFrame[]): string[] {
  const count = frames.reduce((max: number, frame) => Math.max(max, playersOf(frame).length), 1);
  return Array.from({ length: count }, (_, player) => encodePlayer(frames, player));
}

/** Reads one player's records, one at a time. */
class RecordReader {
  input: PlayerInput | undefined;
  inList = false;
  /** Ticks of the present record that have not been used. It is 0 at the end of the text. */
  ticks = 0;
  private at = 0;
  private readonly row: number[] = Array(ROW_LENGTH).fill(0);

  constructor(private readonly text: string) {
    this.next();
  }

  next(): void {
    if (this.at === this.text.length) return;
    const bits = this.number();
    for (let place = 0; place < ROW_LENGTH; place++) {
      if (!(bits & (2 << place))) continue;
      const change = this.number();
      this.row[place] += change % 2 === 0 ? change / 2 : -(change + 1) / 2;
    }
    this.ticks = bits & LASTS ? this.number() : 1;
    if (this.ticks === 0) throw new RangeError('an input lasts no ticks');
    this.input = inputOf(this.row);
    this.inList = (this.row[3] & FORM.inList) !== 0;
  }

  private number(): number {
    let value = 0;
    for (let count = 0, scale = 1; count < MAX_DIGITS; count++, scale *= BASE) {
      const digit = DIGITS.indexOf(this.text[this.at++] ?? ' ');
      if (digit < 0) break;
      value += (digit % BASE) * scale;
      if (digit < BASE) return value;
    }
    throw new RangeError('its inputs are cut short or garbled');
  }
}

/** Gives each frame and how many ticks it lasts. Text that `encodeFrames` cannot have written throws a RangeError. */
export function* decodeFrames(players: readonly string[]): Generator<[frame: InputFrame, ticks: number]> {
  const readers = players.map((text) => new RecordReader(text));
  while (readers.some(({ ticks }) => ticks > 0)) {
    const ticks = Math.min(...readers.map((reader) => reader.ticks));
    if (ticks === 0) throw new RangeError('its players’ inputs differ in length');
    const inputs = readers.map(({ input }) => input);
    const frame = readers[0].inList
      ? inputs.slice(0, inputs.findLastIndex((input) => input !== undefined) + 1)
      : inputs[0];
    const problem = frameProblem(frame);
    if (problem) throw new RangeError(problem);
    yield [frame as InputFrame, ticks];
    for (const reader of readers) {
      reader.ticks -= ticks;
      if (reader.ticks === 0) reader.next();
    }
  }
}

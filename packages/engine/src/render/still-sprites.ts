// The short way for what usually comes in thousands: a sprite of one frame that is not turned, scaled, mirrored or
// tinted. All of its quad but the place is known beforehand, and is copied from a table.
import { Position } from '../core/position';
import { LONGEST_SLIDE, type View } from '../core/view';
import type { Frame, FrameImage } from './frame';
import type { Plane } from './plane';
import { packColour, QUAD_WORDS } from './quad-list';

const WHITE = 0xffffff;
const NOT_STILL = -1;

function grown(entries: Int32Array, capacity: number): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(capacity).fill(NOT_STILL);
  longer.set(entries);
  return longer;
}

export class StillSprites {
  /** The table serves the first image that it meets. Sprites from any other go the long way. */
  private image: FrameImage | undefined;
  private readonly entries = new Map<Frame, number>();
  /** A quad for each frame, with its pivot on the origin. */
  private table = new Float32Array(0);
  /** The same bytes. A copy of two words at once is one bounds check, and those are most of the loop's cost. */
  private tablePairs = new Float64Array(0);
  private outputPairs = new Float64Array(0);
  /** By row: the first word of its frame's quad in the table. */
  private frameEntries = new Int32Array(0);
  /** The same, but only for rows that are plain. */
  private rowEntries = new Int32Array(0);

  fit(capacity: number): void {
    if (this.rowEntries.length >= capacity) return;
    this.frameEntries = grown(this.frameEntries, capacity);
    this.rowEntries = grown(this.rowEntries, capacity);
  }

  /** Says which frame a row shows for good, or that it has none or several. Call `allow` next. */
  note(row: number, frame: Frame | undefined): void {
    this.frameEntries[row] = frame ? (this.entries.get(frame) ?? this.enter(frame)) : NOT_STILL;
  }

  /** Says whether a row is drawn just as its frame is. */
  allow(row: number, plain: boolean): void {
    this.rowEntries[row] = plain ? this.frameEntries[row] : NOT_STILL;
  }

  /** Draws from `rows[first]` until `end` or a sprite that is not plain, and says where it stopped. */
  draw(view: View, rows: readonly number[], first: number, end: number, plane: Plane, reach: number): number {
    const { quads } = plane;
    if (!this.image || quads.image !== this.image) return first;
    if (this.outputPairs.buffer !== quads.words.buffer) this.outputPairs = new Float64Array(quads.words.buffer);
    const { x: xs, y: ys } = view.world.columns(Position);
    const { x: previousXs, y: previousYs } = view.previous;
    const { rowEntries, table, tablePairs, outputPairs } = this;
    const { floats } = quads;
    const behind = 1 - view.alpha;
    const middleX = (plane.left + plane.right) / 2;
    const middleY = (plane.top + plane.bottom) / 2;
    const halfWidth = plane.right - middleX + reach + LONGEST_SLIDE;
    const halfHeight = plane.bottom - middleY + reach + LONGEST_SLIDE;
    let at = quads.count * QUAD_WORDS;
    let index = first;
    for (; index < end; index++) {
      const row = rows[index];
      const entry = rowEntries[row];
      if (entry < 0) break;
      let x = xs[row];
      let y = ys[row];
      if (!(Math.abs(x - middleX) < halfWidth && Math.abs(y - middleY) < halfHeight)) continue;
      const dx = x - previousXs[row];
      const dy = y - previousYs[row];
      if (Math.abs(dx) <= LONGEST_SLIDE) x -= dx * behind;
      if (Math.abs(dy) <= LONGEST_SLIDE) y -= dy * behind;
      floats[at] = x + table[entry];
      floats[at + 1] = y + table[entry + 1];
      const from = entry >> 1;
      const to = at >> 1;
      outputPairs[to + 1] = tablePairs[from + 1];
      outputPairs[to + 2] = tablePairs[from + 2];
      outputPairs[to + 3] = tablePairs[from + 3];
      at += QUAD_WORDS;
    }
    quads.count = at / QUAD_WORDS;
    return index;
  }

  private enter(frame: Frame): number {
    this.image ??= frame.image;
    // A corner between pixels needs the long way's snapping.
    if (frame.image !== this.image || !Number.isInteger(frame.offsetX) || !Number.isInteger(frame.offsetY)) {
      return NOT_STILL;
    }
    const entry = this.table.length;
    const words = new Int32Array(entry + QUAD_WORDS);
    words.set(new Int32Array(this.table.buffer));
    words.set([frame.x | (frame.y << 16), frame.width | (frame.height << 16), packColour(WHITE, 1), 0], entry + 4);
    this.table = new Float32Array(words.buffer);
    this.table.set([frame.offsetX, frame.offsetY, frame.width, frame.height], entry);
    this.tablePairs = new Float64Array(words.buffer);
    this.entries.set(frame, entry);
    return entry;
  }
}

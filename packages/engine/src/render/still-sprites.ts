// The short way for what usually comes in thousands: a sprite of one frame that is not turned, scaled, mirrored or
// tinted. All of its quad but the place is known beforehand, and is copied from a table.
import { Sprite } from '../assets/sprite';
import { Position } from '../core/position';
import { LONGEST_SLIDE, type View } from '../core/view';
import type { Frame, FrameImage } from './frame';
import type { Plane } from './plane';
import { packColour, QUAD_WORDS } from './quad-list';

const WHITE = 0xffffff;
const NOT_STILL = -1;

export class StillSprites {
  /** The table serves the first image that it meets. Sprites from any other go the long way. */
  private image: FrameImage | undefined;
  private readonly entries = new Map<Frame, number>();
  /** A quad for each frame, with its pivot on the origin. */
  private table = new Float32Array(0);
  /** The same bytes. A copy of two words at once is one bounds check, and those are most of the loop's cost. */
  private tablePairs = new Float64Array(0);
  private outputPairs = new Float64Array(0);
  /** By row: the first word of its quad in the table. */
  private rowEntries = new Int32Array(0);

  /** Says which frame a row shows for good, or that it has none or several. */
  note(row: number, frame: Frame | undefined): void {
    if (row >= this.rowEntries.length) {
      const grown = new Int32Array(2 * row + 1).fill(NOT_STILL);
      grown.set(this.rowEntries);
      this.rowEntries = grown;
    }
    this.rowEntries[row] = frame ? (this.entries.get(frame) ?? this.enter(frame)) : NOT_STILL;
  }

  /** Draws from `rows[first]` until `end` or a sprite that is not plain, and says where it stopped. */
  draw(view: View, rows: readonly number[], first: number, end: number, plane: Plane, reach: number): number {
    const { quads } = plane;
    if (!this.image || quads.image !== this.image) return first;
    if (this.outputPairs.buffer !== quads.words.buffer) this.outputPairs = new Float64Array(quads.words.buffer);
    const { x: xs, y: ys } = view.world.columns(Position);
    const { x: previousXs, y: previousYs } = view.previous;
    const { flipX, rotation, scale, tint, alpha } = view.world.columns(Sprite);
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
      if (!(entry >= 0) || scale[row] !== 1 || rotation[row] !== 0 || flipX[row] !== 0) break;
      if (alpha[row] !== 1 || tint[row] !== WHITE) break;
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

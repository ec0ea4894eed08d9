// Draws single tiles anywhere on a plane, flipped and turned as their cells say.
import { CellFlags, type TileMap } from '../assets/tile-map';
import { hexagonalTurn, placeLooseTile, placeTile } from '../assets/tile-placement';
import type { Frame } from './frame';
import type { Plane } from './plane';
import { STEPS_PER_RADIAN, TRANSPOSED } from './quad-list';
import type { TileCatalogue, TileLook } from './tile-catalogue';

/** A tile's quad, measured from the point that it is drawn at. */
interface Stamp {
  readonly look: TileLook;
  readonly frame: Frame;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly flags: number;
}

/** A rotation in degrees, as a quad's last word holds it. */
export function turnOf(degrees: number): number {
  return Math.round(((degrees * Math.PI) / 180) * STEPS_PER_RADIAN) & 0xffff;
}

export class TileStamper {
  /** Seconds, for animated tiles. */
  elapsed = 0;
  private readonly stamps = new Map<number, Stamp>();

  /** With a map, tiles are drawn at the top left of their cell's box; without one, at their own top left. */
  constructor(
    private readonly tiles: TileCatalogue,
    private readonly map?: TileMap,
  ) {}

  /** Draws in the pen's tint and alpha. The tile and its place are both multiplied by `scale`. */
  draw(plane: Plane, cell: number, x: number, y: number, scale = 1): void {
    let stamp = this.stamps.get(cell);
    const look = stamp?.look ?? this.tiles.look(cell & CellFlags.gidMask);
    if (!look) return;
    const frame = look.animation?.at(this.elapsed) ?? look.still;
    if (stamp?.frame !== frame) {
      stamp = this.measure(look, frame, cell);
      this.stamps.set(cell, stamp);
    }
    plane.box.set((x + stamp.x) * scale, (y + stamp.y) * scale, stamp.width * scale, stamp.height * scale);
    plane.addQuad(frame, frame.x | (frame.y << 16), frame.width | (frame.height << 16), stamp.flags);
  }

  private measure(look: TileLook, frame: Frame, cell: number): Stamp {
    const { map } = this;
    const { x, y, top, left } = map
      ? placeTile(map, look.tileset, frame, cell)
      : placeLooseTile(look.tileset, frame, cell);
    if (map?.orientation !== 'hexagonal') {
      const flags = cell & CellFlags.flipDiagonal ? TRANSPOSED : 0;
      return { look, frame, x, y, width: top[0] + left[0], height: top[1] + left[1], flags };
    }
    const width = cell & CellFlags.flipX ? -frame.sourceWidth : frame.sourceWidth;
    const height = cell & CellFlags.flipY ? -frame.sourceHeight : frame.sourceHeight;
    return { look, frame, x, y, width, height, flags: turnOf(hexagonalTurn(cell)) };
  }
}

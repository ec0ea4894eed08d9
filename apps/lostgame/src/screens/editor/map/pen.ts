// Draws marks at places in the level, in screen pixels, so that they are as sharp and as large at every zoom.
import type { Camera, Frame, Layer, Point } from '@lostgame/engine/render';
import type { Area, Cell } from '../../../editor/cells';
import { LONGEST_STEP } from '../../../rules/things/thing';
import { TILE } from '../../../rules/tuning';
import type { ViewContext } from '../../../view/context/view-context';
import { alongPath, drawDot } from '../../../view/effects/dots';
import { INK } from '../../../view/effects/palette';

/** Screen pixels. */
const DASH_GAP = 5;

export class Pen {
  readonly layer: Layer;
  readonly camera: Camera;

  constructor(private readonly context: ViewContext) {
    this.layer = context.layers.hud;
    this.camera = context.stage.camera;
  }

  /** From 0 to 1 and back, for what must catch the eye. */
  get pulse(): number {
    const { comfort, view } = this.context;
    return comfort().reducedMotion ? 1 : 0.5 + 0.5 * Math.sin(view.elapsed * 6);
  }

  toScreen([column, row]: Cell): Point {
    const { x, y } = this.camera.toScreen(column * TILE, row * TILE);
    return { x: Math.round(x), y: Math.round(y) };
  }

  fill({ left, top, width, height }: Area, colour: number, alpha: number): void {
    const [from, to] = [this.toScreen([left, top]), this.toScreen([left + width, top + height])];
    if (to.x > from.x && to.y > from.y) this.layer.rect(from.x, from.y, to.x - from.x, to.y - from.y, colour, alpha);
  }

  /** `grow` is how many pixels outside the area it lies. */
  outline({ left, top, width, height }: Area, colour: number, alpha = 1, grow = 0): void {
    const [from, to] = [this.toScreen([left, top]), this.toScreen([left + width, top + height])];
    for (const [ink, out] of [
      [INK.night, grow + 1],
      [colour, grow],
    ]) {
      const [x, y, across, down] = [from.x - out, from.y - out, to.x - from.x + 2 * out, to.y - from.y + 2 * out];
      for (const edge of [y, y + down - 1]) this.layer.rect(x, edge, across, 1, ink, alpha);
      for (const edge of [x, x + across - 1]) this.layer.rect(edge, y + 1, 1, down - 2, ink, alpha);
    }
  }

  dashes(from: Cell, to: Cell, colour: number, alpha = 1): void {
    const [start, end] = [this.toScreen(from), this.toScreen(to)];
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const [across, down] = [(end.x - start.x) / length, (end.y - start.y) / length];
    // Only the stretch by the screen is drawn, as a file can make a line of any length.
    const reach = this.camera.screenWidth + this.camera.screenHeight;
    const first = Math.max(0, Math.floor((-start.x * across - start.y * down - reach) / DASH_GAP));
    for (let dash = 0; dash < (2 * reach) / DASH_GAP; dash++) {
      const along = (first + dash) * DASH_GAP;
      if (!(along < length)) return;
      const [x, y] = [Math.round(start.x + across * along), Math.round(start.y + down * along)];
      this.layer.rect(x - 1, y - 1, 2, 2, colour, alpha);
    }
  }

  /** A ball's path of x, y pairs in pixels, dotted as the aim line is. Jumps between rifts are left out. */
  path(from: Point, points: readonly number[], colour: number, gap: number, maxStep = LONGEST_STEP): void {
    const dot = (x: number, y: number): void => {
      const at = this.toScreen([x / TILE, y / TILE]);
      drawDot(this.layer, at.x, at.y, colour);
    };
    alongPath(points, from, 13, gap / this.camera.zoom, dot, maxStep);
  }

  /** A faint circle. `radius` is in screen pixels. */
  ring(centre: Cell, radius: number): void {
    const { x, y } = this.toScreen(centre);
    for (let angle = 0; angle < 2 * Math.PI; angle += 3 / radius) {
      this.layer.rect(
        Math.round(x + radius * Math.cos(angle)),
        Math.round(y + radius * Math.sin(angle)),
        1,
        1,
        INK.paper,
        0.45,
      );
    }
  }

  /** A spot on such a circle. */
  mark(centre: Cell, radius: number, angle: number, colour: number): void {
    const { x, y } = this.toScreen(centre);
    this.layer.rect(
      Math.round(x + radius * Math.cos(angle)) - 1,
      Math.round(y + radius * Math.sin(angle)) - 1,
      3,
      3,
      colour,
    );
  }

  badge(at: Cell, text: string, colour: number): void {
    const { x, y } = this.toScreen(at);
    const half = 3 + 2 * text.length;
    this.layer.rect(x - half - 1, y - 6, 2 * half + 1, 11, INK.night);
    this.layer.rect(x - half, y - 5, 2 * half - 1, 9, colour);
    this.layer.text(this.context.art.font, text, x, y - 5, { colour: INK.night, align: 'center' });
  }

  handle(at: Cell): void {
    const { x, y } = this.toScreen(at);
    this.layer.rect(x - 4, y - 4, 8, 8, INK.night);
    this.layer.rect(x - 3, y - 3, 6, 6, INK.gold);
    this.layer.rect(x - 3, y - 3, 5, 1, INK.paper);
  }

  /** A frame whose pivot is at its foot stands on the cell's floor, and any other is centred on the cell. */
  icon(frame: Frame, [column, row]: Cell, alpha: number, tint = 0xffffff): void {
    const { offsetX, offsetY, width, height } = frame;
    const stands = Math.abs(offsetY + height) <= 2;
    const x = (column + 0.5) * TILE - offsetX - width / 2;
    const y = stands ? (row + 1) * TILE : (row + 0.5) * TILE - offsetY - height / 2;
    this.context.layers.labels.draw(frame, Math.round(x), Math.round(y), { alpha, tint });
  }
}

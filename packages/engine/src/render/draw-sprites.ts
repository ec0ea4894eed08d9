// Draws the entities that have a Sprite. Each becomes a quad in `Plane.drawPart`, as a frame given to `layer.draw` does.
import type { Animation, Sheet } from '../assets/sheet';
import { Sprite } from '../assets/sprite';
import { Position } from '../core/position';
import { TICK_SECONDS } from '../core/schedule';
import { MAX_SLIDE, type View } from '../core/view';
import type { Frame } from './frame';
import type { Layer } from './layer';

/** A sheet's `name`, or the end of its address, with or without `.json`. */
function isCalled({ name, file }: Sheet, wanted: string): boolean {
  return name === wanted || [wanted, `${wanted}.json`].some((end) => `/${file}`.endsWith(`/${end}`) || file === end);
}

function findAnimation(sheets: readonly Sheet<Frame>[], sheetName: string, name: string): Animation<Frame> {
  const files = (some: readonly Sheet[]): string => some.map(({ file }) => file).join(', ') || 'any sheet';
  const named = sheets.filter((sheet) => sheetName === '' || isCalled(sheet, sheetName));
  if (sheetName !== '' && named.length === 0) {
    const names = sheets.map((sheet) => sheet.name).join(', ') || 'none';
    throw new Error(`A Sprite asks for the sheet "${sheetName}". The sheets are: ${names}.`);
  }
  const owners = named.filter((sheet) => sheet.has(name));
  if (owners.length === 1 || named.length === 1) return (owners[0] ?? named[0]).animation(name);
  const asks = `A Sprite asks for the animation "${name}"`;
  if (owners.length === 0) throw new Error(`${asks}, which is not in ${files(named)}.`);
  throw new Error(`${asks}, which is in each of ${files(owners)}. Set the Sprite's "sheet" to one of them.`);
}

/** The furthest that any unscaled frame extends from its pivot, at any rotation. */
function radiusOf(sheets: readonly Sheet[]): number {
  let radius = 0;
  for (const { offsetX, offsetY, width, height } of sheets.flatMap(({ frames }) => frames)) {
    radius = Math.max(radius, Math.hypot(Math.max(-offsetX, offsetX + width), Math.max(-offsetY, offsetY + height)));
  }
  return radius;
}

interface Playing {
  readonly sheet: string;
  readonly name: string;
  readonly animation: Animation<Frame>;
}

class SpriteDrawer {
  /** By sheet name, then by animation name. */
  private readonly known = new Map<string, Map<string, Playing>>();
  /** What each row played when it was last drawn, which saves two look-ups for most sprites. */
  private readonly byRow: (Playing | undefined)[] = [];
  private readonly radius: number;

  constructor(
    private readonly sheets: readonly Sheet<Frame>[],
    private readonly layers: readonly Layer[],
  ) {
    this.radius = radiusOf(sheets);
  }

  draw(view: View): void {
    const { world, previous, alpha: blend } = view;
    const { layers, byRow, radius } = this;
    const { time } = world;
    const { x: xs, y: ys } = world.columns(Position);
    const { x: previousXs, y: previousYs } = previous;
    const { sheet, animation, startTick, flipX, rotation, scale, tint, alpha, layer } = world.columns(Sprite);
    const planes = layers.map((each) => each.open());
    const rows = world.rows(Position, Sprite);
    while (byRow.length < xs.length) byRow.push(undefined);
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      if (animation[row] === '') continue;
      // Looked up even off screen, so that a wrong name shows when the level starts.
      let playing = byRow[row];
      if (playing?.name !== animation[row] || playing.sheet !== sheet[row]) {
        playing = byRow[row] = this.find(sheet[row], animation[row]);
      }
      const plane = planes[Math.max(0, Math.min(planes.length - 1, layer[row] | 0))];
      let x = xs[row];
      let y = ys[row];
      // Most of a level is off screen, so this comes before the work of finding a frame.
      if (!plane.sees(x, y, radius * Math.abs(scale[row]) + MAX_SLIDE)) continue;
      if (Math.abs(x - previousXs[row]) <= MAX_SLIDE) x = previousXs[row] + (x - previousXs[row]) * blend;
      if (Math.abs(y - previousYs[row]) <= MAX_SLIDE) y = previousYs[row] + (y - previousYs[row]) * blend;
      const { pen } = plane;
      pen.moveTo(x, y);
      pen.scaleX = scale[row] * (1 - 2 * flipX[row]);
      pen.scaleY = scale[row];
      pen.rotation = rotation[row];
      pen.tint = tint[row];
      pen.alpha = alpha[row];
      pen.flags = 0;
      const frame = playing.animation.at((time - startTick[row]) * TICK_SECONDS);
      plane.drawPart(frame, 0, 0, frame.width, frame.height);
    }
  }

  private find(sheet: string, name: string): Playing {
    const known = this.known.get(sheet)?.get(name);
    if (known) return known;
    const playing = { sheet, name, animation: findAnimation(this.sheets, sheet, name) };
    this.known.set(sheet, (this.known.get(sheet) ?? new Map()).set(name, playing));
    return playing;
  }
}

/**
 * Draws every entity that has a Position and a Sprite, in row order: interpolated, animated and culled. A sprite's
 * `layer` picks among the layers. If several sheets have its animation, its `sheet` must name one, or drawing throws.
 */
export function drawSprites(
  view: View,
  sheets: Sheet<Frame> | readonly Sheet<Frame>[],
  layers: Layer | readonly Layer[],
): void {
  const drawer = new SpriteDrawer([...new Set([sheets].flat())], [layers].flat());
  view.system('draw', function sprites(): void {
    drawer.draw(view);
  });
}

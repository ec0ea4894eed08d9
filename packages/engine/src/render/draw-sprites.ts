// Draws the entities that have a Sprite. Each becomes a quad in `Plane.addFrame`, as a frame given to `layer.draw` does.
import { findAnimation } from '../assets/find-animation';
import type { Animation, Sheet } from '../assets/sheet';
import { Sprite } from '../assets/sprite';
import type { Entity } from '../core/entity';
import { Position } from '../core/position';
import { TICK_SECONDS } from '../core/schedule';
import { MAX_SLIDE, type View } from '../core/view';
import type { Frame } from './frame';
import type { Layer } from './layer';
import { packColour } from './quad-list';

/** What `drawSprites` asks about each sprite in view. */
export interface SpriteOptions {
  /** Its place in a layer that is sorted. Without an answer, that is the y of its foot. */
  readonly depth?: (entity: Entity) => number | undefined;
  /** Radians to draw it at, in place of its `rotation`. `trackAngles` makes one that follows rigid bodies. */
  readonly rotation?: (entity: Entity) => number;
}

type SpriteColumns = Record<'sheet' | 'animation', readonly string[]>;

/** The furthest that any unscaled frame extends from its pivot, at any rotation. */
function radiusOf(sheets: readonly Sheet[]): number {
  let radius = 0;
  for (const { offsetX, offsetY, width, height } of sheets.flatMap(({ frames }) => frames)) {
    radius = Math.max(radius, Math.hypot(Math.max(-offsetX, offsetX + width), Math.max(-offsetY, offsetY + height)));
  }
  return radius;
}

class SpriteDrawer {
  /** By sheet name, then by animation name. */
  private readonly known = new Map<string, Map<string, Animation<Frame>>>();
  /** By row: the names that it last had, and their animation. Comparing names costs far less than looking them up. */
  private readonly sheetNames: string[] = [];
  private readonly names: string[] = [];
  private readonly animations: (Animation<Frame> | undefined)[] = [];
  private readonly radius: number;
  /** The sprites of the last frame. */
  private rows: readonly number[] = [];

  constructor(
    private readonly sheets: readonly Sheet<Frame>[],
    private readonly layers: readonly Layer[],
    private readonly options: SpriteOptions,
  ) {
    this.radius = radiusOf(sheets);
  }

  draw(view: View): void {
    const rows = view.world.rows(Position, Sprite);
    if (rows !== this.rows) this.findAnimations(view.world.columns(Sprite), rows);
    this.rows = rows;
    for (let index = 0; index < this.layers.length; index++) this.drawLayer(view, rows, index);
  }

  /** Whenever sprites come or go. It covers those off screen too, so that a wrong name shows when the level starts. */
  private findAnimations({ sheet, animation }: SpriteColumns, rows: readonly number[]): void {
    const { sheetNames, names, animations } = this;
    while (names.length < animation.length) {
      sheetNames.push('');
      names.push('');
      animations.push(undefined);
    }
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      if (names[row] !== animation[row] || sheetNames[row] !== sheet[row]) this.rename(row, sheet[row], animation[row]);
    }
  }

  private rename(row: number, sheet: string, name: string): void {
    this.animations[row] = name === '' ? undefined : this.find(sheet, name);
    this.names[row] = name;
    this.sheetNames[row] = sheet;
  }

  /** The hottest loop of a busy frame. It is quick only while all that it calls is small enough to be inlined. */
  private drawLayer(view: View, rows: readonly number[], layerIndex: number): void {
    const { world, previous, alpha: blend } = view;
    const { animations, names, sheetNames, radius } = this;
    const { time } = world;
    const { x: xs, y: ys } = world.columns(Position);
    const { x: previousXs, y: previousYs } = previous;
    const { sheet, animation, startTick, flipX, rotation, scale, tint, alpha, layer } = world.columns(Sprite);
    const lastLayer = this.layers.length - 1;
    const plane = this.layers[layerIndex].open();
    const { sorter } = this.layers[layerIndex];
    const { depth: depthOf, rotation: rotationOf } = this.options;
    const middleX = (plane.left + plane.right) / 2;
    const middleY = (plane.top + plane.bottom) / 2;
    const halfWidth = plane.right - middleX;
    const halfHeight = plane.bottom - middleY;
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at];
      if (lastLayer > 0 && Math.max(0, Math.min(lastLayer, layer[row] | 0)) !== layerIndex) continue;
      let x = xs[row];
      let y = ys[row];
      const size = scale[row];
      // Most of a level is off screen, so this comes before the work of finding a frame.
      const margin = radius * Math.abs(size) + MAX_SLIDE;
      if (!(Math.abs(x - middleX) < halfWidth + margin && Math.abs(y - middleY) < halfHeight + margin)) continue;
      if (names[row] !== animation[row] || sheetNames[row] !== sheet[row]) this.rename(row, sheet[row], animation[row]);
      const frame = animations[row]?.at((time - startTick[row]) * TICK_SECONDS);
      if (frame === undefined) continue;
      const fromX = previousXs[row];
      const fromY = previousYs[row];
      if (Math.abs(x - fromX) <= MAX_SLIDE) x = fromX + (x - fromX) * blend;
      if (Math.abs(y - fromY) <= MAX_SLIDE) y = fromY + (y - fromY) * blend;
      const colour = packColour(tint[row], alpha[row]);
      const angle = rotationOf ? rotationOf(world.entityAt(row)) : rotation[row];
      const start = plane.quads.count;
      plane.addFrame(frame, x, y, size * (1 - 2 * flipX[row]), size, angle, colour, 0);
      sorter?.setFrameDepth(plane.quads, start, depthOf?.(world.entityAt(row)), frame, y, size);
    }
  }

  private find(sheet: string, name: string): Animation<Frame> {
    const known = this.known.get(sheet)?.get(name);
    if (known) return known;
    const animation = findAnimation(this.sheets, sheet, name);
    this.known.set(sheet, (this.known.get(sheet) ?? new Map()).set(name, animation));
    return animation;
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
  options: SpriteOptions = {},
): void {
  const drawer = new SpriteDrawer([...new Set([sheets].flat())], [layers].flat(), options);
  view.system('draw', function sprites(): void {
    drawer.draw(view);
  });
}

// The stock view: Position and Sprite columns go straight into layers' typed arrays.
import type { Animation, Sheet } from '../assets/sheet';
import { Sprite } from '../assets/sprite';
import { Position } from '../core/position';
import { TICK_SECONDS } from '../core/schedule';
import { LONGEST_SLIDE, type View } from '../core/view';
import type { Frame } from './frame';
import type { Layer } from './layer';
import type { DrawStyle, Plane } from './plane';
import { packColour, QUAD_WORDS } from './quad-list';

class SpriteDrawer {
  private readonly animations = new Map<string, Animation<Frame>>();
  /** By row: the name last seen there and its animation, which saves a look-up for every sprite in every frame. */
  private readonly rowNames: string[] = [];
  private readonly rowAnimations: (Animation<Frame> | undefined)[] = [];
  private readonly style: DrawStyle = { flipX: false, rotation: 0, scale: 1, tint: 0, alpha: 1 };
  /** No unscaled frame reaches further than this from its pivot. */
  private reach = 0;

  constructor(
    private readonly sheets: readonly Sheet<Frame>[],
    private readonly layers: readonly Layer[],
  ) {
    for (const { offsetX, offsetY, width, height } of sheets.flatMap(({ frames }) => frames)) {
      const farthest = Math.hypot(Math.max(-offsetX, offsetX + width), Math.max(-offsetY, offsetY + height));
      this.reach = Math.max(this.reach, farthest + LONGEST_SLIDE);
    }
  }

  draw(view: View): void {
    const rows = view.world.rows(Position, Sprite);
    while (this.rowNames.length <= rows[rows.length - 1]) {
      this.rowNames.push('');
      this.rowAnimations.push(undefined);
    }
    for (let index = 0; index < this.layers.length; index++)
      this.drawLayer(view, rows, index, this.layers[index].open());
  }

  private drawLayer(view: View, rows: readonly number[], layerIndex: number, plane: Plane): void {
    const { world, alpha: blend } = view;
    const { x: xs, y: ys } = world.columns(Position);
    const { x: previousXs, y: previousYs } = view.previous;
    const { animation: names, startTick, flipX, rotation, scale, tint, alpha, layer } = world.columns(Sprite);
    const { rowNames, rowAnimations, reach, style } = this;
    const { quads, density } = plane;
    const middleX = (plane.left + plane.right) / 2;
    const middleY = (plane.top + plane.bottom) / 2;
    const halfWidth = plane.right - middleX;
    const halfHeight = plane.bottom - middleY;
    const lastLayer = this.layers.length - 1;
    const pixel = 1 / density;
    quads.reserve(rows.length);
    const { words, floats } = quads;

    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      let x = xs[row];
      let y = ys[row];
      const size = scale[row];
      const margin = reach * Math.max(1, Math.abs(size));
      if (!(Math.abs(x - middleX) < halfWidth + margin && Math.abs(y - middleY) < halfHeight + margin)) continue;
      if (lastLayer > 0 && Math.max(0, Math.min(lastLayer, layer[row] | 0)) !== layerIndex) continue;
      if (names[row] !== rowNames[row]) this.resolve(row, names[row]);
      const animation = rowAnimations[row];
      if (animation === undefined) continue;
      const { frames } = animation;
      const frame = frames.length === 1 ? frames[0] : animation.at((world.time - startTick[row]) * TICK_SECONDS);

      const movedX = x - previousXs[row];
      const movedY = y - previousYs[row];
      if (Math.abs(movedX) <= LONGEST_SLIDE) x = previousXs[row] + movedX * blend;
      if (Math.abs(movedY) <= LONGEST_SLIDE) y = previousYs[row] + movedY * blend;
      if (rotation[row] !== 0) {
        style.flipX = flipX[row] === 1;
        style.rotation = rotation[row];
        style.scale = size;
        style.tint = tint[row];
        style.alpha = alpha[row];
        plane.part(frame, x, y, 0, 0, frame.width, frame.height, style);
        continue;
      }

      // The same quad as `plane.part` makes, written out here because this loop is the engine's hottest.
      if (frame.image !== quads.image) quads.use(frame.image);
      const at = quads.count++ * QUAD_WORDS;
      const across = flipX[row] === 1 ? -size : size;
      floats[at] = Math.floor(x * density + 0.5) * pixel + frame.offsetX * across;
      floats[at + 1] = Math.floor(y * density + 0.5) * pixel + frame.offsetY * size;
      floats[at + 2] = frame.width * across;
      floats[at + 3] = frame.height * size;
      words[at + 4] = frame.x | (frame.y << 16);
      words[at + 5] = frame.width | (frame.height << 16);
      words[at + 6] = packColour(tint[row], alpha[row]);
      words[at + 7] = 0;
    }
  }

  private resolve(row: number, name: string): void {
    let animation = this.animations.get(name);
    if (!animation && name !== '') {
      animation = this.sheets.find((sheet) => sheet.has(name))?.animation(name);
      if (!animation) {
        const files = this.sheets.map(({ file }) => file).join(', ');
        throw new Error(`A Sprite asks for the animation "${name}", which is not in ${files}.`);
      }
      this.animations.set(name, animation);
    }
    this.rowNames[row] = name;
    this.rowAnimations[row] = animation;
  }
}

/**
 * Draws every entity that has a Position and a Sprite, in row order: interpolated, animated and culled. A sprite's
 * `layer` picks among the layers, and its animation comes from the first sheet that has it.
 */
export function drawSprites(
  view: View,
  sheets: Sheet<Frame> | readonly Sheet<Frame>[],
  layers: Layer | readonly Layer[],
): void {
  const drawer = new SpriteDrawer([sheets].flat(), [layers].flat());
  view.system('draw', function sprites(): void {
    drawer.draw(view);
  });
}

// The stock view: Position and Sprite columns go straight into layers' typed arrays.
import type { Animation, Sheet } from '../assets/sheet';
import { Sprite } from '../assets/sprite';
import { Position } from '../core/position';
import { TICK_SECONDS } from '../core/schedule';
import { LONGEST_SLIDE, type View } from '../core/view';
import type { Watch } from '../core/watch';
import type { Frame, FrameImage } from './frame';
import type { Layer } from './layer';
import type { Plane } from './plane';
import { packColour, QUAD_WORDS, STEPS_PER_RADIAN } from './quad-list';
import { StillSprites } from './still-sprites';

/** Many short calls get fully optimised sooner than one long one does. */
const ROWS_A_CALL = 256;

class SpriteDrawer {
  private readonly animations = new Map<string, Animation<Frame>>();
  /** By row: the name last seen there and its animation, which saves a look-up for every sprite in every frame. */
  private readonly rowNames: string[] = [];
  private readonly rowAnimations: (Animation<Frame> | undefined)[] = [];
  private readonly stills = new StillSprites();
  private reviewed: readonly number[] | undefined;
  /** No unscaled frame reaches further than this from its pivot. */
  private reach = 0;
  private wholeOffsets = true;

  constructor(
    private readonly sprites: Watch<typeof Sprite.defaults>,
    private readonly sheets: readonly Sheet<Frame>[],
    private readonly layers: readonly Layer[],
  ) {
    for (const { offsetX, offsetY, width, height } of sheets.flatMap(({ frames }) => frames)) {
      const farthest = Math.hypot(Math.max(-offsetX, offsetX + width), Math.max(-offsetY, offsetY + height));
      this.reach = Math.max(this.reach, farthest);
      this.wholeOffsets &&= Number.isInteger(offsetX) && Number.isInteger(offsetY);
    }
  }

  draw(view: View): void {
    const rows = view.world.rows(Position, Sprite);
    if (this.sprites.stirred || rows !== this.reviewed) {
      this.sprites.stirred = false;
      // A review that throws must be made again.
      this.reviewed = undefined;
      for (let next = 0; next < rows.length; next += ROWS_A_CALL) this.review(rows, next);
      this.reviewed = rows;
    }
    for (let layerIndex = 0; layerIndex < this.layers.length; layerIndex++) {
      const plane = this.layers[layerIndex].open();
      plane.quads.reserve(rows.length);
      for (let next = 0; next < rows.length; ) {
        const end = Math.min(rows.length, next + ROWS_A_CALL);
        if (this.layers.length === 1) next = this.stills.draw(view, rows, next, end, plane, this.reach);
        if (next < end) next = this.drawRun(view, rows, next, layerIndex, plane);
      }
    }
  }

  /** Looks again at those of its share of sprites that may have changed. */
  private review(rows: readonly number[], first: number): void {
    const { rowNames, rowAnimations, sprites, stills } = this;
    const { settled } = sprites;
    const { animation: names, flipX, rotation, scale, tint, alpha } = sprites.columns;
    while (rowNames.length < names.length) {
      rowNames.push('');
      rowAnimations.push(undefined);
    }
    stills.fit(names.length);
    const end = Math.min(rows.length, first + ROWS_A_CALL);
    for (let index = first; index < end; index++) {
      const row = rows[index];
      if (settled[row] === 1) continue;
      if (names[row] !== rowNames[row]) this.resolve(row, names[row]);
      const upright = scale[row] === 1 && rotation[row] === 0 && flipX[row] === 0;
      stills.allow(row, upright && alpha[row] === 1 && tint[row] === 0xffffff);
      sprites.settle(row);
    }
  }

  /**
   * Draws from `rows[first]` until the image changes or it has done its share, and says where it stopped. It makes the quads that `Plane.part`
   * would. This is the engine's hottest loop: a call that cannot be inlined, even one seldom made, halves its speed.
   */
  private drawRun(view: View, rows: readonly number[], first: number, layerIndex: number, plane: Plane): number {
    const { x: xs, y: ys } = view.world.columns(Position);
    const { x: previousXs, y: previousYs } = view.previous;
    const { startTick, flipX, rotation, scale, tint, alpha, layer } = this.sprites.columns;
    const { time } = view.world;
    const { rowAnimations, wholeOffsets } = this;
    const { quads } = plane;
    const { words, floats, image } = quads;
    // Adding 0 has the compiler unbox these once, and not on every turn of the loop.
    const blend = view.alpha + 0;
    const reach = this.reach + 0;
    const density = plane.density + 0;
    const pixel = 1 / density;
    const middleX = (plane.left + plane.right) / 2;
    const middleY = (plane.top + plane.bottom) / 2;
    const halfWidth = plane.right - middleX + LONGEST_SLIDE;
    const halfHeight = plane.bottom - middleY + LONGEST_SLIDE;
    const lastLayer = this.layers.length - 1;
    let at = quads.count * QUAD_WORDS;
    let nextImage: FrameImage | undefined;
    const end = Math.min(rows.length, first + ROWS_A_CALL);
    let index = first;
    for (; index < end; index++) {
      const row = rows[index];
      let x = xs[row];
      let y = ys[row];
      const down = scale[row];
      const margin = reach * Math.abs(down);
      if (!(Math.abs(x - middleX) < halfWidth + margin && Math.abs(y - middleY) < halfHeight + margin)) continue;
      if (lastLayer > 0 && Math.max(0, Math.min(lastLayer, layer[row] | 0)) !== layerIndex) continue;
      const animation = rowAnimations[row];
      if (animation === undefined) continue;
      const { frames } = animation;
      const frame = frames.length === 1 ? frames[0] : animation.at((time - startTick[row]) * TICK_SECONDS);
      if (frame.image !== image) {
        nextImage = frame.image;
        break;
      }

      const fromX = previousXs[row];
      const fromY = previousYs[row];
      if (Math.abs(x - fromX) <= LONGEST_SLIDE) x = fromX + (x - fromX) * blend;
      if (Math.abs(y - fromY) <= LONGEST_SLIDE) y = fromY + (y - fromY) * blend;
      const across = flipX[row] === 1 ? -down : down;
      const angle = rotation[row];
      let dx = frame.offsetX * across;
      let dy = frame.offsetY * down;
      let turn = 0;
      if (angle !== 0) {
        const turnedX = dx * Math.cos(angle) - dy * Math.sin(angle);
        dy = dx * Math.sin(angle) + dy * Math.cos(angle);
        dx = turnedX;
        turn = Math.round(angle * STEPS_PER_RADIAN) & 0xffff;
      }
      // With the corner a whole number of pixels from the pivot, the painter's own snapping comes to the same.
      if (!wholeOffsets || down !== 1 || turn !== 0) {
        x = Math.floor(x * density + 0.5) * pixel;
        y = Math.floor(y * density + 0.5) * pixel;
      }
      floats[at] = x + dx;
      floats[at + 1] = y + dy;
      floats[at + 2] = frame.width * across;
      floats[at + 3] = frame.height * down;
      words[at + 4] = frame.x | (frame.y << 16);
      words[at + 5] = frame.width | (frame.height << 16);
      words[at + 6] = packColour(tint[row], alpha[row]);
      words[at + 7] = turn;
      at += QUAD_WORDS;
    }
    quads.count = at / QUAD_WORDS;
    if (nextImage) quads.use(nextImage);
    return index;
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
    this.stills.note(row, animation?.frames.length === 1 ? animation.frames[0] : undefined);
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
  const drawer = new SpriteDrawer(view.watch(Sprite), [sheets].flat(), [layers].flat());
  view.system('draw', function sprites(): void {
    drawer.draw(view);
  });
}

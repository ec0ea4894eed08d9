// Backdrops are drawn only in the part of the view where they can be seen. Rock usually hides a third of them and a
// cave all of them, which matters on a machine that draws without a graphics card.
import type { View } from '@lostgame/engine';
import type { Camera, Frame, Layer, LayerGroup, Stage } from '@lostgame/engine/render';
import type { Backdrop } from './backdrops';
import { wrap } from './chance';
import type { Dressing } from './dress-level';
import type { ThemeArt } from './load-theme-art';
import { spriteScreenX, spriteScreenY } from './motion';
import { type CellField, TILE } from './terrain-grid';

/** A rectangle of the view, in world pixels from its corner. It is empty when `left` is not less than `right`. */
interface Opening {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Pixels added round the opening, for the camera's shake. */
const SLACK = 12;

export function showBackdrops(view: View, stage: Stage, group: LayerGroup, dressing: Dressing, art: ThemeArt): void {
  const { camera } = stage;
  const opening: Opening = { left: 0, top: 0, right: 0, bottom: 0 };
  view.system('draw', () => measureOpening(opening, dressing.seeThrough, camera));
  // Backdrops are only as large as the screen, so a zoom out leaves them their size, as it would a distant view.
  const unzoomed = group.layer({ parallaxX: 0, parallaxY: 0 });

  for (const backdrop of dressing.backdrops) {
    const { source, parallaxX, parallaxY } = backdrop;
    const picture = art.images.get(source);
    if (!picture) throw new Error(`The theme's art has no ${source}. Was it loaded for another theme?`);
    const scrolling = group.layer({ parallaxX, parallaxY });
    const sprites = backdrop.sprites.map((sprite) => ({ sprite, animation: art.sheet.animation(sprite.tag) }));
    view.system('draw', () => {
      if (opening.left >= opening.right) return;
      const [left, top] = [camera.x - stage.width / 2, camera.y - stage.height / 2];
      const isWide = camera.zoom < 1;
      const layer = isWide ? unzoomed : scrolling;
      drawPicture(layer, picture, backdrop, opening, stage);
      for (const { sprite, animation } of sprites) {
        layer.draw(
          animation.at(stage.elapsed + sprite.phase),
          spriteScreenX(backdrop, sprite, left, stage.elapsed) + (isWide ? 0 : left * parallaxX),
          spriteScreenY(backdrop, sprite, top, stage.elapsed) + (isWide ? 0 : top * parallaxY),
        );
      }
    });
  }
}

function measureOpening(opening: Opening, seeThrough: CellField, camera: Camera): void {
  const { left, top, width, height } = camera;
  const firstColumn = Math.floor((left - SLACK) / TILE) | 0;
  const lastColumn = (Math.ceil((left + width + SLACK) / TILE) - 1) | 0;
  let first = lastColumn + 1;
  let last = firstColumn - 1;
  let upper = Infinity;
  let lower = -Infinity;
  for (let y = Math.floor((top - SLACK) / TILE) | 0; y * TILE < top + height + SLACK; y++) {
    let from = firstColumn;
    while (from <= lastColumn && seeThrough.at(from, y) === 0) from++;
    if (from > lastColumn) continue;
    let to = lastColumn;
    while (seeThrough.at(to, y) === 0) to--;
    first = Math.min(first, from);
    last = Math.max(last, to);
    upper = Math.min(upper, y);
    lower = y;
  }
  opening.left = first * TILE - left - SLACK;
  opening.right = (last + 1) * TILE - left + SLACK;
  opening.top = upper * TILE - top - SLACK;
  opening.bottom = (lower + 1) * TILE - top + SLACK;
}

function drawPicture(layer: Layer, picture: Frame, backdrop: Backdrop, opening: Opening, stage: Stage): void {
  const { camera } = stage;
  // A zoom closes in on the middle of the screen, but leaves a layer with no parallax as it is.
  const isWide = camera.zoom < 1;
  const scale = isWide || (backdrop.parallaxX === 0 && backdrop.parallaxY === 0) ? camera.zoom : 1;
  const scrollX = (camera.x - stage.width / 2) * backdrop.parallaxX + (stage.width - camera.width * scale) / 2;
  const scrollY = (camera.y - stage.height / 2) * backdrop.parallaxY + (stage.height - camera.height * scale) / 2;
  const left = Math.floor(opening.left * scale + scrollX);
  const right = Math.ceil(opening.right * scale + scrollX);
  const top = Math.max(0, Math.floor(opening.top * scale + scrollY - backdrop.y));
  const bottom = Math.min(picture.height, Math.ceil(opening.bottom * scale + scrollY - backdrop.y));
  const origin = backdrop.x + Math.round(backdrop.driftX * stage.elapsed);
  for (let x = backdrop.repeats ? left - wrap(left - origin, picture.width) : origin; x < right; x += picture.width) {
    const from = Math.max(0, left - x);
    const to = Math.min(picture.width, right - x);
    if (to > from && bottom > top)
      layer.crop(
        picture,
        isWide ? x - scrollX : x,
        isWide ? backdrop.y - scrollY : backdrop.y,
        from,
        top,
        to - from,
        bottom - top,
      );
    if (!backdrop.repeats) break;
  }
}

// Draws an object layer's tile objects and text.
import { CellFlags, type MapObject, type ObjectLayer } from '../assets/tile-map';
import { boxOf, drawnObjects, placeInBox, placeOnObject } from '../assets/tile-placement';
import type { Frame } from './frame';
import type { Filler } from './layer';
import { paintText, type TextPicture } from './map-text';
import type { Plane } from './plane';
import { TRANSPOSED } from './quad-list';
import type { TileCatalogue } from './tile-catalogue';
import { turnOf } from './tile-stamper';

/** The most pixels that text is painted with to each of the map's. */
const MAX_TEXT_DENSITY = 4;

function addWhole(plane: Plane, frame: Frame, flags: number): void {
  plane.addQuad(frame, frame.x | (frame.y << 16), frame.width | (frame.height << 16), flags);
}

/** It is fitted to its size and turned about its bottom left. */
function drawTile(plane: Plane, object: MapObject, tiles: TileCatalogue, elapsed: number): void {
  const cell = object.cell ?? 0;
  const look = tiles.look(cell & CellFlags.gidMask);
  if (!look) return;
  const frame = look.animation?.at(elapsed) ?? look.still;
  const upright = placeInBox(look.tileset, frame, boxOf(object, look.still), cell);
  const { x, y } = placeOnObject(object, upright);
  plane.pen.alpha = object.opacity ?? 1;
  plane.box.set(x, y, upright.top[0] + upright.left[0], upright.top[1] + upright.left[1]);
  addWhole(plane, frame, turnOf(object.rotation) | (cell & CellFlags.flipDiagonal ? TRANSPOSED : 0));
}

function drawText(plane: Plane, object: MapObject, picture: TextPicture): void {
  const { frame, width, height } = picture;
  const { x, y } = placeOnObject(object, { x: picture.x, y: picture.y, top: [width, 0], left: [0, height] });
  plane.pen.alpha = (object.opacity ?? 1) * (object.textStyle?.alpha ?? 1);
  plane.box.set(x, y, width, height);
  addWhole(plane, frame, turnOf(object.rotation));
}

/** Whether an object may be in view, however it is turned. */
function isNear({ left, top, right, bottom }: Plane, { x, y, width, height }: MapObject): boolean {
  const reach = width * height > 0 ? width + height : Infinity;
  return x + reach > left && x - reach < right && y + reach > top && y - reach < bottom;
}

/** Text is painted when it comes into view, and again when the view needs it finer. */
export function objectFiller(layer: ObjectLayer, tiles: TileCatalogue): Filler {
  const objects = drawnObjects(layer, { text: true });
  const texts = new Map<MapObject, { density: number; picture: TextPicture | undefined }>();
  return (plane, elapsed): void => {
    plane.pen.tint = 0xffffff;
    const density = Math.min(MAX_TEXT_DENSITY, Math.ceil(plane.density));
    for (const object of objects) {
      if (object.cell) drawTile(plane, object, tiles, elapsed);
      else if (isNear(plane, object)) {
        if ((texts.get(object)?.density ?? 0) < density)
          texts.set(object, { density, picture: paintText(object, density) });
        const picture = texts.get(object)?.picture;
        if (picture) drawText(plane, object, picture);
      }
    }
  };
}

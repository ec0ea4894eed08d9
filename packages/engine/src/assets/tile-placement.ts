// Where Tiled draws a tile's picture, in a cell or as an object. Drawing and collision both follow it.
import { cos, sin } from '../core/maths';
import { boxOfCell } from './map-grid';
import { CellFlags, type MapObject, type ObjectLayer, type TileMap, type Tileset } from './tile-map';

/** Where a picture's top left corner lands, and where its top and left edges run from there. In pixels. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly top: readonly [x: number, y: number];
  readonly left: readonly [x: number, y: number];
}

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A picture scaled into a box, centred and flipped. It is measured from the box's bottom left corner. */
export function placeInBox(tileset: Tileset, picture: Size, box: Size, cell: number): Placement {
  let [scaleX, scaleY] = [box.width / picture.width, box.height / picture.height];
  if (tileset.keepAspect || tileset.fit === 'contain') scaleX = scaleY = Math.min(scaleX, scaleY);
  const transposed = (cell & CellFlags.flipDiagonal) !== 0;
  const inOrder = (a: number, b: number): number[] => (transposed ? [b, a] : [a, b]);
  const [boxWidth, boxHeight] = inOrder(box.width, box.height);
  const [width, height] = inOrder(picture.width * scaleX, picture.height * scaleY);
  const across = [cell & CellFlags.flipX ? -width : width, 0] as const;
  const down = [0, cell & CellFlags.flipY ? -height : height] as const;
  return {
    x: tileset.offsetX * scaleX + (boxWidth - across[0]) / 2,
    y: tileset.offsetY * scaleY - (boxHeight + down[1]) / 2,
    top: transposed ? down : across,
    left: transposed ? across : down,
  };
}

/** Degrees clockwise that a cell's flags turn its tile on a hexagonal map. */
export function hexagonalTurn(cell: number): number {
  return (cell & CellFlags.flipDiagonal ? 60 : 0) + (cell & CellFlags.turn120 ? 120 : 0);
}

function turnAboutMiddle({ x, y, top, left }: Placement, degrees: number): Placement {
  const [halfX, halfY] = [(top[0] + left[0]) / 2, (top[1] + left[1]) / 2];
  return placeOnObject({ x: x + halfX, y: y + halfY, rotation: degrees }, { x: -halfX, y: -halfY, top, left });
}

/** Where a tile's picture lies in a tile layer, measured from the top left corner of the box round its cell. */
export function placeTile(map: TileMap, tileset: Tileset, picture: Size, cell: number): Placement {
  const box = tileset.fit ? { width: map.tileWidth, height: map.tileHeight } : picture;
  const turn = map.orientation === 'hexagonal' ? hexagonalTurn(cell) : 0;
  const placement = turn
    ? turnAboutMiddle(placeInBox(tileset, picture, box, cell & ~CellFlags.flipDiagonal), turn)
    : placeInBox(tileset, picture, box, cell);
  return { ...placement, y: placement.y + boxOfCell(map, 0, 0).height };
}

/** Where a loose tile's picture lies, measured from its own top left corner. */
export function placeLooseTile(tileset: Tileset, picture: Size, cell: number): Placement {
  const placement = placeInBox(tileset, picture, picture, cell);
  return { ...placement, y: placement.y + picture.height };
}

/** Takes a placement that is measured from an object's origin into its layer, turning it with the object. */
export function placeOnObject(
  object: Pick<MapObject, 'x' | 'y' | 'rotation'>,
  { x, y, top, left }: Placement,
): Placement {
  const angle = (object.rotation * Math.PI) / 180;
  const [cosine, sine] = [cos(angle), sin(angle)];
  const turn = ([dx, dy]: Placement['top']): Placement['top'] => [dx * cosine - dy * sine, dx * sine + dy * cosine];
  const [dx, dy] = turn([x, y]);
  return { x: object.x + dx, y: object.y + dy, top: turn(top), left: turn(left) };
}

/** An object with no size has its picture's. */
export function boxOf({ width, height }: MapObject, picture: Size): Size {
  return { width: width || picture.width, height: height || picture.height };
}

/** Where a tile object's picture lies in its layer. */
export function placeTileObject(object: MapObject, tileset: Tileset, picture: Size): Placement {
  return placeOnObject(object, placeInBox(tileset, picture, boxOf(object, picture), object.cell ?? 0));
}

/** A layer's visible tile objects, back to front. With `text`, its text objects are among them. */
export function drawnObjects({ objects, drawOrder }: ObjectLayer, { text = false } = {}): MapObject[] {
  const drawn = objects.filter((object) => object.visible && (object.cell || (text && object.text)));
  // Rounded, so that objects level in Tiled stay level and keep their order.
  const depth = ({ y, anchorOffsetY = 0 }: MapObject): number => Math.round((y + anchorOffsetY) * 1e6);
  return drawOrder === 'index' ? drawn : drawn.sort((a, b) => depth(a) - depth(b));
}

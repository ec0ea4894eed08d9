import { expect, test } from 'vitest';
import { CellFlags, type TileLayer, type TileMap } from '../assets/tile-map';
import { Camera } from './camera';
import { imageFrame } from './frame';
import { Plane } from './plane';
import { TileCatalogue } from './tile-catalogue';
import { tileFiller } from './tile-filler';

const SIDE = 200;
const SIZES = [
  [16, 16],
  [16, 512],
];
const [SMALL, TALL] = [1, 2];

/** How many tiles are drawn with the view's top left on cell (64, 64). */
function countDrawn(cellAt: (column: number, row: number) => number, sizes = SIZES): number {
  const tilesets = sizes.map(([width, height], index) => ({
    ...{ firstGid: index + 1, tileWidth: width, tileHeight: height, columns: 1, tiles: new Map() },
    ...{ margin: 0, spacing: 0, offsetX: 0, offsetY: 0, image: { source: `${index}`, width, height } },
  }));
  const map = { tileWidth: 16, tileHeight: 16, tilesets } as unknown as TileMap;
  const images = new Map(tilesets.map(({ image }) => [image.source, imageFrame(image as unknown as ImageBitmap)]));
  const cells = Uint32Array.from({ length: SIDE * SIDE }, (_, at) => cellAt(at % SIDE, Math.floor(at / SIDE)));
  const layer = { chunks: [{ x: 0, y: 0, width: SIDE, height: SIDE, cells }] } as unknown as TileLayer;
  const camera = new Camera(640, 360);
  camera.moveTo(64 * 16 + 320, 64 * 16 + 180);
  const plane = new Plane(camera, 1, 1);
  plane.updateView(0, 0);
  tileFiller(map, layer, new TileCatalogue(map, images))(plane, 0);
  return plane.quads.count;
}

test('a large tile in the map does not make small ones draw out of view', () => {
  const alone = countDrawn(() => SMALL, SIZES.slice(0, 1));
  expect(alone).toBeGreaterThanOrEqual(40 * 23);
  expect(countDrawn(() => SMALL)).toBe(alone);
});

test('a large tile is drawn from a cell out of view when it reaches in, upright or on its side', () => {
  const one = (cell: number, x: number, y: number) =>
    countDrawn((column, row) => (column === x && row === y ? cell : 0));
  expect([one(TALL, 70, 110), one(TALL, 70, 130)]).toEqual([1, 0]);
  const lying = TALL | CellFlags.flipDiagonal;
  expect([one(lying, 40, 70), one(lying, 20, 70)]).toEqual([1, 0]);
});

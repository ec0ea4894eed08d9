import { expect, test } from 'vitest';
import { CellFlags, type ObjectLayer } from './tile-map';
import { drawnObjects, placeTile, placeTileObject } from './tile-placement';
import { load, objectsOf, tmx } from './tiled/maps.fixture';

const PICTURE = { width: 8, height: 4 };

function mapOf(attributes: string, objects: string, more = '') {
  const tileset = `<tileset firstgid="1" tilewidth="8" tileheight="4" ${attributes}>${more}</tileset>`;
  return load(tmx(`<objectgroup>${objects}</objectgroup>`, undefined, tileset));
}

test.each([
  ['', { x: 2, y: 8, top: [16, 0], left: [0, 16] }],
  ['tilerendersize="grid"', { x: 2, y: 8, top: [16, 0], left: [0, 16] }],
  ['fillmode="preserve-aspect-fit"', { x: 2, y: 10, top: [16, 0], left: [0, 8] }],
  ['fillmode="preserve-aspect-fit" tilerendersize="grid"', { x: 2, y: 10, top: [16, 0], left: [0, 8] }],
])('an object is fitted, and its offset scaled, by its fill mode alone: %s', async (attributes, placement) => {
  const map = await mapOf(attributes, '<object gid="1" y="20" width="16" height="16"/>', '<tileoffset x="1" y="1"/>');
  expect(placeTileObject(objectsOf(map)[0], map.tilesets[0], PICTURE)).toEqual(placement);
});

test('a picture that is centred in its cell stays centred when it is turned', async () => {
  const map = await mapOf('fillmode="preserve-aspect-fit" tilerendersize="grid"', '');
  expect(placeTile(map, map.tilesets[0], PICTURE, CellFlags.flipDiagonal)).toEqual({
    x: 2,
    y: 0,
    top: [0, 8],
    left: [4, 0],
  });
});

test('objects are sorted by the point that they are aligned by', async () => {
  const objects =
    '<object id="1" gid="1" y="5"/><object id="2" gid="1" y="0" height="30"/><object id="3" gid="1" y="5" height="0.1"/>';
  const map = await mapOf('objectalignment="topleft"', objects);
  expect(drawnObjects(map.layers[0] as ObjectLayer).map(({ id }) => id)).toEqual([2, 1, 3]);
});

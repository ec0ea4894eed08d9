import { expect, test } from 'vitest';
import { createTerrain } from '../../physics/create-terrain';
import { tilesAt } from '../layer-cells';
import { cellAt } from '../map-grid';
import { centreOfObject } from '../map-objects';
import { load, objectsOf, tmj, tmx } from './maps.fixture';

const ISOMETRIC = { orientation: 'isometric', tilewidth: 16 };

test("an isometric map's objects are in pixels as they are shown", async () => {
  const objects = [
    { x: 12, y: 4, point: true },
    { x: 8, y: 0, width: 8, height: 8 },
    { x: 8, y: 0, width: 8, height: 8, ellipse: true },
    {
      x: 0,
      y: 0,
      polyline: [
        { x: 0, y: 0 },
        { x: 8, y: 0 },
      ],
    },
    { x: 16, y: 8, gid: 1 },
  ];
  const map = await load(tmj([{ type: 'objectgroup', objects }], ISOMETRIC));
  const [point, box, round, line, tile] = objectsOf(map);
  for (const object of [point, box, round]) expect(centreOfObject(object)).toEqual({ x: 24, y: 8 });
  expect(cellAt(map, point.x, point.y)).toEqual({ column: 1, row: 0 });
  expect(box).toMatchObject({ shape: 'polygon', width: 16, height: 8 });
  expect(box.points?.map(({ x, y }) => `${x},${y}`)).toEqual(['0,-4', '8,0', '0,4', '-8,0']);
  expect(round.width).toBeCloseTo(8 * Math.SQRT2);
  expect(line).toMatchObject({
    x: 16,
    y: 0,
    points: [
      { x: 0, y: 0 },
      { x: 8, y: 4 },
    ],
  });
  // It stands on the middle of its bottom edge.
  expect(tile).toMatchObject({ x: 20, y: 12, width: 8 });
});

test('a staggered map ignores a side length, and a hexagonal one keeps it', async () => {
  const header = { staggeraxis: 'x', staggerindex: 'even', hexsidelength: 4, renderorder: 'left-up' };
  const [staggered, hexagonal] = await Promise.all(
    ['staggered', 'hexagonal'].map((orientation) => load(tmj([], { ...header, orientation }))),
  );
  expect(staggered.stagger).toEqual({ axis: 'x', index: 'even', side: 0 });
  expect(hexagonal.stagger?.side).toBe(4);
  expect(hexagonal.renderOrder).toBeUndefined();
});

test('tilesAt lists a cell from the top layer down', async () => {
  const layers = [
    { type: 'tilelayer', name: 'low', data: [1, 2, 0, 0] },
    { type: 'tilelayer', name: 'high', data: [0, 3, 0, 0] },
  ];
  const map = await load(tmj(layers, ISOMETRIC));
  expect(tilesAt(map, { column: 1, row: 0 }).map(({ layer, id }) => layer + id)).toEqual(['high3', 'low2']);
  expect(tilesAt(map, { column: -1, row: 1 })).toEqual([]);
});

test.each(['isometric', 'staggered', 'hexagonal'])('terrain refuses a map that is %s', async (orientation) => {
  const map = await load(tmj([], { orientation }));
  expect(() => createTerrain(map)).toThrow(`Terrain needs an orthogonal map, and this one is ${orientation}`);
});

test("text keeps its style, which may come from the object's template", async () => {
  const map = await load({
    'a.tmx': tmx('<objectgroup><object template="sign.tx"/></objectgroup>'),
    'sign.tx':
      '<template><object><text fontfamily="Tiny5" pixelsize="8" color="#33ff0000" bold="1" kerning="0" halign="center">Hi</text></object></template>',
  });
  expect(objectsOf(map)[0]).toMatchObject({
    text: 'Hi',
    textStyle: { family: 'Tiny5', size: 8, colour: 0xff0000, alpha: 0.2, bold: true, kerning: false, align: 'center' },
  });
});

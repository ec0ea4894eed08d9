import { expect, test } from 'vitest';
import { cellAt, centreOfCell } from '../assets/map-grid';
import { load, tmj } from '../assets/tiled/maps.fixture';
import { createTerrain } from '../physics/create-terrain';
import { findPath } from './find-path';
import { createFlowField } from './flow-field';
import { createMapNavGrid } from './map-nav-grid';

const TILES = [
  { id: 1, type: 'solid' },
  { id: 2, type: 'Deep_Water' },
  { id: 3, objectgroup: { objects: [{ x: 4, y: 2, width: 4, height: 4 }] } },
];

function mapOf(plan: string, header: object, objects: object[] = [], layer = {}) {
  const rows = plan.split('/');
  const data = [...rows.join('')].map((letter) => ' .#~T'.indexOf(letter));
  const layers = [
    { type: 'tilelayer', data, ...layer },
    { type: 'objectgroup', objects },
  ];
  const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 8, tiles: TILES }];
  return load(tmj(layers, { width: rows[0].length, height: rows.length, tilewidth: 16, tilesets, ...header }));
}

function walk(map, [column, row]: number[], options = {}): string | undefined {
  const [from, to] = [
    { column: 0, row: 0 },
    { column, row },
  ].map((cell) => centreOfCell(map, cell));
  const path = findPath(createMapNavGrid(map, options), from, to);
  return path?.map(({ x, y }) => Object.values(cellAt(map, x, y)).join('')).join(' ');
}

const ISOMETRIC = { orientation: 'isometric' };
const HEXAGONAL = { orientation: 'hexagonal', hexsidelength: 4 };

test.each(['#', ' ', 'T'])('an isometric path goes round "%s" without cutting its corner', async (wall) => {
  expect(walk(await mapOf(`.${wall}./...`, ISOMETRIC), [2, 0])).toBe('00 01 11 21 20');
});

test('diagonal steps can be turned off, and a bare orthogonal cell is floor', async () => {
  expect(walk(await mapOf('../..', ISOMETRIC), [1, 1])).toBe('00 11');
  expect(walk(await mapOf('../..', ISOMETRIC), [1, 1], { diagonal: false })).toMatch(/^00 (01|10) 11$/);
  expect(walk(await mapOf('. .', {}), [2, 0])).toBe('00 10 20');
});

test('hexagons have six ways, on either axis', async () => {
  expect(walk(await mapOf('.#./...', HEXAGONAL), [2, 0])).toBe('00 01 11 20');
  expect(walk(await mapOf('../#./..', { ...HEXAGONAL, staggeraxis: 'x' }), [0, 2])).toBe('00 10 11 02');
  expect(walk(await mapOf('.#./#..', HEXAGONAL), [2, 0])).toBeUndefined();
});

test('staggered cells in one row touch only at their corners', async () => {
  const staggered = { orientation: 'staggered' };
  expect(walk(await mapOf('../..', staggered), [1, 0])).toBe('00 01 10');
  expect(walk(await mapOf('../../..', { ...staggered, staggerindex: 'even' }), [0, 2])).toBe('00 02');
});

test('an infinite map is walked across its chunks, on both sides of its origin', async () => {
  const chunks = [-16, 0].map((x) => ({ x, y: 0, width: 16, height: 1, data: Array(16).fill(1) }));
  const map = await load(tmj([{ type: 'tilelayer', chunks }], { ...HEXAGONAL, infinite: true }));
  expect(walk(map, [-2, 0])).toBe('00 -10 -20');
  expect(walk(map, [-17, 0])).toBeUndefined();
});

test('a costly kind is avoided, and a flow field agrees', async () => {
  const map = await mapOf('.~./...', HEXAGONAL);
  const options = { costs: { 'deep water': 5 } };
  expect([walk(map, [2, 0]), walk(map, [2, 0], options)]).toEqual(['00 10 20', '00 01 11 20']);
  const field = createFlowField(createMapNavGrid(map, options));
  field.aim(centreOfCell(map, { column: 2, row: 0 }));
  expect(field.directionAt(centreOfCell(map, { column: 0, row: 0 }))).toEqual({ x: 0.8, y: 0.6 });
});

test('a solid object bars the cells under it, and a fence the steps across it', async () => {
  const box = { type: 'solid', x: 8, y: 0, width: 8, height: 8 };
  expect(walk(await mapOf('.../...', ISOMETRIC, [box]), [2, 0])).toBe('00 01 11 21 20');
  const fence = {
    type: 'solid',
    x: 8,
    y: 0,
    polyline: [
      { x: 0, y: 0 },
      { x: 0, y: 10 },
    ],
  };
  expect(walk(await mapOf('../..', ISOMETRIC, [fence]), [1, 0])).toBe('00 01 11 10');
});

test.each([
  [16, 0],
  [-16, 8],
  [8, 4],
  [3, -2],
  [-11, 5],
])('a layer shifted by %d, %d bars the cells where it collides', async (offsetx, offsety) => {
  const map = await mapOf('...../..#../...../.....', { tileheight: 8 }, [], { offsetx, offsety });
  const [grid, terrain] = [createMapNavGrid(map), createTerrain(map)];
  const centres = Array.from({ length: grid.size }, (_, node) => grid.centreOf(node));
  const barred = centres.filter((centre) => grid.nodeAt(centre) < 0);
  expect(barred).not.toEqual([]);
  expect(barred).toEqual(centres.filter(({ x, y }) => terrain.isSolidAt(x, y)));
});

test('costs move with a shifted layer, but a raised isometric one bars the ground under it', async () => {
  const shifted = await mapOf('.../.~.', { tileheight: 8 }, [], { offsety: -8 });
  expect(walk(shifted, [2, 0], { costs: { deepWater: Infinity } })).toBe('00 01 11 21 20');
  expect(walk(await mapOf('.#./...', ISOMETRIC, [], { offsety: -8 }), [2, 0])).toBe('00 01 11 21 20');
});

test("a tall tile's shape bars the cell that it reaches", async () => {
  const tiles = [{ id: 3, objectgroup: { objects: [{ x: 0, y: 0, width: 16, height: 16 }] } }];
  const tilesets = [{ firstgid: 1, tilewidth: 16, tileheight: 16, tiles }];
  expect(walk(await mapOf('   / T /   ', { tileheight: 8, tilesets }), [2, 0])).toBe('00 01 02 12 22 21 20');
});

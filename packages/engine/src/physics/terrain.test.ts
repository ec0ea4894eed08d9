import { describe, expect, it } from 'vitest';
import { parseTextMap } from '../assets/text-map';
import { CellFlags, type MapObject, type Tile, type TileLayer } from '../assets/tile-map';
import { terrainFrom } from './arena.fixture';
import { createTerrain } from './create-terrain';

function oneTile(tile: Partial<Tile>, flags = 0, layer: Partial<TileLayer> = {}, [x, y] = [0, 0]) {
  const map = parseTextMap('#', { tileSize: 16, tiles: { '#': '' } });
  const chunks = [{ x, y, width: 1, height: 1, cells: Uint32Array.of(1 | flags) }];
  return createTerrain({
    ...map,
    tilesets: [{ ...map.tilesets[0], tiles: new Map([[0, { kind: '', properties: {}, ...tile }]]) }],
    layers: [{ ...(map.layers[0] as TileLayer), chunks, ...layer }],
  });
}

function shape(fields: Partial<MapObject>): MapObject {
  const place = { x: 0, y: 0, width: 0, height: 0, rotation: 0 };
  return { id: 1, name: '', kind: '', shape: 'rectangle', visible: true, properties: {}, ...place, ...fields };
}

describe('terrain queries', () => {
  const terrain = terrainFrom(['.....#', '^/=..#', '######']);

  it('tells kinds, solids and floors apart', () => {
    expect([terrain.kindAt(8, 24), terrain.isSolidAt(8, 24), terrain.kindAt(-99, 0)]).toEqual(['spikes', false, '']);
    expect([terrain.isSolidAt(18, 18), terrain.isSolidAt(30, 30)]).toEqual([false, true]);
    expect([terrain.isSolidAt(40, 17), terrain.isFloorAt(40, 17)]).toEqual([false, true]);
    expect([terrain.floorBelow(20, 0, 99), terrain.floorBelow(40, 0, 99)]).toEqual([28, 16]);
    expect([terrain.floorBelow(56, 0, 31), terrain.floorBelow(-50, 0, Infinity)]).toEqual([undefined, undefined]);
  });

  it('does not count touching as overlapping', () => {
    expect(terrain.overlapsSolid(72, 24, 16, 16)).toBe(false);
    expect(terrain.overlapsSolid(72.01, 24, 16, 16)).toBe(true);
  });

  it('casts rays to the first solid face, through thin tiles', () => {
    expect(terrain.raycast(40, 0, 40, 100)).toEqual({ x: 40, y: 32, normalX: 0, normalY: -1, distance: 32 });
    expect(terrain.raycast(0, 24, 90, 24)).toMatchObject({
      x: expect.closeTo(24),
      normalX: expect.closeTo(-Math.SQRT1_2),
    });
    expect([terrain.isClear(0, 8, 79, 8), terrain.isClear(0, 8, 81, 8)]).toEqual([true, false]);
    expect(terrain.raycast(88, 8, 0, 8)?.distance).toBe(0);
    expect(terrain.isClear(-1e9, 8, 1e9, 8)).toBe(false);
  });
});

describe('createTerrain', () => {
  it('makes every tile of a solid layer a block, at negative places too', () => {
    const terrain = oneTile({}, 0, { properties: { solid: true } }, [-5, -3]);
    expect([terrain.left, terrain.top, terrain.isSolidAt(-72, -40)]).toEqual([-80, -48, true]);
    expect(oneTile({}).isSolidAt(8, 8)).toBe(false);
  });

  it('leaves out parallax layers, and follows a layer offset', () => {
    expect(oneTile({ kind: 'solid' }, 0, { parallaxX: 0.5 }).isSolidAt(8, 8)).toBe(false);
    const shifted = oneTile({ kind: 'solid' }, 0, { offsetX: 5 });
    expect([4, 6, 20, 22].map((x) => shifted.isSolidAt(x, 8))).toEqual([false, true, true, false]);
  });

  it.each([
    [0, 4, 1],
    [CellFlags.flipX, 12, 1],
    [CellFlags.flipY, 4, 15],
    [CellFlags.flipDiagonal, 1, 4],
    [CellFlags.flipDiagonal | CellFlags.flipX, 15, 4],
    [CellFlags.flipDiagonal | CellFlags.flipX | CellFlags.flipY, 15, 12],
  ])('flips a collision shape with flags %d', (flags, x, y) => {
    const terrain = oneTile({ collision: [shape({ x: 3, width: 2, height: 2 })] }, flags);
    expect([terrain.isSolidAt(x, y), terrain.isSolidAt(16 - x, y), terrain.isSolidAt(y, x)]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('flips slopes, and reads gentle and concave polygons', () => {
    expect(oneTile({ kind: 'slope-up' }, CellFlags.flipX).floorBelow(4, -5, 99)).toBe(4);
    const points = [0, 16, 0, 4, 8, 8, 16, 0, 16, 16].flatMap((x, i, all) => (i % 2 ? [] : [{ x, y: all[i + 1] }]));
    const valley = oneTile({ collision: [shape({ shape: 'polygon', points })] });
    expect([4, 8, 12].map((x) => valley.floorBelow(x, -5, 99))).toEqual([6, 8, 4]);
  });

  it('refuses chunks too far apart to hold', () => {
    const chunks = [0, 1e5].map((at) => ({ x: at, y: at, width: 1, height: 1, cells: Uint32Array.of(1) }));
    expect(() => oneTile({ kind: 'solid' }, 0, { chunks })).toThrow('cells at most');
  });
});

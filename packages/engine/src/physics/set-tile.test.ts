import { describe, expect, test } from 'vitest';
import { CellFlags, type TileLayer, type TileMap } from '../assets/tile-map';
import { load, tmx } from '../assets/tiled/maps.fixture';
import { createRandom, createView, createWorld, decodeSnapshot, encodeSnapshot, Position, type World } from '../core';
import {
  Ball,
  BallBounced,
  Body,
  type Cell,
  createTerrain,
  parseTextMap,
  removeTile,
  setTile,
  Terrain,
  type TerrainData,
  TileChanged,
  traceBall,
} from '.';
import { arena, record, room, run, terrainFrom } from './arena.fixture';

function worldOn(terrain: TerrainData): World {
  const world = createWorld();
  world.share(Terrain, terrain);
  return world;
}

const TILES = `<tileset firstgid="1" name="t" tilewidth="8" tileheight="8">
  <tile id="0" class="solid"/><tile id="1" class="thin"/><tile id="2" class="slope-up"/><tile id="3" class="spikes"/>
  <tile id="4" class="wide"><objectgroup><object x="-3" y="2" width="14" height="9"/></objectgroup></tile>
  <tile id="5" class="ore"><properties><property name="solid" value="true"/><property name="grip" value="0.5"/></properties></tile>
</tileset>`;
const chunk = (x: number, y: number, cells: string) => `<chunk x="${x}" y="${y}" width="2" height="2">${cells}</chunk>`;
const layer = (name: string, attributes: string, ...chunks: string[]) =>
  `<layer name="${name}" ${attributes}><data encoding="csv">${chunks.join('')}</data></layer>`;

/** Columns and rows -2 to 1, with a gap in each layer's chunks. */
function loadCave(): Promise<TileMap> {
  const body = [
    layer('back', '', chunk(0, 0, '4,4,4,4')),
    layer('ground', '', chunk(0, 0, '1,1,1,5'), chunk(-2, -2, '0,3,1,5'), chunk(-2, 0, '5,5,1,1')),
    '<objectgroup name="o"><object class="solid" x="-5" y="-13" width="12" height="3"/></objectgroup>',
    layer('shifted', 'offsetx="3" offsety="-2"', chunk(0, -2, '5,0,0,2')),
    layer('far', 'parallaxx="0.5"', chunk(0, 0, '1,1,1,1')),
  ];
  return load(tmx(body.join(''), 'infinite="1" width="4" height="4"', TILES));
}

/** What each cell from -4 to 3 holds, whatever the grid's margin and the order of what is in the cell. */
function contentsOf({ grid, axisX, axisY }: TerrainData): string[] {
  return Array.from({ length: 64 }, (_, at) => {
    const index = axisY.cellAt(8 * (at >> 3) - 28) * grid.columns + axisX.cellAt(8 * (at & 7) - 28);
    const { kinds, pieces } = grid.types[grid.cells[index]];
    const parts = [...kinds, ...pieces].map((part) => JSON.stringify(part));
    return `${grid.codes[index]} ${parts.sort()}`;
  });
}

function withChanges(map: TileMap, changes: ReadonlyMap<string, [Required<Cell>, number]>): TileMap {
  const redraw = (source: TileLayer): TileLayer => {
    const cells = new Uint32Array(16);
    for (const { x, y, cells: old } of source.chunks) {
      old.forEach((value, at) => void cells.fill(value, ...spanOf(x + (at & 1), y + (at >> 1))));
    }
    for (const [{ column, row, layer }, value] of changes.values()) {
      if (layer === source.name) cells.fill(value, ...spanOf(column, row));
    }
    return { ...source, chunks: [{ x: -2, y: -2, width: 4, height: 4, cells }] };
  };
  const spanOf = (column: number, row: number) => [4 * row + column + 10, 4 * row + column + 11] as const;
  return { ...map, layers: map.layers.map((each) => (each.type === 'tiles' ? redraw(each) : each)) };
}

test('after any changes and restores, each of two worlds has the terrain of its own changed map', async () => {
  const map = await loadCave();
  const shared = createTerrain(map);
  const untouched = structuredClone(shared.grid);
  const random = createRandom(12);
  const below = (count: number) => Math.floor(random.next() * count);
  const players = [0, 1].map(() => ({ world: worldOn(shared), changes: new Map<string, [Required<Cell>, number]>() }));
  const saves = [{ snapshot: players[0].world.snapshot(), changes: new Map(players[0].changes) }];
  for (let step = 0; step < 100; step++) {
    const player = players[below(2)];
    const { world } = player;
    if (below(6) === 0) {
      const { snapshot, changes } = saves[below(saves.length)];
      world.restore(below(2) ? snapshot : decodeSnapshot(encodeSnapshot(snapshot), world));
      player.changes = new Map(changes);
    } else {
      const cell = { column: below(4) - 2, row: below(4) - 2, layer: ['back', 'ground', 'shifted'][below(3)] };
      const value = below(3) ? (1 + below(6)) | (below(8) << 29) : 0;
      setTile(world, cell, value);
      player.changes.set(JSON.stringify(cell), [cell, value]);
      expect(world.resource(Terrain).tileAt(cell)?.id ?? 0).toBe(value >>> 0);
      saves.push({ snapshot: world.snapshot(), changes: new Map(player.changes) });
    }
    expect(contentsOf(world.resource(Terrain))).toEqual(contentsOf(createTerrain(withChanges(map, player.changes))));
  }
  expect(shared.grid).toEqual(untouched);

  // The same state gives the same signatures on a terrain that has met its tiles in another order.
  const [{ world }] = players;
  const other = worldOn(createTerrain(map));
  other.restore(world.snapshot());
  const signaturesOf = (each: World) =>
    Array.from(each.resource(Terrain).grid.cells, (type) => each.resource(Terrain).signatures[type]);
  expect(signaturesOf(other)).toEqual(signaturesOf(world));
  world.restore(saves[0].snapshot);
  expect(world.resource(Terrain).grid.cells).toEqual(untouched.cells);
});

test('a body, a ball, a trace and a ray meet changed terrain as they meet that map when it is loaded', () => {
  const random = createRandom(5);
  for (let round = 0; round < 8; round++) {
    const rows = room(20, 18).map((row) => [...row]);
    const changed = arena(room(20, 18));
    for (let count = 0; count < 120; count++) {
      const [column, row, pick] = [20, 15, 8].map((size) => Math.floor(random.next() * size));
      const character = '##I=/L..'[pick];
      rows[row + 3][column] = character;
      setTile(changed, { column, row: row + 3 }, character === '.' ? 0 : character);
    }
    const [seen, expected] = [changed, arena(rows.map((row) => row.join('')))].map((world) => {
      const body = world.spawn(Position({ x: 60, y: 30 }), Body({ vx: 70, bounce: 1 }));
      const ball = world.spawn(Position({ x: 200, y: 30 }), Ball({ vx: 130, vy: 410 }));
      const trace = traceBall(world, ball, -90, 500);
      run(world, 90);
      const ray = world.resource(Terrain).raycast(30, 30, 300, 300);
      return [trace, ray, { ...world.get(body, Position) }, { ...world.get(ball, Position) }];
    });
    expect(seen).toEqual(expected);
  }
});

test('the hash covers which cells differ from the map, and not how they came to', () => {
  const [a, b] = [arena(room(40, 4)), arena(room(40, 4))];
  const start = a.hash();
  const cells = [1, 2, 35, 17].map((column) => ({ column, row: 1 }));
  for (const cell of cells) setTile(a, cell, '#');
  for (const cell of cells.toReversed()) setTile(b, cell, 'solid');
  expect([a.hash() === start, a.hash()]).toEqual([false, b.hash()]);
  expect(a.resource(Terrain).changedCells()).toEqual(
    expect.arrayContaining(cells.map((cell) => ({ ...cell, layer: 'tiles' }))),
  );
  for (const cell of cells) removeTile(a, cell);
  expect([a.hash(), a.resource(Terrain).changedCells()]).toEqual([start, []]);
});

test('a ball breaks bricks, a view hears of each, and a rewind puts them back', () => {
  const world = arena(['#####', '#III#', '#III#', '#...#', '#...#', '#####']);
  const terrain = world.resource(Terrain);
  world.allowRewind({ ticks: 200, every: 1, when: () => world.tick > 60 });
  world.spawn(Position({ x: 40, y: 70 }), Ball({ radius: 3, vy: -200, drag: 0, restitution: 1 }));
  world.on(BallBounced, ({ x, y, normalX, normalY }) => {
    const cell = terrain.cellAt(x - normalX, y - normalY);
    if (terrain.tileAt(cell)?.properties.grip) removeTile(world, cell);
  });
  const view = createView(world);
  const heard: unknown[] = [];
  view.on(TileChanged, (change) => heard.push(change));
  run(world, 60);
  expect([terrain.kindAt(40, 40), terrain.kindAt(40, 24), terrain.kindAt(24, 24)]).toEqual(['', '', 'solid']);
  const { revision } = terrain;
  run(world, 60);
  view.frame(1, 0);
  expect([terrain.kindAt(40, 40), terrain.kindAt(40, 24), terrain.revision > revision]).toEqual([
    'solid',
    'solid',
    true,
  ]);
  const before = { id: 2, kind: 'solid', properties: { grip: 0.15 } };
  expect(heard).toEqual([2, 1].map((row) => ({ column: 2, row, layer: 'tiles', x: 40, y: 16 * row + 8, before })));
});

test('a cell without a layer is where the ground is', async () => {
  const world = worldOn(createTerrain(await loadCave()));
  const terrain = world.resource(Terrain);
  const changes = record(world, TileChanged);
  const cell = { column: 0, row: 0 };
  expect([removeTile(world, cell)?.kind, removeTile(world, cell)]).toEqual(['solid', undefined]);
  expect(terrain.tileAt({ ...cell, layer: 'Back' })?.kind).toBe('spikes');
  setTile(world, cell, 'Ore');
  removeTile(world, terrain.cellAt(10, -17));
  expect(changes.map(({ layer, x, y }) => [layer, x, y])).toEqual([
    ['ground', 4, 4],
    ['ground', 4, 4],
    ['shifted', 7, -14],
  ]);
});

test('a new terrain starts without the changes to the old one', () => {
  const world = arena(room(4, 4));
  removeTile(world, { column: 0, row: 0 });
  world.share(Terrain, terrainFrom(room(5, 5)));
  expect(world.resource(Terrain).isSolidAt(8, 8)).toBe(true);
});

describe('a tile placed on something', () => {
  test.each([
    ['body', Body({ width: 10, height: 10 }), 59],
    ['ball', Ball({ radius: 5 }), 59],
  ])('puts a %s out by the shortest way', (_, thing, y) => {
    const world = arena(room(7, 6));
    const entity = world.spawn(Position({ x: 56, y: 70 }), thing);
    setTile(world, { column: 3, row: 4 }, '#');
    run(world, 5);
    expect({ ...world.get(entity, Position) }).toEqual({ x: 56, y: expect.closeTo(y, 1) });
  });

  test('leaves it where it is if there is no room, until it is dug out', () => {
    const world = arena(Array(13).fill('#'.repeat(13)));
    const cell = { column: 6, row: 6 };
    removeTile(world, cell);
    const things = [Body({ width: 10, height: 10 }), Ball({ radius: 5 })].map((thing) =>
      world.spawn(Position({ x: 104, y: 107 }), thing),
    );
    setTile(world, cell, '#');
    run(world, 30);
    removeTile(world, cell);
    run(world, 5);
    for (const thing of things)
      expect({ ...world.get(thing, Position) }).toEqual({ x: 104, y: expect.closeTo(107, 1) });
  });
});

test.each([
  [{ column: 1.5, row: 1 }, '#', 'whole numbers, not column 1.5, row 1. terrain.cellAt'],
  [{ x: 1, y: 1 }, '#', 'not column undefined'],
  [3, '#', 'A cell is { column, row } in whole numbers, not 3'],
  [{ column: 4, row: 1 }, '#', 'column 4, row 1 would reach outside the map, which has columns 0 to 3 and rows 0 to 2'],
  [{ column: 1, row: 1, layer: 'objects' }, '#', 'no tile layer "objects". Those without parallax are: "tiles"'],
  [{ column: 1, row: 1 }, 'gold', `no tile "gold". Its tiles' names are: "#", "I"`],
  [{ column: 1, row: 1 }, 7, `Tile 7 is in none of the map's tilesets: "legend" has 6 from 1`],
  [{ column: 1, row: 1 }, CellFlags.flipX, 'is in none'],
  [{ column: 1, row: 1 }, undefined, 'a kind or a global id, not undefined'],
])('%j with %j is refused, and changes nothing', (cell, tile, message) => {
  const world = arena(room(4, 3));
  const hash = world.hash();
  expect(() => setTile(world, cell as Cell, tile as string)).toThrow(message);
  expect(world.hash()).toBe(hash);
});

test('outside the map there is nothing to remove, and a map is not a terrain', () => {
  const world = arena(room(4, 3));
  const outside = { column: -1, row: 9 };
  expect([removeTile(world, outside), world.resource(Terrain).contains(outside)]).toEqual([undefined, false]);
  expect(() => world.share(Terrain, parseTextMap('.', { tileSize: 8, tiles: {} }) as never)).toThrow('createTerrain');
});

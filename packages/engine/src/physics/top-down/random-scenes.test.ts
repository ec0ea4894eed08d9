import { expect, test } from 'vitest';
import { parseTextMap } from '../../assets/text-map';
import { CellFlags } from '../../assets/tile-map';
import { createRandom, createWorld, decodeSnapshot, encodeSnapshot, Position } from '../../core';
import { record, run } from '../arena.fixture';
import { Body } from '../components';
import { createTerrain } from '../create-terrain';
import { Terrain } from '../terrain';
import { Floating, topDown, WallHit } from '.';

const CELLS = 9;
const SIZE = 16 * CELLS;
const SEEDS = Array.from({ length: 8 }, (_, seed) => seed);
/** Slopes that fill the lower right, lower left, upper left and upper right of a cell: each is the last, turned. */
const SLOPES = [3, 4, 3 | CellFlags.flipX | CellFlags.flipY, 3 | CellFlags.flipY].map((cell) => cell >>> 0);

/** Turns a vector clockwise by quarter turns. */
const turn = ([x, y]: number[], turns: number): number[] => (turns === 0 ? [x, y] : turn([-y, x], turns - 1));
const turnPoint = ([x, y]: number[], turns: number) =>
  turn([x - SIZE / 2, y - SIZE / 2], turns).map((v) => v + SIZE / 2);

/** A closed room of rock, water and slopes, with bodies that change course. Round numbers make them meet at exact joins. */
function scene(seed: number, turns = 0) {
  const random = createRandom(seed);
  const pick = <Item>(items: Item[]) => items[Math.floor(random.next() * items.length)];
  const tiles = {
    '#': 'solid',
    '~': { kind: 'water', properties: { collisionMask: 1 } },
    '/': 'slope-up',
    L: 'slope-down',
  };
  const map = parseTextMap(Array(CELLS).fill('.'.repeat(CELLS)).join('\n'), { tileSize: 16, tiles });
  const { cells } = map.layers.flatMap((layer) => (layer.type === 'tiles' ? layer.chunks : []))[0];
  const world = createWorld({ seed, plugins: [topDown] });
  for (let i = 0; i < CELLS * CELLS; i++) {
    const place = [i % CELLS, Math.floor(i / CELLS)];
    const [x, y] = turnPoint(
      place.map((cell) => 16 * cell + 8),
      turns,
    );
    const slope = SLOPES[(pick([0, 1, 2, 3]) + turns) % 4];
    const cell = place.some((at) => at === 0 || at === CELLS - 1)
      ? 1
      : pick([1, 2, slope, slope, 0, 0, 0, 0, 0, 0, 0, 0]);
    cells[Math.floor(y / 16) * CELLS + Math.floor(x / 16)] = cell;
    if (cell !== 0 || random.next() > 0.3) continue;
    const [width, height] = turn([pick([6, 12, 16]), pick([8, 16])], turns).map(Math.abs);
    world.spawn(
      Position({ x, y }),
      Body({ width, height, mass: pick([50, 220]), bounce: pick([0, 0, 0, 0.5]), layer: pick([1, 1, 2]) }),
      Floating({ mask: 3, pushable: pick([true, true, false]) }),
    );
  }
  world.share(Terrain, createTerrain(map));
  const speeds = [-900, -120, -60, -37, 0, 0, 37, 60, 120, 900];
  world.system('think', () => {
    if (world.time % 6 !== 1) return;
    world.each([Body], (body) => {
      [body.vx, body.vy] = turn(
        [0, 1].map(() => speeds[Math.floor(world.random.next() * speeds.length)]),
        turns,
      );
    });
  });
  const boxes = () =>
    world.entities().map((entity) => ({ ...world.get(entity, Position), ...world.get(entity, Body) }));
  return { world, boxes, hits: record(world, WallHit) };
}

test.each(SEEDS)('scene %d, turned by right angles, gives the turned result', (seed) => {
  const [first, ...others] = [0, 1, 2, 3].map((turns) => {
    const { world, boxes, hits } = scene(seed, turns);
    const back = (4 - turns) % 4;
    run(world, 40);
    return [
      ...boxes().flatMap(({ x, y, vx, vy }) => [...turnPoint([x, y], back), ...turn([vx, vy], back)]),
      ...hits.flatMap((hit) => [hit.entity, hit.other, hit.speed, ...turn([hit.normalX, hit.normalY], back)]),
    ];
  });
  expect(first.length).toBeGreaterThan(100);
  for (const other of others) expect(other).toEqual(first.map((value) => expect.closeTo(value, 4)));
});

test.each(SEEDS)('in scene %d, no body enters a wall or another body', (seed) => {
  const { world, boxes } = scene(seed);
  const terrain = world.resource(Terrain);
  run(world, 120, (tick) => {
    const wrong = boxes().filter(
      (a, i, all) =>
        !(a.x > 16 && a.x < SIZE - 16 && a.y > 16 && a.y < SIZE - 16) ||
        terrain.forLayer(a.layer).overlapsSolid(a.x, a.y, a.width, a.height) ||
        all.some(
          (b, j) =>
            j < i &&
            Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 1e-5 &&
            Math.abs(a.y - b.y) < (a.height + b.height) / 2 - 1e-5,
        ),
    );
    expect(wrong, `tick ${tick}`).toEqual([]);
  });
});

test.each(SEEDS.slice(0, 3))('scene %d goes on from a stored snapshot as it would have', (seed) => {
  const [first, second] = [scene(seed), scene(seed)];
  run(first.world, 21);
  run(second.world, 5);
  second.world.restore(decodeSnapshot(encodeSnapshot(first.world.snapshot()), second.world));
  const [a, b] = [first, second].map(({ world, hits }) => {
    hits.length = 0;
    run(world, 30);
    return [world.hash(), hits];
  });
  expect(b).toEqual(a);
});

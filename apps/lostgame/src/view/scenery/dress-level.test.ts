import type { TileLayer } from '@lostgame/engine';
import { describe, expect, it } from 'vitest';
import { BANDS, planBackdrops, VIEW } from './backdrops';
import { type Dressing, dressLevel } from './dress-level';
import { isInside } from './secrets';
import { Side } from './terrain-grid';
import { describeTile, Slope } from './tile-sheets';

function gidAt({ chunks: [chunk] }: TileLayer, x: number, y: number) {
  return chunk.cells[(y - chunk.y) * chunk.width + x - chunk.x];
}

function layer(dressing: Dressing, name: string) {
  const found = dressing.map.layers.find((candidate) => candidate.name === name);
  if (found?.type !== 'tiles') throw new Error(`no layer ${name}`);
  return found;
}

const tile = (dressing: Dressing, name: string, x: number, y: number) =>
  describeTile(gidAt(layer(dressing, name), x, y));
const tagged = (dressing: Dressing, prefix: string) => dressing.decorations.filter(({ tag }) => tag.startsWith(prefix));
const rows = (count: number, row: string) => Array.from({ length: count }, () => row);
const gallery = [...rows(3, '#'.repeat(120)), ...rows(6, '.'.repeat(120)), ...rows(9, '#'.repeat(120))];

describe('dressing a level', () => {
  it('gives the same scenery for the same seed, and other scenery for another', () => {
    expect(JSON.stringify(dressLevel(gallery, 1, 5))).toBe(JSON.stringify(dressLevel(gallery, 1, 5)));
    expect(dressLevel(gallery, 1, 5).decorations).not.toEqual(dressLevel(gallery, 1, 6).decorations);
  });

  it('refuses an empty grid', () => {
    expect(() => dressLevel([], 1, 0)).toThrow('no cells');
  });

  it('puts the rim only where the hero can stand', () => {
    const dressing = dressLevel(['       ', '  /# ^ ', '###I###', '#######'], 1, 0);
    const along = (y: number) => [0, 1, 2, 3, 4, 5, 6].map((x) => tile(dressing, 'rim', x, y)?.group ?? '-').join(' ');
    expect(along(1)).toBe('- - rim rim - - -');
    expect(along(2)).toBe('rim rim - ice rim - rim');
    expect(along(3)).toBe('- - - - - - -');
    expect(tile(dressing, 'crust', 2, 1)?.shape).toBe(Slope.rising);
  });

  it('carries rock on beyond the borders instead of giving it an edge there', () => {
    const dressing = dressLevel(['  ', '##'], 1, 0);
    for (const x of [-2, 0, 1, 3]) expect(tile(dressing, 'crust', x, 1)?.shape).toBe(Side.top);
    expect(tile(dressing, 'backing', -2, 3)).toEqual({ group: 'backing', shape: 0 });
  });

  it('fades rock to its darkest within four cells of a floor', () => {
    const dressing = dressLevel(gallery, 1, 3);
    const shades = (y: number) => Array.from({ length: 120 }, (_, x) => tile(dressing, 'core', x, y)?.shape ?? 4);
    expect(Math.max(...shades(10))).toBeLessThanOrEqual(1);
    expect(Math.min(...shades(14))).toBeGreaterThanOrEqual(3);
  });

  it('never repeats a stone along a screen of floor', () => {
    const crust = layer(dressLevel(gallery, 1, 0), 'crust');
    expect(new Set(Array.from({ length: 40 }, (_, x) => gidAt(crust, x, 9))).size).toBe(40);
  });

  it('gives platforms and unknown characters the background of their surroundings', () => {
    const cave = dressLevel(['#######', '.......', '..=.o..', '.......', '#######'], 1, 0);
    const outdoors = dressLevel(['       ', '       ', '  = o  ', '       ', '#######'], 1, 0);
    for (const x of [2, 4]) {
      expect([tile(cave, 'wall', x, 2)?.group, cave.seeThrough.at(x, 2)]).toEqual(['wall', 0]);
      expect([tile(outdoors, 'wall', x, 2), outdoors.seeThrough.at(x, 2)]).toEqual([undefined, 1]);
    }
  });

  it('stands a low platform on posts and hangs one over the edge from ropes', () => {
    const low = dressLevel(['       ', '  ===  ', '       ', '#######'], 1, 0);
    expect(new Set(tagged(low, 'post').map(({ x }) => x))).toEqual(new Set([40, 72]));
    const overEdge = dressLevel(['#######', '       ', '  ===  ', '       ', '~~~~~~~'], 1, 0);
    expect(new Set(tagged(overEdge, 'rope').map(({ x }) => x))).toEqual(new Set([40, 72]));
    expect(tagged(overEdge, 'post')).toEqual([]);
  });

  it('draws the rift on the sides of the edge that face open space, and not against rock', () => {
    const pieces = tagged(dressLevel(['   ', '#~ ', '###'], 1, 0), 'rift/').filter(({ tag }) => tag !== 'rift/end');
    expect(pieces.map(({ x, y, quarterTurns }) => [x, y, quarterTurns])).toEqual([
      [24, 16, 0],
      [32, 24, 1],
    ]);
  });

  it('lights the whole length of a gallery', () => {
    const lamps = tagged(dressLevel(gallery, 1, 1), 'lantern').map(({ x }) => x);
    for (let left = 0; left < 1920; left += 320) expect(lamps.some((x) => x >= left && x < left + 320)).toBe(true);
  });

  it('hangs no lamp beside a pickup, where it might be taken for one', () => {
    const [lamp] = dressLevel(gallery, 1, 1).lights;
    const { lights } = dressLevel(gallery, 1, 1, [{ x: lamp.x + 10, y: lamp.y, isPickup: true }]);
    expect(lights).not.toContainEqual(lamp);
  });

  it('keeps large things away from the points it is given', () => {
    const large = ({ decorations }: Dressing) =>
      decorations.filter(({ tag }) => /^(post|cart|adit|barrel|stores)/.test(tag));
    const before = large(dressLevel(gallery, 1, 1));
    expect(before.length).toBeGreaterThan(0);
    const spots = before.map(({ x }) => ({ x, y: 136 }));
    for (const { x } of large(dressLevel(gallery, 1, 1, spots))) {
      expect(Math.min(...spots.map((spot) => Math.abs(spot.x - x)))).toBeGreaterThan(24);
    }
  });
});

describe('a false wall', () => {
  const hollow = [
    ...rows(8, `....${'#'.repeat(14)}`),
    ...rows(2, `....%%%%${'#'.repeat(10)}`),
    ...rows(8, '#'.repeat(18)),
  ];
  const dressing = dressLevel(hollow, 1, 2);

  it('is covered by the very tiles of solid rock, wherever the hollow would show', () => {
    const solid = dressLevel(
      hollow.map((row) => row.replaceAll('%', '#')),
      1,
      2,
    );
    for (const name of ['backing', 'core', 'crust', 'rim']) {
      const cover = layer(dressing, `secret-0-${name}`);
      let covered = 0;
      for (let y = 0; y < 18; y++) {
        for (let x = 0; x < 18; x++) {
          const wanted = gidAt(layer(solid, name), x, y);
          if (gidAt(layer(dressing, name), x, y) === wanted) continue;
          expect(gidAt(cover, x, y)).toBe(wanted);
          expect(gidAt(layer(dressing, 'secret-0-backing'), x, y)).toBeGreaterThan(0);
          covered++;
        }
      }
      expect(covered).toBeGreaterThan(0);
    }
  });

  it('has a crack at its mouth only', () => {
    expect([4, 5].map((x) => tile(dressing, 'secret-0-crack', x, 9)?.group)).toEqual(['crack', undefined]);
  });

  it('knows when a point is inside it', () => {
    expect([3.5, 4.1, 7.9].map((x) => isInside(dressing.secrets[0], x, 9, 0))).toEqual([false, true, true]);
  });
});

describe('backdrops', () => {
  it.each([20, 40, 70])('never show the bottom of a band in a level %i cells tall', (cells) => {
    const lowestCamera = Math.max(0, cells * 16 - VIEW.height);
    const backdrops = planBackdrops(1, cells * 16, 0);
    for (const [name, { height }] of Object.entries(BANDS)) {
      const { y, parallaxY } = backdrops.filter(({ source }) => source.includes(name))[0];
      expect(y - lowestCamera * parallaxY + height).toBeGreaterThanOrEqual(VIEW.height);
      expect(y).toBeLessThan(VIEW.height - 60);
    }
  });
});

import { expect, test } from 'vitest';
import { parseTextMap } from '../assets/text-map';
import { createTerrain } from '../physics/create-terrain';
import { createMapNavGrid, createNavGrid } from '.';

const kinds = ['water', 'spikes', 'Deep_Mud', 'land', 'well', 'glass', 'road1'];
const map = parseTextMap('0.', { tileSize: 16, tiles: { ...kinds } });
const makers = [(costs) => createMapNavGrid(map, { costs }), (costs) => createNavGrid(createTerrain(map), { costs })];

test.each([
  ['watter', 'water'],
  ['wtaer', 'water'],
  ['watar', 'water'],
  ['spike', 'spikes'],
  ['deep mudd', 'Deep_Mud'],
])('"%s" is refused as a misspelling of "%s", unless both have a cost', (typed, meant) => {
  for (const make of makers) {
    expect(() => make({ [typed]: 3 })).toThrow(`The costs name "${typed}", but the map's kind is "${meant}".`);
    expect(make({ [typed]: 3, [meant]: 1 }).size).toBe(2);
  }
});

test.each(['lava', 'sand', 'wall', 'grass', 'road2', 'road', 'deep-mud'])('"%s" may have a cost', (kind) => {
  for (const make of makers) expect(make({ [kind]: 3 }).size).toBe(2);
});

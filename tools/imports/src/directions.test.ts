// The directions of docs/architecture.md, held for every source tree in the workspace.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { cyclesOf, fileGraph, folderGraph, reachedFrom, readSources } from './graph';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
const TREES = ['apps', 'packages', 'tools']
  .flatMap((group) => readdirSync(join(ROOT, group)).map((name) => `${group}/${name}/src`))
  .filter((tree) => existsSync(join(ROOT, tree)));
const graphs = Object.fromEntries(TREES.map((tree) => [tree, fileGraph(readSources(join(ROOT, tree)))]));

describe.each(TREES)('%s', (tree) => {
  test('has no cycle between files', () => expect(cyclesOf(graphs[tree])).toEqual([]));
  test('has no cycle between folders', () => expect(cyclesOf(folderGraph(graphs[tree]))).toEqual([]));
});

const SIMULATION = 'rules/|@lostgame/engine(/tiled)?$|valibot|smol-toml';
const LINKS = 'links/|pako|@exodus/bytes';

test.each([
  ['apps/lostgame/src', 'rules/', SIMULATION],
  ['apps/lostgame/src', 'solver/', `solver/|@lostgame/engine/solver|${SIMULATION}`],
  [
    'apps/lostgame/src',
    'headless/',
    `headless/|campaign/|daily/|solver/|node:|${LINKS}|@lostgame/engine/solver|${SIMULATION}`,
  ],
  [
    'apps/lostgame/src',
    'headless/any-',
    `headless/any-|daily/|solver/|node:|${LINKS}|@lostgame/engine/solver|${SIMULATION}`,
  ],
  ['apps/lostgame/src', 'daily/', `daily/|solver/|@lostgame/engine/solver|${SIMULATION}`],
  ['apps/slackwater/src', 'rules/', SIMULATION],
  ['packages/engine/src', 'core/', 'core/|bitecs|valibot'],
])('%s/%s reaches nothing but %s', (tree, folder, allowed) => {
  expect(reachedFrom(graphs[tree], folder).filter((node) => !new RegExp(`^(${allowed})`).test(node))).toEqual([]);
});

test.each([
  ['apps/lostgame/src', 'rules/level/', 'rules/(state|things|enemies|skills)/'],
  ['apps/lostgame/src', 'rules/state/', 'rules/(things|enemies|skills)/'],
  ['apps/lostgame/src', 'view/', 'campaign/|screens/'],
  ['apps/lostgame/src', 'links/', 'view/|screens/|platform/'],
  ['apps/lostgame/src', 'editor/', 'view/|screens/'],
  ['apps/lostgame/src', 'worker/worker.ts', 'view/|screens/|platform/|pako|@lostgame/(ui|engine/(render|audio|app))'],
  ['apps/lostgame/src', 'campaign/', 'view/|screens/'],
  ['apps/lostgame/src', 'platform/', 'campaign/|view/|screens/'],
  ['packages/engine/src', 'index.ts', 'pixi|howler|node:|(render|audio|input|app|debug)/'],
  ['packages/engine/src', '', '@lostgame/ui|lostgame'],
  ['packages/ui/src', '', 'lostgame'],
])('%s/%s never reaches %s', (tree, folder, forbidden) => {
  expect(reachedFrom(graphs[tree], folder).filter((node) => new RegExp(`^(${forbidden})`).test(node))).toEqual([]);
});

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld, decodeSnapshot, encodeSnapshot, runReplay } from '../core';
import { terrainFrom } from './arena.fixture';
import { fairground } from './stored-snapshot.fixture';
import { Terrain } from './terrain';

const REWIND = 16;

test('a snapshot stored at any tick runs on in another process to the same hash', () => {
  const held = fc.oneof({ weight: 6, arbitrary: fc.nat(15) }, fc.constant(REWIND));
  const play = fc.array(held, { minLength: 25, maxLength: 25 });
  const runs = fc.sample(fc.tuple(play, fc.nat(250)), { seed: 11, numRuns: 20, unbiased: true }).map(([list, at]) => {
    const inputs = list.flatMap((input) => new Array(10).fill(input));
    // The run goes back into the stored history straight after it is taken up.
    inputs.splice(at, 0, REWIND, REWIND, REWIND);
    const world = fairground();
    runReplay(world, { inputs: inputs.slice(0, at) });
    const text = encodeSnapshot(world.snapshot());
    runReplay(world, { inputs });
    return { text, inputs, hash: world.hash() };
  });
  const program = fileURLToPath(new URL('stored-snapshot.fixture.ts', import.meta.url));
  const output = execFileSync(process.execPath, ['--import', 'tsx', program], { input: JSON.stringify(runs) });
  expect(JSON.parse(String(output))).toEqual(runs.map(({ hash }) => hash));
}, 120_000);

test('a snapshot from other terrain is refused, and holds no copy of its own', () => {
  const worldOn = (rows) => {
    const world = createWorld();
    world.share(Terrain, terrainFrom(rows));
    return world;
  };
  const rows = new Array(100).fill('#.'.repeat(50));
  const text = encodeSnapshot(worldOn(rows).snapshot());
  expect(text.length).toBeLessThan(1000);
  expect(decodeSnapshot(text, worldOn(rows)).tick).toBe(0);
  expect(() => decodeSnapshot(text, worldOn(rows.with(50, '#='.repeat(50))))).toThrow('resource Terrain differs');
});

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { decodeSnapshot, encodeSnapshot, runReplay } from '@lostgame/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRun, LEVEL_IDS, readLevel, readReplay, shippedReplayPath } from '.';

/** A tenth of what browsers allow a site in localStorage, in characters. */
const MAX_LENGTH = 500_000;

test('a run of any level, stored at any tick, ends in another process with the same hash', () => {
  const shares = fc.sample(fc.nat(1000), { seed: 5, numRuns: LEVEL_IDS.length, unbiased: true });
  const runs = LEVEL_IDS.map((level, index) => {
    const all = readReplay(shippedReplayPath(level)).inputs;
    const at = Math.floor((all.length * shares[index]) / 1000);
    const inputs = all.slice(0, at + 600);
    const world = createRun(readLevel(level));
    runReplay(world, { inputs: inputs.slice(0, at) });
    const text = encodeSnapshot(world.snapshot());
    expect(text.length).toBeLessThan(MAX_LENGTH);
    runReplay(world, { inputs });
    return { level, text, inputs, hash: world.hash() };
  });
  const program = fileURLToPath(new URL('stored-snapshot.fixture.ts', import.meta.url));
  const flags = ['--conditions=lostgame-source', '--import', 'tsx'];
  const output = execFileSync(process.execPath, [...flags, program], { input: JSON.stringify(runs) });
  expect(JSON.parse(String(output))).toEqual(runs.map(({ hash }) => hash));
}, 180_000);

test('a snapshot is refused by another level, and under other assists', () => {
  const [level, other] = LEVEL_IDS.slice(0, 2).map((id) => readLevel(id));
  const text = encodeSnapshot(createRun(level).snapshot());
  expect(() => decodeSnapshot(text, createRun(other))).toThrow('CurrentLevel differs');
  const assisted = createRun(level, { seed: 1, invincible: true, longAim: false });
  expect(() => decodeSnapshot(text, assisted)).toThrow('SetUp differs');
});

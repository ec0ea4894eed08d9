// A program that takes up the stored runs on its input, and prints the hash that each ends with.
import { readFileSync } from 'node:fs';
import { decodeSnapshot, runReplay } from '@lostgame/engine';
import { createRun, type LevelId, readLevel } from '.';

const runs: { level: LevelId; text: string; inputs: number[] }[] = JSON.parse(readFileSync(0, 'utf8'));
const hashes = runs.map(({ level, text, inputs }) => {
  const world = createRun(readLevel(level));
  world.restore(decodeSnapshot(text, world));
  runReplay(world, { inputs });
  return world.hash();
});
console.log(JSON.stringify(hashes));

import { readFileSync } from 'node:fs';
import { createView } from '@lostgame/engine';
import { createLoop, createManualClock, worldScene } from '@lostgame/engine/app';
import { expect, test } from 'vitest';
import { levelOfReplay, readLevel, shippedReplayPath } from '../../headless/level-files';
import { Controls } from '../controls';
import { createRun } from './create-run';
import { replayOf } from './recording';
import { readRunReplay, writeRunReplay } from './run-replay';
import { createTracker, pointsOf } from './track';
import { yard } from './yard.fixture';

test.each([30, 60, 144, 240])('the first level’s replay ends on its hash at %i frames a second', (rate) => {
  const replay = readRunReplay(readFileSync(shippedReplayPath('serene-1-1'), 'utf8'), 'serene-1-1');
  const world = createRun(readLevel('serene-1-1'), replay.setUp);
  let hash = '';
  const sample = () => {
    if (world.tick === replay.inputs.length) hash = world.hash();
    return replay.inputs[world.tick] ?? 0;
  };
  const clock = createManualClock();
  createLoop(worldScene({ world, view: createView(world), input: { sample } }), { clock }).start();
  for (let frame = 0; frame < (replay.inputs.length / 60 + 1) * rate; frame++) clock.advance(1000 / rate);
  expect(hash).toBe(replay.notes.hash);
});

test('a replay holds the hero’s track, which needs no simulation to run', () => {
  const { world } = yard();
  const fresh = createRun(readLevel('serene-1-1'));
  const tracker = createTracker(fresh);
  const inputs = Array(61).fill(Controls.pack('left'));
  for (const input of inputs) {
    tracker.record();
    fresh.step(input);
  }
  const text = writeRunReplay(replayOf(fresh, inputs, tracker.track));
  const points = pointsOf(readRunReplay(text, 'run.json').notes.track);
  expect(points).toHaveLength(21);
  expect(points[0]).toMatchObject({ animation: 'start', flipped: false });
  expect(points[20].flipped).toBe(true);
  expect(points[20].x).toBeLessThan(points[0].x - 30);
  const other = { ...replayOf(world, []), level: 'tetris', levelDocument: undefined };
  expect(() => levelOfReplay(other, 'run.json')).toThrow(/run.json.*"tetris".*not a level/);
  expect(() => readRunReplay(text.replace('"seed":1', '"seed":"x"'), 'run.json')).toThrow(/damaged: setUp.seed/);
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createRun } from '../../rules/run/create-run';
import { outcomeOf } from '../../rules/run/outcome-of';
import { finishWin, replayOf } from '../../rules/run/recording';
import { readRunReplay, writeRunReplay } from '../../rules/run/run-replay';
import { createTracker, pointsOf } from '../../rules/run/track';
import { isOver, PLAIN_SET_UP, Run } from '../../rules/state/run';
import { inspectReplay } from './inspect-replay';
import { fetchLevel } from './level-sources';

const LEVEL = 'serene-1-1';
const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const released = read('../../campaign/save/fixtures/replay-1.json');
const withNotes = (notes) =>
  JSON.stringify({ ...JSON.parse(released), notes: { ...JSON.parse(released).notes, ...notes } });
const start = async (id, setUp = PLAIN_SET_UP) => createRun(await fetchLevel(id), setUp);

it.each([
  ['as released', released],
  [
    'from storage',
    JSON.parse(read('../../campaign/save/fixtures/local-storage-1.json'))[`lost-stars-save.attachment.${LEVEL}`].slice(
      6,
    ),
  ],
  ['under other rules', withNotes({ hash: 'other' })],
])('keeps the result and the whole track of replay 1, %s', async (name, text) => {
  const found = await inspectReplay(text, LEVEL);
  expect(found).toMatchObject({ hasTrack: true, result: { won: true, counted: 5, score: 10480, ticks: 2146 } });
  if (name === 'under other rules') expect(found).toMatchObject({ repeats: false });
  const points = pointsOf(readRunReplay(text, 'run.json').notes.track);
  expect([points.length, points[0], points.at(-1)]).toMatchObject([716, { x: 136, y: 533 }, { animation: 'cheer' }]);
});

it.each([
  [{ counted: 99 }, 'damaged'],
  [{ score: -1 }, 'damaged'],
  [{ hash: 'other', track: undefined }, 'noTrack'],
])('refuses a replay whose notes have %o', async (notes, cause) => {
  expect(await inspectReplay(withNotes(notes), LEVEL)).toEqual({ ok: false, cause });
});

it('says so when a replay carries a level of its own', async () => {
  const text = writeRunReplay({
    ...readRunReplay(released, 'run.json'),
    levelDocument: { text: '', difficulty: 'bold' },
  });
  expect(await inspectReplay(text, LEVEL)).toEqual({ ok: false, cause: 'ownLevel' });
});

it('checks a run of over twenty minutes in slices, and can be stopped', { timeout: 120_000 }, async () => {
  const world = await start(LEVEL, { ...PLAIN_SET_UP, invincible: true });
  const inputs = Array(21 * 60 * 60).fill(0);
  for (const input of inputs) world.step(input);
  const text = writeRunReplay(replayOf(world, inputs));
  let otherWork = 0;
  const onProgress = () => setTimeout(() => otherWork++);
  expect(await inspectReplay(text, LEVEL, { onProgress })).toMatchObject({ repeats: true, result: { won: false } });
  expect(otherWork).toBeGreaterThan(1);
  const stop = new AbortController();
  await expect(inspectReplay(text, LEVEL, { signal: stop.signal, onProgress: () => stop.abort() })).rejects.toThrow();
});

it.each([LEVEL, 'bold-2-2', 'insane-3-3'])('knows how %s ends on the tick she enters the lift', async (id) => {
  const { inputs, setUp } = readRunReplay(read(`../../../levels/replays/${id}.json`), id);
  const world = await start(id, setUp);
  const tracker = createTracker(world);
  function step(input) {
    tracker.record();
    world.step(input);
  }
  while (world.tick < inputs.length && world.resource(Run).phase === 'playing') step(inputs[world.tick]);
  const hash = world.hash();
  const { outcome, replay } = finishWin(world, inputs, tracker);
  expect([outcome.won, world.hash()]).toEqual([true, hash]);
  // No button changes the result during the cheer.
  while (!isOver(world)) step((world.tick * 37) % 512);
  expect(outcomeOf(world)).toEqual(outcome);
  expect(await inspectReplay(writeRunReplay(replay), id)).toMatchObject({ repeats: true, result: { won: true } });
  expect(pointsOf(replay.notes.track).at(-1).animation).toBe('cheer');
});

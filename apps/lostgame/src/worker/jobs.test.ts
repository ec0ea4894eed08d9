import { describe, expect, test } from 'vitest';
import { writeLink } from '../links';
import { at, documentOf, handPlayed } from '../links/links.fixture';
import { pointsOf } from '../rules/run/track';
import { PLAIN_SET_UP } from '../rules/state/run';
import { runInWorker } from '.';

// Node has no `Worker`, so these take the way of a page that may start none. The browser tests start real ones.
const level = documentOf();
const AIM = Array(30).fill({ buttons: 32, pointer: { x: 232, y: 328 } });
const run = { setUp: PLAIN_SET_UP, inputs: [0, ...AIM, ...Array(5000).fill(0)] };
const verify = (changes, options?) => runInWorker('verify', { level, run: { ...run, ...changes } }, options);

describe('verify', () => {
  test('gives what the inputs do, with a ghost, and stops at the end', async () => {
    const { outcome, replay } = await verify({ strokes: 0, notes: { counted: 9 } });
    expect(outcome).toMatchObject({ won: true, counted: 1, strokes: 1, assisted: false });
    expect(replay.inputs).toHaveLength(outcome.ticks);
    expect(outcome.ticks).toBeLessThan(400);
    expect(pointsOf(replay.notes.track).at(-1).animation).toBe('cheer');
  });

  test('does not believe a run that stops before it has won', async () => {
    expect((await verify({ inputs: run.inputs.slice(0, 35) })).outcome).toMatchObject({ won: false, strokes: 1 });
    expect((await verify({ inputs: [] })).outcome).toMatchObject({ won: false, ticks: 0 });
  });

  test.each([{ setUp: { ...PLAIN_SET_UP, longAim: true } }, { setUp: { ...PLAIN_SET_UP, seed: 2 } }, { slowed: true }])(
    'marks %j as assisted',
    async (help) => expect((await verify(help)).outcome.assisted).toBe(true),
  );

  test('can be cancelled', async () => {
    const cancel = new AbortController();
    const options = { signal: cancel.signal, onProgress: () => cancel.abort(new Error('Enough')) };
    await expect(verify({ inputs: Array(100_000).fill(0) }, options)).rejects.toThrow('Enough');
  });
});

test('shorten halves the link of a run played with a mouse, and changes nothing of its end', async () => {
  const played = { setUp: PLAIN_SET_UP, inputs: handPlayed('mouse', 2) };
  const short = await runInWorker('shorten', { level, run: played });
  const [before, after] = [played, short].map((one) => writeLink({ level: 'serene-1-a', run: one }).length);
  expect(after).toBeLessThan(before / 2);
  expect((await verify(short)).replay.notes.hash).toBe((await verify(played)).replay.notes.hash);
});

test('check names the fault of a level that cannot be played', async () => {
  await expect(runInWorker('check', documentOf([at('rift', 0, 0)]))).rejects.toThrow('overlaps rock');
});

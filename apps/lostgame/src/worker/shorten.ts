// Most of a run's link is the tremble of a hand as it aims, and only where the aim ends matters. This leaves the rest out.
import type { PlayerInput, World } from '@lostgame/engine';
import type { LinkRun } from '../links/link';
import { compileLevel, createRun } from '../rules/run/create-run';
import type { JobContext } from './job';
import type { VerifyInput } from './verify';

/** An aim moves this often, in ticks. */
const SAMPLE_TICKS = 20;
/** Ticks at the end of an aim that stay exact, tried in turn. A stick's power depends on its last eight. */
const TAILS = [1, 12];

/** The buttons stay. The motion holds still between samples. */
function thinned(aim: readonly PlayerInput[], tail: number): PlayerInput[] {
  return aim.map((input, tick) => {
    const sample = aim[tick - (tick % SAMPLE_TICKS)];
    const isExact = tick >= aim.length - tail || typeof input === 'number' || typeof sample === 'number';
    return isExact ? input : { ...sample, buttons: input.buttons };
  });
}

async function play(world: World, inputs: readonly PlayerInput[], { pause }: JobContext): Promise<void> {
  for (const input of inputs) {
    world.step(input);
    await pause();
  }
}

/** Plays an aim, and gives the simplest inputs that leave the world exactly as it does. */
async function simplest(
  world: World,
  aim: readonly PlayerInput[],
  context: JobContext,
): Promise<readonly PlayerInput[]> {
  const before = world.snapshot();
  await play(world, aim, context);
  const [after, hash] = [world.snapshot(), world.hash()];
  for (const candidate of TAILS.map((tail) => thinned(aim, tail))) {
    world.restore(before);
    await play(world, candidate, context);
    const isSame = world.hash() === hash;
    world.restore(after);
    if (isSame) return candidate;
  }
  return aim;
}

/** A run that ends on the same hash as this one, and makes a shorter link. */
export async function shorten({ level, id, run }: VerifyInput, context: JobContext): Promise<LinkRun> {
  const { setUp, inputs, slowed } = run;
  const compiled = compileLevel(level.text, { file: id ?? 'level', id, difficulty: level.difficulty });
  const world = createRun(compiled, setUp);
  const parts: (readonly PlayerInput[])[] = [];
  for (let start = 0, end = 0; start < inputs.length; start = end) {
    while (end < inputs.length && typeof inputs[end] === typeof inputs[start]) end++;
    const part = inputs.slice(start, end);
    if (typeof part[0] === 'number') await play(world, part, context);
    parts.push(typeof part[0] === 'number' ? part : await simplest(world, part, context));
  }
  // Rewind can return into the middle of an aim, so the whole is played once more.
  const again = createRun(compiled, setUp);
  await play(again, parts.flat(), context);
  return { setUp, inputs: again.hash() === world.hash() ? parts.flat() : inputs, slowed };
}

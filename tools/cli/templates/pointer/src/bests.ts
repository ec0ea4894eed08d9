// The save: each level's fewest moves, the replay of that run, and the sound switch.
import { decodeReplay, encodeReplay, type PlayerInput, type World } from '@lostgame/engine';
import { openSaveFile } from '@lostgame/engine/app';
import type { Level } from './levels';
import { movesOf } from './rules/moves';

export const save = openSaveFile<{ bests: Record<string, number>; muted: boolean }>({
  key: document.title,
  version: 1,
  initial: { bests: {}, muted: false },
  parse(data) {
    const { bests, muted } = Object(data);
    if (!Object.values(bests).every(Number.isInteger)) throw new Error('Each best must be a whole number.');
    return { bests, muted: muted === true };
  },
});

export const bestOf = (level: Level): number | undefined => save.data.bests[level.name];

export function starsFor({ par }: Level, moves: number | undefined): string {
  const count = moves === undefined ? 0 : moves <= par ? 3 : moves <= 2 * par ? 2 : 1;
  return '★'.repeat(count).padEnd(3, '☆');
}

/** Keeps a won run if it is the best so far, and says whether it was. */
export function recordRun(level: Level, world: World, inputs: PlayerInput[]): boolean {
  const moves = movesOf(world);
  if (moves >= (bestOf(level) ?? Infinity)) return false;
  save.update((data) => ({ ...data, bests: { ...data.bests, [level.name]: moves } }));
  save.attach(level.name, encodeReplay({ level: level.name, setUp: null, inputs, notes: { hash: world.hash() } }));
  return true;
}

export function bestRunOf(level: Level): readonly PlayerInput[] | undefined {
  const text = save.attachment(level.name);
  return text ? decodeReplay<PlayerInput>(text, `the best run of ${level.name}`).inputs : undefined;
}

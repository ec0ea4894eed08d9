import type { Command } from 'commander';
import { LEVEL_IDS, levelOfReplay, readReplay, shippedReplayPath, type Verdict, verifyReplay } from 'lostgame/headless';
import { print, progress, userPath } from '../io/terminal';

export function describeVerdict({ level, won, perfect, counted, total, ticks, hash }: Verdict): string {
  const result = perfect ? 'perfect' : won ? 'won' : 'not won';
  return `${level.padEnd(11)} ${result.padEnd(8)} ${`${counted}/${total}`.padEnd(6)} ${String(ticks).padStart(6)} ticks  ${hash}`;
}

/** Fails, after printing every row, if a replay no longer ends as it did when it was recorded. */
export function verify(files: readonly string[], command: Command): void {
  const paths = files.length > 0 ? files.map(userPath) : LEVEL_IDS.map(shippedReplayPath);
  const replays = paths.map(readReplay);
  const verdicts = replays.map((replay, index) => {
    if (replays.length > 1 && process.stderr.isTTY) progress(`${index + 1}/${replays.length} ${replay.level}`);
    return verifyReplay(levelOfReplay(replay, paths[index]), replay);
  });
  print(command, verdicts, verdicts.map(describeVerdict).join('\n'));
  const changed = paths.filter((_, index) => verdicts[index].hash !== replays[index].notes.hash);
  const cause = 'it does not end as recorded: the file, the level or the rules have changed.';
  if (changed.length > 0) throw new Error(changed.map((path) => `${path}: ${cause}`).join('\n'));
}

import type { Command } from 'commander';
import { carriedLevel, readReplay, type Verdict, verifyReplay } from 'lostgame/any-level';
import { print, progress, userPath } from '../io/terminal';
import { loadCampaign } from './levels';

export function describeVerdict({ level, won, perfect, counted, total, ticks, hash }: Verdict): string {
  const result = perfect ? 'perfect' : won ? 'won' : 'not won';
  return `${level.padEnd(11)} ${result.padEnd(8)} ${`${counted}/${total}`.padEnd(6)} ${String(ticks).padStart(6)} ticks  ${hash}`;
}

/** Fails, after printing every row, if a replay no longer ends as it did when it was recorded. */
export async function verify(files: readonly string[], command: Command): Promise<void> {
  const shipped = files.length === 0 ? await loadCampaign() : undefined;
  const paths = shipped?.LEVEL_IDS.map(shipped.shippedReplayPath) ?? files.map(userPath);
  const replays = paths.map(readReplay);
  const verdicts: Verdict[] = [];
  for (const [index, replay] of replays.entries()) {
    if (replays.length > 1 && process.stderr.isTTY) progress(`${index + 1}/${replays.length} ${replay.level}`);
    const level = carriedLevel(replay, paths[index]) ?? (await loadCampaign()).levelOfReplay(replay, paths[index]);
    verdicts.push(verifyReplay(level, replay));
  }
  print(command, verdicts, verdicts.map(describeVerdict).join('\n'));
  const changed = paths.filter((_, index) => verdicts[index].hash !== replays[index].notes.hash);
  const cause = 'it does not end as recorded: the file, the level or the rules have changed.';
  if (changed.length > 0) throw new Error(changed.map((path) => `${path}: ${cause}`).join('\n'));
}

import type { Command } from 'commander';
import { carriedLevel, type RunReplay, readReplay, type Verdict, verifyReplay } from 'lostgame/any-level';
import { print, progress, userPath } from '../io/terminal';
import { loadCampaign } from './levels';

export function describeVerdict({ level, won, perfect, counted, total, ticks, hash }: Verdict): string {
  const result = perfect ? 'perfect' : won ? 'won' : 'not won';
  return `${level.padEnd(13)} ${result.padEnd(8)} ${`${counted}/${total}`.padEnd(6)} ${String(ticks).padStart(6)} ticks  ${hash}`;
}

async function verdictOn(replay: RunReplay, path: string): Promise<Verdict> {
  return verifyReplay(carriedLevel(replay, path) ?? (await loadCampaign()).levelOfReplay(replay, path), replay);
}

/**
 * Fails, after printing every row, if a replay no longer ends as it did when it was recorded. With no files it runs
 * the shipped replays, and also fails if they leave a medal unproved.
 */
export async function verify(files: readonly string[], command: Command): Promise<void> {
  const shipped = files.length === 0 ? await loadCampaign() : undefined;
  const paths = shipped?.LEVEL_IDS.map(shipped.shippedReplayPath) ?? files.map(userPath);
  const replays = paths.map(readReplay);
  const verdicts: Verdict[] = [];
  const lines: string[] = [];
  const faults: string[] = [];
  for (const [index, replay] of replays.entries()) {
    if (replays.length > 1 && process.stderr.isTTY) progress(`${index + 1}/${replays.length} ${replay.level}`);
    const path = paths[index];
    const proof = shipped?.proveLevel(shipped.LEVEL_IDS[index]);
    const verdict = proof?.verdict ?? (await verdictOn(replay, path));
    verdicts.push(verdict);
    lines.push(describeVerdict(verdict) + (proof?.unproved.length === 0 ? '  all medals' : ''));
    if (verdict.hash !== replay.notes.hash) {
      faults.push(`${path}: it does not end as recorded: the file, the level or the rules have changed.`);
    }
    for (const medal of proof?.unproved ?? []) faults.push(`${path}: no shipped run earns the ${medal} medal.`);
  }
  print(command, verdicts, lines.join('\n'));
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

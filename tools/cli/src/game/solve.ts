import { rmSync } from 'node:fs';
import type { Command } from 'commander';
import {
  type Difficulty,
  type Level,
  outcomeOfReplay,
  proofPath,
  type RunReplay,
  shippedReplayPath,
  solveFeat,
  solveLevel,
  solvePlain,
  solveShort,
  type Verdict,
  verifyReplay,
  writeRunReplay,
} from 'lostgame/headless';
import { print, progress, userPath } from '../io/terminal';
import { refuseOverwrite, writeFile } from '../io/write-file';
import { inputsOf, levelsNamed } from './levels';
import { describeVerdict } from './verify';

interface SolveOptions {
  readonly out?: string;
  readonly difficulty?: Difficulty;
  readonly proofs?: boolean;
}

function save(path: string, replay: RunReplay): void {
  writeFile(path, `${writeRunReplay(replay)}\n`);
}

/** A shipped level's replay goes among the game's own, and any other's beside its file. */
function usualPath({ id, document, file }: Level): string {
  return document ? `${file.replace(/\.toml$/i, '')}.replay.json` : shippedReplayPath(id);
}

function solveOne(level: Level, { out, proofs }: SolveOptions): Verdict & { file: string } {
  const { id } = level;
  const report = (line: string): void => progress(`  ${line}`);
  progress(`${id}: a perfect run`);
  const { perfect, tour } = solveLevel(level, report);
  const file = out ? userPath(out) : usualPath(level);
  save(file, perfect);
  const { strokes } = outcomeOfReplay(level, perfect);
  progress(
    `${id}: ${strokes} stroke${strokes === 1 ? '' : 's'}, ${strokes > level.par ? 'OVER' : 'within'} the par of ${level.par}`,
  );
  if (proofs && level.plainRoute.length > 0) {
    progress(`${id}: the plain way`);
    save(proofPath(id, 'plain'), solvePlain(level, report));
  } else if (proofs) rmSync(proofPath(id, 'plain'), { force: true });
  if (proofs && level.kind === 'gallery') {
    progress(`${id}: from the lift to every relic and back to the start`);
    save(proofPath(id, 'tour'), tour());
  }
  if (proofs && level.difficulty === 'serene') {
    progress(`${id}: a perfect run with shortened jumps`);
    save(proofPath(id, 'short'), solveShort(level, report));
  }
  if (proofs && level.feat && !outcomeOfReplay(level, perfect).feat) {
    progress(`${id}: a run that does the feat`);
    save(proofPath(id, 'feat'), solveFeat(level, report));
  } else if (proofs) rmSync(proofPath(id, 'feat'), { force: true });
  return { ...verifyReplay(level, perfect), file };
}

export function solve(names: readonly string[], options: SolveOptions, command: Command): void {
  const levels = names.flatMap((name) => levelsNamed(name, options.difficulty));
  if (options.out && levels.length > 1) throw new Error(`${options.out}: --out takes the replay of one level only.`);
  const outside = levels.find(({ document }) => document);
  if (options.proofs && outside) throw new Error(`${outside.file}: --proofs is for the levels of the campaign.`);
  for (const level of levels) refuseOverwrite(options.out ? userPath(options.out) : usualPath(level), inputsOf(levels));
  const rows = levels.map((level) => solveOne(level, options));
  print(command, rows, rows.map((row) => `${describeVerdict(row)}  ${row.file}`).join('\n'));
}

import type { Command } from 'commander';
import {
  type LevelId,
  proofPath,
  type RunReplay,
  readLevel,
  shippedReplayPath,
  solveLevel,
  solveShort,
  type Verdict,
  verifyReplay,
  writeRunReplay,
} from 'lostgame/headless';
import { print, progress, userPath } from '../terminal';
import { writeFile } from '../write-file';
import { levelsNamed } from './levels';
import { describeVerdict } from './verify';

interface SolveOptions {
  readonly out?: string;
  readonly proofs?: boolean;
}

function save(path: string, replay: RunReplay): void {
  writeFile(path, `${writeRunReplay(replay)}\n`);
}

function solveOne(id: LevelId, { out, proofs }: SolveOptions): Verdict & { file: string } {
  const level = readLevel(id);
  const report = (line: string): void => progress(`  ${line}`);
  progress(`${id}: a perfect run`);
  const { perfect, tour } = solveLevel(level, report);
  const file = out ? userPath(out) : shippedReplayPath(id);
  save(file, perfect);
  if (proofs) {
    progress(`${id}: from the lift to every relic and back to the start`);
    save(proofPath(id, 'tour'), tour());
  }
  if (proofs && level.path === 'serene') {
    progress(`${id}: a perfect run with shortened jumps`);
    save(proofPath(id, 'short'), solveShort(level, report));
  }
  return { ...verifyReplay(level, perfect), file };
}

export function solve(names: readonly string[], options: SolveOptions, command: Command): void {
  const ids = levelsNamed(names);
  if (options.out && ids.length > 1) throw new Error(`${options.out}: --out takes the replay of one level only.`);
  const rows = ids.map((id) => solveOne(id, options));
  print(command, rows, rows.map((row) => `${describeVerdict(row)}  ${row.file}`).join('\n'));
}

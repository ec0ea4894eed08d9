import { rmSync } from 'node:fs';
import type { Command } from 'commander';
import {
  type Difficulty,
  type Level,
  needsJump,
  outcomeOfReplay,
  type RunReplay,
  solveFeat,
  solveLevel,
  solvePlain,
  solveShort,
  type Verdict,
  verifyReplay,
  writeRunReplay,
} from 'lostgame/any-level';
import { print, progress, userPath } from '../io/terminal';
import { refuseOverwrite, writeFile } from '../io/write-file';
import { allLevelsNamed, inputsOf, loadCampaign, replayPathOf } from './levels';
import { describeVerdict } from './verify';

interface SolveOptions {
  readonly out?: string;
  readonly difficulty?: Difficulty;
  readonly proofs?: boolean;
}

function save(path: string, replay: RunReplay): void {
  writeFile(path, `${writeRunReplay(replay)}\n`);
}

const report = (line: string): void => progress(`  ${line}`);

/** Writes each proof that the level needs, and removes each that it does not. */
async function prove(level: Level, perfect: RunReplay, tour: () => RunReplay): Promise<void> {
  const { proofPath } = await loadCampaign();
  const { id, kind, difficulty, feat, plainRoute } = level;
  const proofs = [
    ['tour', kind === 'gallery', 'from the lift to every relic and back to the start', tour],
    ['feat', feat && !outcomeOfReplay(level, perfect).feat, 'a run that does the feat', () => solveFeat(level, report)],
    ['plain', plainRoute.length > 0, 'the plain way', () => solvePlain(level, report)],
    [
      'short',
      difficulty === 'serene' && needsJump(perfect),
      'a perfect run with shortened jumps',
      () => solveShort(level, report),
    ],
  ] as const;
  for (const [name, isNeeded, title, find] of proofs) {
    if (isNeeded) {
      progress(`${id}: ${title}`);
      save(proofPath(id, name), find());
    } else rmSync(proofPath(id, name), { force: true });
  }
}

export async function solve(names: readonly string[], options: SolveOptions, command: Command): Promise<void> {
  const levels = await allLevelsNamed(names, options.difficulty);
  if (options.out && levels.length > 1) throw new Error(`${options.out}: --out takes the replay of one level only.`);
  const outside = levels.find(({ document }) => document);
  if (options.proofs && outside) throw new Error(`${outside.file}: --proofs is for the levels of the campaign.`);
  const files = options.out ? [userPath(options.out)] : await Promise.all(levels.map(replayPathOf));
  const inputs = await inputsOf(levels);
  for (const file of files) refuseOverwrite(file, inputs);
  const rows: (Verdict & { file: string })[] = [];
  for (const [index, level] of levels.entries()) {
    progress(`${level.id}: a perfect run`);
    const { perfect, tour } = solveLevel(level, report);
    save(files[index], perfect);
    const { strokes } = outcomeOfReplay(level, perfect);
    progress(`${level.id}: strokes ${strokes}, ${strokes > level.par ? 'OVER' : 'within'} the par of ${level.par}`);
    if (options.proofs) await prove(level, perfect, tour);
    rows.push({ ...verifyReplay(level, perfect), file: files[index] });
  }
  print(command, rows, rows.map((row) => `${describeVerdict(row)}  ${row.file}`).join('\n'));
}

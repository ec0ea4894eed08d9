import { createHash } from 'node:crypto';
import type { Command } from 'commander';
import { compileLevel, generateDaily, outcomeOfReplay, writeRunReplay } from 'lostgame/any-level';
import { print, progress, userPath } from '../io/terminal';
import { writeFile } from '../io/write-file';

export function daily(date: string, { out }: { readonly out?: string }, command: Command): void {
  if (out !== undefined && !/\.toml$/i.test(out)) throw new Error(`${out}: a level file's name must end in .toml.`);
  const { document, par, proof } = generateDaily(date);
  const { won, strokes } = outcomeOfReplay(compileLevel(document.text, { file: `${date}.toml` }), proof);
  const levelHash = createHash('sha256').update(document.text).digest('hex').slice(0, 16);
  if (out !== undefined) {
    const proofFile = out.replace(/\.toml$/i, '.replay.json');
    writeFile(userPath(out), document.text);
    writeFile(userPath(proofFile), `${writeRunReplay(proof)}\n`);
    progress(`Wrote ${out} and ${proofFile}`);
  }
  const result = `its proof ${won ? 'wins' : 'DOES NOT WIN'}, strokes ${strokes}`;
  print(command, { date, levelHash, par, won }, `${date}: level ${levelHash}, par ${par}; ${result}`);
  if (!won) process.exitCode = 1;
}

import type { Command } from 'commander';
import { type Difficulty, type LevelDocument, packLink, readLevelFile } from 'lostgame/any-level';
import { naming, print, userPath } from '../io/terminal';

export function link(file: string, { difficulty }: { difficulty?: Difficulty }, command: Command): void {
  const path = userPath(file);
  // Only a shipped level has no document.
  const level = readLevelFile(path, difficulty).document as LevelDocument;
  const fragment = naming(path, () => packLink({ level }));
  print(command, { fragment }, fragment);
}

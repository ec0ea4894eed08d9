// The game's own files on disk, for Node.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeText } from '@lostgame/engine';

/** The path of a file in the game's folder, whether this module runs from its source or its build. */
export function gamePath(file: string): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, file);
}

export function readGameFile(file: string): string {
  if (!existsSync(gamePath(file))) throw new Error(`${file}: there is no such file.`);
  return decodeText(readFileSync(gamePath(file)), file);
}

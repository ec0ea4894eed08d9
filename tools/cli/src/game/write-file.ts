import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf } from '../terminal';

/** Replaces a file whole or not at all. */
export function writeFile(path: string, contents: string | Uint8Array): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.part`, contents);
    renameSync(`${path}.part`, path);
  } catch (cause) {
    throw new Error(`${path}: it could not be written: ${causeOf(cause)}`, { cause });
  }
}

import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf } from './terminal';

/** Replaces a file whole or not at all. */
export function writeFile(path: string, contents: string | Uint8Array): void {
  const part = `${path}.${process.pid}.part`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(part, contents);
    renameSync(part, path);
  } catch (cause) {
    if (existsSync(part)) rmSync(part);
    throw new Error(`${path}: it could not be written: ${causeOf(cause)}`, { cause });
  }
}

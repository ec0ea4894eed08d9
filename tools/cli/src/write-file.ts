import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf } from './terminal';

/** Replaces a file whole or not at all. A link is written through, and stays a link. */
export function writeFile(path: string, contents: string | Uint8Array): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const part = `${target}.${process.pid}.part`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(part, contents);
    renameSync(part, target);
  } catch (cause) {
    if (existsSync(part)) rmSync(part);
    throw new Error(`${path}: it could not be written: ${causeOf(cause)}`, { cause });
  }
}

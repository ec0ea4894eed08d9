import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { causeOf } from './terminal';

/** The same for every name of one file: through links, and in either case where the disk ignores case. */
function identityOf(path: string): string {
  if (!existsSync(path)) return path;
  const { dev, ino } = statSync(path, { bigint: true });
  // Some network drives number no files.
  return ino === 0n ? realpathSync.native(path) : `${dev}:${ino}`;
}

/** Throws if `path` is one of a command's `inputs`. Commands ask before they start their work. */
export function refuseOverwrite(path: string, inputs: readonly string[]): void {
  const identity = identityOf(path);
  const input = inputs.find((each) => identityOf(each) === identity);
  if (input === undefined) return;
  const which = input === path ? 'this is one' : `this is ${input}, one`;
  throw new Error(`${path}: ${which} of the command's own input files, and would be overwritten; choose another name`);
}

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

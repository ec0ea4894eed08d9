// What every command shares: where relative paths start, and what goes to which stream.
import { resolve } from 'node:path';
import type { Command } from 'commander';

/** A path as the user meant it: `npm run` moves to the package's folder, and leaves the user's in INIT_CWD. */
export function userPath(file: string): string {
  return resolve(process.env.INIT_CWD ?? '', file);
}

/** Prints a command's result: `value` with `--json`, and `text` without. */
export function print(command: Command, value: unknown, text: string): void {
  process.stdout.write(`${command.optsWithGlobals().json ? JSON.stringify(value) : text}\n`);
}

/** A line about work under way. It goes to standard error, which leaves standard output to the result. */
export function progress(line: string): void {
  process.stderr.write(`${line}\n`);
}

const SYSTEM_CAUSES = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'this is a folder'],
  ['ENOTDIR', 'a file is in the way where a folder should be'],
  // What mkdir says when the last folder of its path is a file.
  ['EEXIST', 'a file is in the way where a folder should be'],
  ['EACCES', 'permission is denied'],
]);

/** Why something failed, in plain words where the system gave a code. */
export function causeOf(error: unknown): string {
  return SYSTEM_CAUSES.get(Object(error).code) ?? (error instanceof Error ? error.message : String(error));
}

/** Does some work, and puts the file's name before the cause if it fails. */
export function naming<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${file}: ${causeOf(cause)}`, { cause });
  }
}

/** A word for a command line that the user is asked to run. */
export function quoted(word: string): string {
  return /^[\w./:+@-]+$/.test(word) ? word : `"${word}"`;
}

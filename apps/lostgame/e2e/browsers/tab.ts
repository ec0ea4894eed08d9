// What the checks need of a browser, whichever protocol drives it.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export interface Tab {
  readonly version: string;
  /** Keys are named as `KeyboardEvent.code` names them. */
  readonly keyboard: Record<'down' | 'up', (code: string) => Promise<unknown>>;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate<Result>(script: (argument) => Result, argument?: unknown): Promise<Awaited<Result>>;
  /** As a PNG. */
  screenshot(): Promise<Uint8Array>;
  /** Uncaught errors, and the console's errors and warnings. */
  errors(): Promise<string[]>;
  /** Ends the browser. */
  close(): Promise<unknown>;
}

/** The program that an environment variable names, or else the first of `names` on `PATH`. */
export function findProgram(variable: string, names: string[], debianPackage: string): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = (process.env[variable] ? [process.env[variable]] : onPath).find(existsSync);
  if (!found)
    throw new Error(`No ${names[0]} was found. Install it (Debian: ${debianPackage}), or set ${variable} to it.`);
  return found;
}

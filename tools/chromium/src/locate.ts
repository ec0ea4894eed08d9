import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMAND_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The Chromium that `CHROMIUM_PATH` names, or else the first one on `PATH`. */
export function locateChromium(env: NodeJS.ProcessEnv): string | undefined {
  const chosen = env.CHROMIUM_PATH;
  if (chosen) {
    if (!isExecutable(chosen)) throw new Error(`CHROMIUM_PATH is "${chosen}", which is not an executable file.`);
    return chosen;
  }
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return COMMAND_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}

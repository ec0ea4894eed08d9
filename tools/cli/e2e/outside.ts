// Runs programs as a user would, in folders outside the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';

export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

/** Without what the package manager and the test runner have added. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(INIT_CWD|NODE_PATH|FORCE_COLOR|npm_package_.*|npm_config_local_prefix)$/.test(name),
  ),
);

/** Gives a program's standard output, or throws with all that it printed. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const shell = process.platform === 'win32' && command === 'npm';
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, shell, env: ENV, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} exited with ${status}:\n${stdout}\n${stderr}`);
  return stdout;
}

export function lost(cwd: string, ...args: string[]): string {
  return run(cwd, process.execPath, join(ROOT, 'tools/cli/bin/lost.js'), ...args);
}

export function install(cwd: string, ...sources: string[]): void {
  run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...sources);
}

/** Opens a built site under a sub-path, and gives the list that the page's errors go to. */
export async function openSite(page: Page, folder: string): Promise<string[]> {
  const errors: string[] = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.route('**/*', (route) => {
    const [, name] = decodeURIComponent(new URL(route.request().url()).pathname).split('/games/mine/');
    const path = join(folder, name || 'index.html');
    return route.fulfill(name !== undefined && existsSync(path) ? { path } : { status: 404 });
  });
  await page.goto('http://localhost/games/mine/');
  return errors;
}

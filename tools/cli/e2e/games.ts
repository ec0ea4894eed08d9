// New games outside the checkout, for the specs of every template.
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base } from '@playwright/test';
import { install, lost } from './outside';

interface Games {
  /** A folder that is removed after the last test. */
  readonly home: string;
  /** Runs `lost create` in `home`, and gives the folder of the installed game. */
  create(name: string, ...options: string[]): string;
}

/** All that `npm install` depends on: the manifest without its name, and the tarballs that it points to. */
function installInputs(game: string): string {
  const { name, ...manifest } = JSON.parse(readFileSync(join(game, 'package.json'), 'utf8'));
  const tarballs = Object.values<string>(manifest.dependencies)
    .filter((source) => source.startsWith('file:'))
    .map((source) => readFileSync(join(game, source.slice('file:'.length)), 'base64'));
  return JSON.stringify([manifest, tarballs]);
}

/** An install is slow, so a game borrows that of an earlier one whose install had exactly the same inputs. */
export const test = base.extend<object, { games: Games }>({
  games: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const home = mkdtempSync(join(tmpdir(), 'lost-'));
      const installed = new Map<string, string>();
      function create(name: string, ...options: string[]): string {
        const game = JSON.parse(lost(home, 'create', name, ...options, '--json')).dir;
        const inputs = installInputs(game);
        const twin = installed.get(inputs);
        if (twin) symlinkSync(join(twin, 'node_modules'), join(game, 'node_modules'), 'junction');
        else install(game);
        installed.set(inputs, twin ?? game);
        return game;
      }
      await use({ home, create });
      rmSync(home, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],
});

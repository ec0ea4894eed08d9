// The peers are large and only the benchmark needs them, so they are not dependencies of the workspace.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const RAPIER = '@dimforge/rapier2d-deterministic-compat';

/** Each package's version and its production build. */
const PEERS = {
  phaser: { version: '4.3.0', build: 'dist/phaser.esm.min.js' },
  littlejsengine: { version: '1.20.0', build: 'dist/littlejs.esm.min.js' },
  [RAPIER]: { version: '0.20.0', build: 'dist/rapier.mjs' },
};

/** Installs the peers under `cache` unless they are there, and gives the file that each one's name stands for. */
export function installPeers(cache: string): Record<string, string> {
  const peers = Object.entries(PEERS);
  const specs = peers.map(([name, { version }]) => `${name}@${version}`);
  const folder = join(cache, peers.map(([, { version }]) => version).join('+'));
  const files = Object.fromEntries(peers.map(([name, { build }]) => [name, join(folder, 'node_modules', name, build)]));
  if (Object.values(files).every((file) => existsSync(file))) return files;
  console.error(`Installing ${specs.join(', ')}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  const command = [
    'install',
    '--prefix',
    '.',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    ...specs,
  ];
  const { status } = spawnSync('npm', command, {
    cwd: folder,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status !== 0) throw new Error(`npm could not install ${specs.join(', ')} into ${folder}.`);
  return files;
}

// The peers are large and only the benchmark needs them, so they are not dependencies of the workspace.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Each package's version and its production build. */
const PEERS = {
  phaser: { version: '4.3.0', build: 'dist/phaser.esm.min.js' },
  littlejsengine: { version: '1.20.0', build: 'dist/littlejs.esm.min.js' },
};

/** Installs the peers under `cache` unless they are there, and gives the file that each one's name stands for. */
export function installPeers(cache: string): Record<string, string> {
  const peers = Object.entries(PEERS);
  const specs = peers.map(([name, { version }]) => `${name}@${version}`);
  const folder = join(cache, specs.join('+'));
  const files = Object.fromEntries(peers.map(([name, { build }]) => [name, join(folder, 'node_modules', name, build)]));
  if (Object.values(files).every((file) => existsSync(file))) return files;
  console.error(`Installing ${specs.join(' and ')}`);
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
  if (status !== 0) throw new Error(`npm could not install ${specs.join(' and ')} into ${folder}.`);
  return files;
}

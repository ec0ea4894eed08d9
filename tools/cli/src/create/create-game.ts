// Writes a new game: the template, the two packages, and the user's own map and hero if there are any.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { naming } from '../io/terminal';
import { packTarballs } from '../pack/packages';
import { type Bundle, bundleMap, bundleSheet } from './own-files';

/** Full paths of the files that replace the template's. */
export interface OwnFiles {
  readonly map?: string;
  readonly sheet?: string;
}

const TEMPLATE_TITLE = 'New game';
const STOCK = {
  map: ['level.tmx', 'tiles.tsx', 'tiles.png', 'sky.png', 'peaks.png', 'woods.png'],
  sheet: ['hero.json', 'hero.png'],
};

function edit(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

function replaceStock(dir: string, stock: readonly string[], { main, files }: Bundle): void {
  for (const name of stock) rmSync(join(dir, 'public', name));
  for (const [name, source] of files) cpSync(source, join(dir, 'public', name), { dereference: true });
  const literal = `'${main.replace(/['\\]/g, '\\$&')}'`;
  edit(join(dir, 'src/files.ts'), (text) => text.replace(`'${stock[0]}'`, () => literal));
}

function writeGame(dir: string, map: Bundle | undefined, sheet: Bundle | undefined): void {
  const cli = dirname(createRequire(import.meta.url).resolve('@lostgame/cli/package.json'));
  cpSync(join(cli, 'template'), dir, { recursive: true });
  cpSync(join(cli, '../../scripts/check-node.cjs'), join(dir, 'check-node.cjs'));
  if (map) replaceStock(dir, STOCK.map, map);
  if (sheet) replaceStock(dir, STOCK.sheet, sheet);

  const words = basename(dir).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [TEMPLATE_TITLE];
  const title = words.join(' ').replace(/^./u, (first) => first.toUpperCase());
  for (const file of ['index.html', 'README.md']) edit(join(dir, file), (text) => text.replace(TEMPLATE_TITLE, title));

  const tarballs = Object.entries(packTarballs(join(dir, 'vendor')));
  edit(join(dir, 'package.json'), (text) => {
    const manifest = JSON.parse(text);
    const plain = title.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
    manifest.name = plain.match(/[a-z\d]+/g)?.join('-') ?? manifest.name;
    for (const [name, file] of tarballs) manifest.dependencies[name] = `file:vendor/${basename(file)}`;
    return `${JSON.stringify(manifest, null, 2)}\n`;
  });
}

/** Writes a game into a new or empty folder. After a failure the folder is as it was. */
export async function createGame(dir: string, own: OwnFiles): Promise<void> {
  const strangers = (): string[] => readdirSync(dir).filter((name) => !['.git', '.DS_Store'].includes(name));
  if (existsSync(dir) && naming(dir, strangers).length > 0) throw new Error(`${dir}: the folder is not empty`);
  const map = own.map === undefined ? undefined : await bundleMap(own.map);
  const sheet = own.sheet === undefined ? undefined : bundleSheet(own.sheet);
  const made = naming(dir, () => mkdirSync(dir, { recursive: true }));
  try {
    naming(dir, () => writeGame(dir, map, sheet));
  } catch (error) {
    for (const path of made ? [made] : strangers().map((name) => join(dir, name))) rmSync(path, { recursive: true });
    throw error;
  }
}

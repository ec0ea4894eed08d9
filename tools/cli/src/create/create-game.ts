// Writes a new game: what all templates share, one template over it, the two packages, and the user's own map and hero if there are any.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { naming } from '../io/terminal';
import { packTarballs } from '../pack/packages';
import { type Bundle, bundleMap, bundleSheet } from './own-files';

/** The template's name, and the full paths of files that replace the platformer's. */
export interface GameOptions {
  readonly template: string;
  readonly map?: string;
  readonly sheet?: string;
}

/** The template that is used when none is named. Only it takes a user's own map and hero. */
export const DEFAULT_TEMPLATE = 'platformer';

const CLI = dirname(createRequire(import.meta.url).resolve('@lostgame/cli/package.json'));
const TEMPLATES = join(CLI, 'templates');
const TEMPLATE_TITLE = 'New game';
const STOCK = {
  map: ['level.tmx', 'tiles.tsx', 'tiles.png', 'sky.png', 'peaks.png', 'woods.png'],
  sheet: ['hero.json', 'hero.png'],
};

/** The templates are the folders that have a README. */
export function templateNames(): string[] {
  return readdirSync(TEMPLATES).filter((name) => existsSync(join(TEMPLATES, name, 'README.md')));
}

function edit(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

function replaceStock(dir: string, stock: readonly string[], { main, files }: Bundle): void {
  for (const name of stock) rmSync(join(dir, 'public', name));
  for (const [name, source] of files) cpSync(source, join(dir, 'public', name), { dereference: true });
  const literal = `'${main.replace(/['\\]/g, '\\$&')}'`;
  edit(join(dir, 'src/files.ts'), (text) => text.replace(`'${stock[0]}'`, () => literal));
}

function writeGame(dir: string, template: string, map: Bundle | undefined, sheet: Bundle | undefined): void {
  for (const part of ['shared', template]) cpSync(join(TEMPLATES, part), dir, { recursive: true });
  cpSync(join(CLI, '../../scripts/check-node.cjs'), join(dir, 'check-node.cjs'));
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
export async function createGame(dir: string, { template, ...own }: GameOptions): Promise<void> {
  const known = templateNames();
  if (!known.includes(template)) {
    throw new Error(`there is no template "${template}"; the templates are ${known.join(', ')}`);
  }
  if (template !== DEFAULT_TEMPLATE && (own.map ?? own.sheet) !== undefined) {
    throw new Error(
      `--map and --sheet are for the ${DEFAULT_TEMPLATE}; the README of ${template} says where its files go`,
    );
  }
  const strangers = (): string[] => readdirSync(dir).filter((name) => !['.git', '.DS_Store'].includes(name));
  if (existsSync(dir) && naming(dir, strangers).length > 0) throw new Error(`${dir}: the folder is not empty`);
  const map = own.map === undefined ? undefined : await bundleMap(own.map);
  const sheet = own.sheet === undefined ? undefined : bundleSheet(own.sheet);
  const made = naming(dir, () => mkdirSync(dir, { recursive: true }));
  try {
    naming(dir, () => writeGame(dir, template, map, sheet));
  } catch (error) {
    for (const path of made ? [made] : strangers().map((name) => join(dir, name))) rmSync(path, { recursive: true });
    throw error;
  }
}

// Writes a level file in the style of the shipped ones: settings, then a line for each thing, then the terrain.

import { stringify } from 'smol-toml';
import type { LevelFile } from './schema';

type Table = Readonly<Record<string, unknown>>;

/** Keys come in this order, after any that are not listed. */
const LAST_KEYS = ['things', 'patches', 'route', 'featRoute', 'plainRoute', 'back', 'terrain'];
/** A literal string has no escapes, so it cannot hold its own quotes or a control character. */
const NEEDS_ESCAPES = /'''|'$|[^\P{Cc}\n]/u;

function isTable(value: unknown): value is Table {
  return Object.prototype.toString.call(value) === '[object Object]';
}

function entriesOf(table: Table): [string, unknown][] {
  return Object.entries(table).filter(([, value]) => value !== undefined);
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  if (!isTable(value)) return stringify({ value }).slice('value = '.length).trimEnd();
  const pairs = entriesOf(value).map(([key, item]) => `${/^[\w-]+$/.test(key) ? key : inline(key)} = ${inline(item)}`);
  return `{ ${pairs.join(', ')} }`;
}

function lineOf([key, value]: [string, unknown]): string {
  if (!LAST_KEYS.includes(key)) return `${key} = ${inline(value)}\n`;
  if (Array.isArray(value)) return `\n${key} = [\n${value.map((item) => `  ${inline(item)},\n`).join('')}]\n`;
  return `\n${key} = ${NEEDS_ESCAPES.test(String(value)) ? inline(value) : `'''\n${value}'''`}\n`;
}

/** An empty list is left out where reading gives one anyway. An empty route is not: it overrides the file's own. */
function linesOf(table: Table): string {
  return entriesOf(table)
    .filter(([key, value]) => !(['skills', 'moves', 'things', 'patches'].includes(key) && inline(value) === '[]'))
    .sort(([a], [b]) => LAST_KEYS.indexOf(a) - LAST_KEYS.indexOf(b))
    .map(lineOf)
    .join('');
}

/** TOML that `readLevelFile` reads back equal. */
export function writeLevelFile({ serene, bold, insane, ...shared }: LevelFile): string {
  const tables = Object.entries({ serene, bold, insane }).map(([name, table]) =>
    table ? `\n[${name}]\n${linesOf(table)}` : '',
  );
  return linesOf(shared) + tables.join('');
}

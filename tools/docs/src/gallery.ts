// Reads the gallery. An example's file opens with two comment lines: what it shows, and what to press.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOGUE, type Entry } from './catalogue';
import { ROOT } from './pages';

/** The gallery's folder. */
export const GALLERY: string = join(ROOT, 'tools/docs/gallery');
/** The starter game's art and level, which the examples use beside the gallery's own files. */
export const STARTER_FILES: string = join(ROOT, 'tools/cli/templates/platformer/public');

/** An example, with what its file says. */
export interface Example extends Entry {
  readonly name: string;
  readonly group: string;
  readonly about: string;
  readonly press: string;
  /** The file, without its two opening lines. */
  readonly source: string;
}

/** Every example, in the gallery's order. */
export function readExamples(): Example[] {
  return Object.entries(CATALOGUE).flatMap(([group, entries]) =>
    Object.entries(entries).map(([name, entry]) => {
      const text = readFileSync(join(GALLERY, `examples/${name}.ts`), 'utf8');
      const [, about, press, source] = /^\/\/ (.+)\r?\n\/\/ (.+)\r?\n([\s\S]+)/.exec(text) ?? [];
      if (!source) throw new Error(`${name}.ts must open with two comment lines: what it shows, and what to press.`);
      return { ...entry, name, group, about, press, source };
    }),
  );
}

// Most of a level file is comments, and runs of rock and air. The page gets no comments, and each run as a repeat.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Shorter runs take fewer bytes as they are. */
const LONG_RUN = /([ -~])\1{5,}/g;

/** A string of several lines, whose rows of rock look like comments, or else a line that is only a comment. */
const STRING_OR_COMMENT = /('''[\s\S]*?'''|"""[\s\S]*?""")|^ *#.*\n/gm;

export function withoutComments(toml: string): string {
  return toml.replace(STRING_OR_COMMENT, '$1');
}

/** A module whose default export is `text`. */
export function packText(text: string): string {
  const parts: (string | number)[] = [];
  let end = 0;
  for (const { 0: run, index } of text.matchAll(LONG_RUN)) {
    parts.push(text.slice(end, index + 1), run.length - 1);
    end = index + run.length;
  }
  parts.push(text.slice(end));
  // Every other part is a number: how many more there are of the character before it.
  const unpack = '(part, at, all) => at % 2 ? all[at - 1].at(-1).repeat(part) : part';
  return `export default ${JSON.stringify(parts)}.map(${unpack}).join('');`;
}

export function packLevels(): Plugin {
  return {
    name: 'pack-levels',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /\/levels\/[^/]+\.toml\?raw$/ },
      handler: (id: string): string => packText(withoutComments(readFileSync(id.replace(/\?raw$/, ''), 'utf8'))),
    },
  };
}

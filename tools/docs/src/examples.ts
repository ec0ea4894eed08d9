// Compiles the `ts` blocks of Markdown pages. Each is a module of its own. One whose first line is a path, such as
// `// src/rules.ts`, is that file to the page's later blocks; a path into the repository also sees its real neighbours.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { compile } from './compiler';
import { ROOT } from './pages';

interface Block {
  readonly page: string;
  /** The line of its opening fence, from 1. */
  readonly line: number;
  readonly code: string;
}

function blocksOf(page: string, text: string): Block[] {
  return [...text.matchAll(/^ *```ts\b.*\n([\s\S]*?)^ *```/gm)].map(({ index, 1: code }) => ({
    page,
    line: text.slice(0, index).split('\n').length,
    code,
  }));
}

/** Where a block pretends to lie. It never hides a real file or an earlier block. */
function placeOf({ page, line, code }: Block, taken: ReadonlyMap<string, Block>): string {
  const named = /^\s*\/\/ ([\w./-]+\.ts)\n/.exec(code)?.[1] ?? '';
  const label = page.replace(/\W/g, '-');
  const folder = /^(apps|packages|tools)\//.test(named) ? ROOT : join(ROOT, 'tools/docs/examples', label);
  const wanted = join(folder, named || 'example.ts');
  return taken.has(wanted) || existsSync(wanted) ? join(dirname(wanted), `${label}-${line}.ts`) : wanted;
}

/** The compiler's complaints about some pages, given by name, each as `page:line: message`. */
export function checkExamples(pages: ReadonlyMap<string, string>): string[] {
  const blocks = new Map<string, Block>();
  for (const [page, text] of pages) for (const block of blocksOf(page, text)) blocks.set(placeOf(block, blocks), block);
  const memory = new Map([...blocks].map(([file, { code }]) => [file, `${code}\nexport {};`]));
  const program = compile([...memory.keys()], memory, { types: ['node', 'vite/client'] });
  return [...blocks].flatMap(([path, { page, line }]) => {
    const file = program.getSourceFile(path);
    if (!file) return `${page}:${line}: the block was not compiled`;
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map((diagnostic) => {
      const within = file.getLineAndCharacterOfPosition(diagnostic.start ?? 0).line;
      return `${page}:${line + 1 + within}: ${ts.flattenDiagnosticMessageText(diagnostic.messageText, ' ')}`;
    });
  });
}

// The imports of a source tree as a graph of files, and of the folders that hold them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';

/** What each node imports. */
export type Graph = ReadonlyMap<string, ReadonlySet<string>>;

/** Tests and their fixtures may reach anywhere, and nothing that ships imports them. */
const TEST_FILE = /\.(test|fixture)\.ts$/;

/** The text of each source file under `root`, by its path from there. */
export function readSources(root: string): Map<string, string> {
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(
    (file) => file.endsWith('.ts') && !TEST_FILE.test(file),
  );
  return new Map(files.map((file) => [file.replaceAll('\\', '/'), readFileSync(join(root, file), 'utf8')]));
}

/** Imports of types and dynamic imports count. A package appears under its own name. */
export function fileGraph(sources: ReadonlyMap<string, string>): Graph {
  const resolve = (from: string, name: string): string[] => {
    if (!name.startsWith('.')) return [name];
    const path = posix.join(posix.dirname(from), name);
    return [path, `${path}.ts`, posix.join(path, 'index.ts')].filter((file) => sources.has(file));
  };
  const importsOf = (file: string, text: string): string[] =>
    ts.preProcessFile(text).importedFiles.flatMap(({ fileName }) => resolve(file, fileName));
  return new Map([...sources].map(([file, text]) => [file, new Set(importsOf(file, text))]));
}

/**
 * Each import as an edge between the two entries of the deepest folder that holds both files.
 * A folder's own files count as one entry, `folder/*`, so they are wholly above a subfolder or wholly below it.
 */
export function folderGraph(files: Graph): Graph {
  const graph = new Map<string, Set<string>>();
  for (const [file, imports] of files) {
    for (const imported of imports) {
      if (!files.has(imported)) continue;
      const [from, to] = [file, imported].map((path) => [...path.split('/').slice(0, -1), '*']);
      const depth = from.findIndex((part, index) => part !== to[index]) + 1;
      if (depth === 0) continue;
      const node = from.slice(0, depth).join('/');
      graph.set(node, (graph.get(node) ?? new Set<string>()).add(to.slice(0, depth).join('/')));
    }
  }
  return graph;
}

/** One cycle for each edge that closes one, as in `a → b → a`. */
export function cyclesOf(graph: Graph): string[] {
  const cycles: string[] = [];
  const done = new Set<string>();
  function visit(node: string, path: readonly string[]): void {
    if (path.includes(node)) cycles.push([...path.slice(path.indexOf(node)), node].join(' → '));
    else if (!done.has(node)) {
      for (const next of graph.get(node) ?? []) visit(next, [...path, node]);
      done.add(node);
    }
  }
  for (const node of graph.keys()) visit(node, []);
  return cycles;
}

/** All that the files under `folder` import, directly or not. */
export function reachedFrom(graph: Graph, folder: string): string[] {
  const reached = new Set([...graph.keys()].filter((file) => file.startsWith(folder)));
  if (reached.size === 0) throw new Error(`There is no source in ${folder}.`);
  for (const node of reached) for (const next of graph.get(node) ?? []) reached.add(next);
  return [...reached];
}

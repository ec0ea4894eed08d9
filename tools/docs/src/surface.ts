// What a package shows to the world, read from the declarations that its sources compile to.
import { readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { compile, ROOT } from './compiler';

/** A function, class, constant or type. */
export interface Item {
  readonly name: string;
  /** Its doc comment, or ''. */
  readonly summary: string;
  /** Its declaration without comments. */
  readonly bare: string;
  /** Its declaration with those of its members. */
  readonly annotated: string;
}

/** One path that can be imported. */
export interface EntryPoint {
  readonly specifier: string;
  readonly exports: readonly Item[];
  /** Types that the exports mention, but that no entry point exports. */
  readonly mentioned: readonly Item[];
}

/** Source files by specifier. */
function entryFiles(folder: string): Map<string, string> {
  const { name, exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return new Map(
    Object.entries<Record<string, string | undefined>>(exports).flatMap(([path, { 'lostgame-source': source }]) =>
      source ? [[name + path.slice(1), join(folder, source)]] : [],
    ),
  );
}

function declarationsOf(
  sources: readonly string[],
  overrides: ReadonlyMap<string, string>,
  out: string,
): Map<string, string> {
  const options = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: ROOT,
    outDir: out,
  };
  const files = new Map<string, string>();
  compile(sources, overrides, options).emit(undefined, (file, text) => files.set(resolve(file), text));
  return files;
}

function print(declaration: ts.Node, removeComments: boolean): string {
  const statement = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return ts
    .createPrinter({ removeComments, newLine: ts.NewLineKind.LineFeed })
    .printNode(ts.EmitHint.Unspecified, statement, statement.getSourceFile())
    .replace(/^(\s*(\/\*[\s\S]*?\*\/|\/\/.*))*\s*(export )?(declare )?/, '')
    .replace(/(^ *\/\*\*((?!\*\/)[\s\S])*\*\/\n)?^ *private (?!constructor).*\n/gm, '')
    .replace(/import\("\.[^"]*"\)\./g, '')
    .replace(/^( {4})+/gm, (indent) => indent.slice(indent.length / 2));
}

/** The entry points of the package in `folder`. `overrides` stands in for source files, by full path. */
export function readSurface(folder: string, overrides: ReadonlyMap<string, string> = new Map()): EntryPoint[] {
  const sources = entryFiles(folder);
  const out = join(folder, 'declarations');
  const declarations = declarationsOf([...sources.values()], overrides, out);
  const declared = (source: string): string => join(out, relative(ROOT, source)).replace(/\.ts$/, '.d.ts');
  const program = compile([...sources.values()].map(declared), declarations);
  const checker = program.getTypeChecker();
  const original = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

  function describe(named: ts.Symbol): Item {
    const symbol = original(named);
    const text = (bare: boolean): string => (symbol.declarations ?? []).map((node) => print(node, bare)).join('\n');
    const summary = ts.displayPartsToString(symbol.getDocumentationComment(checker));
    return { name: named.name, summary, bare: text(true), annotated: text(false) };
  }

  function exportsOf(source: string): ts.Symbol[] {
    const file = program.getSourceFile(declared(source));
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${source}: it is missing, or is not a module`);
    return checker.getExportsOfModule(module);
  }

  const seen = new Set([...sources.values()].flatMap(exportsOf).map(original));
  function findMentions(node: ts.Node, found: ts.Symbol[]): void {
    const named = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    const symbol = named && original(named);
    const own = symbol?.declarations?.filter(
      (each) =>
        (ts.isSourceFile(each.parent ?? each) || ts.isVariableDeclaration(each)) &&
        declarations.has(resolve(each.getSourceFile().fileName)),
    );
    if (symbol && own?.length && !seen.has(symbol)) {
      seen.add(symbol);
      found.push(symbol);
      for (const declaration of own) findMentions(declaration, found);
    }
    node.forEachChild((child) => findMentions(child, found));
  }

  const byName = (a: Item, b: Item): number => a.name.localeCompare(b.name, 'en');
  return [...sources].map(([specifier, source]) => {
    const symbols = exportsOf(source);
    const mentioned: ts.Symbol[] = [];
    for (const node of symbols.flatMap((symbol) => original(symbol).declarations ?? [])) findMentions(node, mentioned);
    return { specifier, exports: symbols.map(describe).sort(byName), mentioned: mentioned.map(describe).sort(byName) };
  });
}

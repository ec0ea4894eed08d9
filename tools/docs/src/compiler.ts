// The TypeScript compiler over the repository, with some files held in memory.
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

/** The repository's folder. */
export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

/** Parsing the standard library is much of a program's cost, so programs share what is on the disk. */
const parsed = new Map<string, ts.SourceFile | undefined>();

/** A program with the repository's settings. `memory` holds texts by full path, which win over the disk. */
export function compile(
  roots: readonly string[],
  memory: ReadonlyMap<string, string> = new Map(),
  more: ts.CompilerOptions = {},
): ts.Program {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
  const options = { ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options, ...more };
  const folders = new Set<string>();
  for (const file of memory.keys()) for (let at = dirname(file); !folders.has(at); at = dirname(at)) folders.add(at);
  const disk = ts.createCompilerHost(options, true);
  const host: ts.CompilerHost = {
    ...disk,
    getCurrentDirectory: () => ROOT,
    fileExists: (file) => memory.has(resolve(file)) || disk.fileExists(file),
    directoryExists: (folder) => folders.has(resolve(folder)) || ts.sys.directoryExists(folder),
    getSourceFile(file, version): ts.SourceFile | undefined {
      const text = memory.get(resolve(file));
      if (text !== undefined) return ts.createSourceFile(file, text, version, true);
      if (!parsed.has(file)) parsed.set(file, disk.getSourceFile(file, version));
      return parsed.get(file);
    },
  };
  return ts.createProgram(roots, options, host);
}

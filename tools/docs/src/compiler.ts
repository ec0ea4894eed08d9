// The TypeScript compiler over the repository, with some files held in memory.
import { dirname, join, resolve } from 'node:path';
import ts from 'typescript';
import { ROOT } from './pages';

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
      return text === undefined ? disk.getSourceFile(file, version) : ts.createSourceFile(file, text, version, true);
    },
  };
  return ts.createProgram(roots, options, host);
}

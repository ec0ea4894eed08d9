import { createHash } from 'node:crypto';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { listFiles, replaceFile } from './files';
import { runSource } from './run-source';

/** Each is a source folder, a source's second extension and an output folder. */
const KINDS = ['art', 'sound'];

/** Sources here put other sources' pictures together, so they wait for those and are rebuilt with them. */
const COMPOSED = 'art/composed/';

/** What a build did. Sources are paths relative to the app. */
export interface BuildReport {
  built: { source: string; seconds: number }[];
  cached: string[];
  failures: { source: string; cause: string }[];
}

function rankOf(source: string): number {
  return source.startsWith('art/') ? Number(source.startsWith(COMPOSED)) : 2;
}

/** In building order. */
function findSources(root: string): string[] {
  return KINDS.flatMap((kind) =>
    listFiles(join(root, kind))
      .filter((path) => path.endsWith(`.${kind}.ts`))
      .map((path) => `${kind}/${path}`),
  ).sort((a, b) => rankOf(a) - rankOf(b));
}

function describe(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const calls = (error.stack ?? '').split('\n').filter((line) => /^\s+at .*\.ts:/.test(line));
  return [error.message, ...calls.slice(0, 6)].join('\n');
}

/** Files newer than `startedAt` stay: another build, running beside this one, wrote them. */
function removeStale(output: string, wanted: ReadonlySet<string>, startedAt: number): void {
  for (const kind of KINDS) {
    for (const file of listFiles(join(output, kind))) {
      const path = join(output, kind, file);
      const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? startedAt;
      if (!wanted.has(`${kind}/${file}`) && changedAt < startedAt) rmSync(path, { force: true });
    }
  }
}

/**
 * Builds the sources of the app at `root` whose paths contain `filter` into `public/assets`, one on each core.
 * A failing source does not stop the others. A whole, successful build also removes the files that nothing makes.
 */
export async function buildAssets(root: string, filter = ''): Promise<BuildReport> {
  const startedAt = Date.now();
  const waiting = findSources(root).filter((source) => source.includes(filter));
  if (waiting.length === 0)
    throw new Error(`${root} has no art or sound source${filter && ` that matches "${filter}"`}`);

  const output = join(root, 'public', 'assets');
  const overrides = new Set(listFiles(join(root, 'overrides')));
  const makers = new Map<string, string>();
  const report: BuildReport = { built: [], cached: [], failures: [] };

  const drawing: Promise<unknown>[] = [];

  async function digestOfArt(): Promise<string> {
    await Promise.allSettled(drawing);
    const digest = createHash('sha256');
    for (const [file, maker] of [...makers].sort()) {
      if (file.startsWith('art/') && !maker.startsWith(COMPOSED)) digest.update(readFileSync(join(output, file)));
    }
    return digest.digest('hex');
  }

  async function publish(source: string): Promise<void> {
    const reads = source.startsWith(COMPOSED) ? await digestOfArt() : '';
    const began = performance.now();
    const { files, cached } = await runSource(root, source, reads);
    for (const [name, content] of Object.entries(files)) {
      const file = `${source.split('/')[0]}/${name}`;
      if (makers.has(file)) throw new Error(`${makers.get(file)} also makes ${file}`);
      makers.set(file, source);
      replaceFile(
        join(output, file),
        overrides.has(file) ? readFileSync(join(root, 'overrides', file)) : Buffer.from(content),
      );
    }
    if (cached) report.cached.push(source);
    else report.built.push({ source, seconds: (performance.now() - began) / 1000 });
  }

  async function work(): Promise<void> {
    for (let source = waiting.shift(); source; source = waiting.shift()) {
      try {
        const publishing = publish(source);
        if (rankOf(source) === 0) drawing.push(publishing);
        await publishing;
      } catch (error) {
        report.failures.push({ source, cause: describe(error) });
      }
    }
  }

  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (filter !== '' || report.failures.length > 0) return report;

  removeStale(output, new Set(makers.keys()), startedAt);
  for (const file of overrides) {
    if (!/\.(png|json|ogg)$/.test(file) || makers.has(file)) continue;
    report.failures.push({ source: `overrides/${file}`, cause: 'No built file has this name, so it replaces nothing' });
  }
  return report;
}

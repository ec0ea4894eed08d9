// Names the finished site as a release, and writes the service worker that keeps it.
import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type ResolvedConfig, type Rolldown } from 'vite';
import type { Release } from '../src/platform/offline/worker.ts';
import { filesIn, fingerprint } from './site-files.ts';

const WORKER_SOURCE = fileURLToPath(new URL('../src/platform/offline/worker.ts', import.meta.url));

/** The code that only `?debug` can reach. */
function debugFiles(bundle: Rolldown.OutputBundle): string[] {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const reached = new Set(chunks.filter(({ facadeModuleId }) => facadeModuleId?.endsWith('.html')));
  for (const { imports, dynamicImports, code } of reached) {
    for (const chunk of chunks) {
      const lazily =
        dynamicImports.includes(chunk.fileName) && !chunk.moduleIds.some((id) => id.includes('/src/debug/'));
      // A worker's script is an entry, which only the code that starts it names.
      const asWorker = chunk.isEntry && code.includes(basename(chunk.fileName));
      if (lazily || asWorker || imports.includes(chunk.fileName)) reached.add(chunk);
    }
  }
  return chunks.filter((chunk) => !reached.has(chunk)).map(({ fileName }) => fileName);
}

/** Stamps `index.html` in a built site with the release's name, and writes `sw.js`, which stores all but `leftOut`. */
export async function sealRelease(site: string, leftOut: readonly string[] = []): Promise<void> {
  const page = join(site, 'index.html');
  rmSync(join(site, 'sw.js'), { force: true });
  const name = fingerprint(site);
  writeFileSync(page, readFileSync(page, 'utf8').replace(/(<meta name="release" content=")\w*/, `$1${name}`));
  const integrityOf = (path: string): string =>
    `sha256-${createHash('sha256')
      .update(readFileSync(join(site, path)))
      .digest('base64')}`;
  const kept = filesIn(site).filter((path) => path !== 'index.html' && !leftOut.includes(path));
  const release: Release = { name, files: Object.fromEntries(kept.map((path) => [path, integrityOf(path)])) };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    define: { RELEASE: JSON.stringify(release) },
    build: {
      outDir: site,
      emptyOutDir: false,
      rolldownOptions: { input: WORKER_SOURCE, output: { format: 'iife', entryFileNames: 'sw.js' } },
    },
  });
}

/** Seals the site once everything else has been written. */
export function offlineApp(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'offline-app',
    apply: 'build',
    configResolved(resolved: ResolvedConfig): void {
      config = resolved;
    },
    writeBundle: {
      order: 'post',
      sequential: true,
      handler: (_, bundle) => sealRelease(resolve(config.root, config.build.outDir), debugFiles(bundle)),
    },
  };
}

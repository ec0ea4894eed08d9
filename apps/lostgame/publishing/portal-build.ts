// The build for game portals. A sandboxed frame has no origin, so unless the host sends CORS headers it may not load
// modules or fonts, or fetch anything. It may always load plain scripts, style sheets and pictures: this build uses
// nothing else.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Plugin, ResolvedConfig, UserConfig } from 'vite';
import { filesIn } from './site-files.ts';

/** Every browser plays MP3, so the portal build has no second format, and no install. */
const LEFT_OUT = /\.ogg$|\.webmanifest$/;

/** Whether the game reads the file's bytes, rather than showing it in a page element. */
function isFetched(path: string, all: readonly string[]): boolean {
  if (!path.includes('/assets/')) return false;
  return !path.endsWith('.png') || all.includes(path.replace(/png$/, 'json')) || basename(path).startsWith('scenery-');
}

function withoutOgg(manifest: Buffer): Buffer {
  // Each layer of a piece of music has a list of files too.
  const sound: unknown = JSON.parse(manifest.toString(), (key, value) =>
    key === 'files' ? value.filter(({ url }: { url: string }) => !LEFT_OUT.test(url)) : value,
  );
  return Buffer.from(JSON.stringify(sound));
}

/** Replaces each fetched file by a script that hands over its bytes: see src/platform/portal/packed-files.ts. */
function packFiles(site: string): void {
  const all = filesIn(site);
  for (const path of all.filter((one) => LEFT_OUT.test(one) || isFetched(one, all))) {
    const file = join(site, path);
    if (!LEFT_OUT.test(path)) {
      const bytes = /\/sound\/.*\.json$/.test(path) ? withoutOgg(readFileSync(file)) : readFileSync(file);
      writeFileSync(`${file}.js`, `document.currentScript.packed="${bytes.toString('base64')}";\n`);
    }
    rmSync(file);
  }
}

/** Loaded by a page, the worker's script hands over its own text, as a packed file does: see src/worker/portal-starts.ts. */
function wrapWorker(site: string): void {
  for (const path of filesIn(site).filter((one) => basename(one).startsWith('worker-'))) {
    const file = join(site, path);
    const choice = 'self.document ? document.currentScript.packed = "(" + work + ")()" : work()';
    writeFileSync(file, `((work) => ${choice})(() => {${readFileSync(file, 'utf8')}\n});\n`);
  }
}

function rewritePage(site: string): void {
  const page = join(site, 'index.html');
  const html = readFileSync(page, 'utf8')
    .replace('type="module"', 'defer')
    .replaceAll(' crossorigin', '')
    .replace(/ *<link rel="manifest".*\n/, '');
  writeFileSync(page, html);
}

/** Builds the game as one plain script, starting from src/portal-main.ts. */
export function portalBuild(): Plugin {
  let config: ResolvedConfig;
  return {
    name: 'portal-build',
    apply: 'build',
    enforce: 'pre',
    config: (): UserConfig => ({
      resolve: { alias: { './worker-starts': './portal-starts' } },
      build: {
        cssCodeSplit: false,
        modulePreload: false,
        chunkSizeWarningLimit: 3000,
        rolldownOptions: { output: { format: 'iife' }, checks: { emptyImportMeta: false } },
      },
    }),
    configResolved(resolved: ResolvedConfig): void {
      config = resolved;
    },
    transformIndexHtml: { order: 'pre', handler: (html) => html.replace('/src/main.ts', '/src/portal-main.ts') },
    // src/platform/portal/fonts.ts declares the fonts instead.
    load: { filter: { id: /@fontsource\/.*\.css$/ }, handler: () => '' },
    writeBundle: {
      order: 'post',
      sequential: true,
      handler(): void {
        const site = resolve(config.root, config.build.outDir);
        packFiles(site);
        wrapWorker(site);
        rewritePage(site);
      },
    },
  };
}

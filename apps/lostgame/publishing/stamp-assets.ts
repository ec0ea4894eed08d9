// Vite hashes the names of code and fonts. This does the same for art and sound by moving them to `<hash>/assets/`, so
// that no cache, in the browser or on the way, can hand one release the files of another.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Plugin, ResolvedConfig } from 'vite';
import { packSheet } from './pack-sheet.ts';
import { filesIn, fingerprint } from './site-files.ts';

/** They keep their names, because browsers treat a new icon address as a change of the installed app's identity. */
const APP_ICON = /^assets\/art\/icon-(\d+|maskable)\.png$/;

const SHEET = /[\\/]art[\\/][^\\/]+\.json$/;

/** Copies `public` to the site, and rewrites every string in `src` that starts with `assets/`. */
export function stampAssets(): Plugin {
  let config: ResolvedConfig;
  let stamp = '';
  function asShipped(file: string): Buffer | string {
    // An artist's own export may need its frames' names.
    const isBuiltSheet = SHEET.test(file) && !existsSync(join(config.root, 'overrides/art', basename(file)));
    return isBuiltSheet ? packSheet(readFileSync(file, 'utf8')) : readFileSync(file);
  }
  return {
    name: 'stamp-assets',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ build: { copyPublicDir: false } }),
    configResolved(resolved: ResolvedConfig): void {
      config = resolved;
    },
    buildStart(): void {
      stamp = fingerprint(join(config.publicDir, 'assets'), asShipped);
    },
    transform: {
      filter: { id: /\.ts$/, code: 'assets/' },
      handler(code: string, id: string): string | undefined {
        return id.startsWith(`${config.root}/src/`)
          ? code.replace(/(['"`])assets\//g, `$1${stamp}/assets/`)
          : undefined;
      },
    },
    writeBundle(): void {
      const site = resolve(config.root, config.build.outDir);
      for (const path of filesIn(config.publicDir)) {
        const stamped = path.startsWith('assets/') && !APP_ICON.test(path);
        const target = join(site, stamped ? stamp : '', path);
        mkdirSync(dirname(target), { recursive: true });
        writeFileSync(target, asShipped(join(config.publicDir, path)));
      }
    },
  };
}

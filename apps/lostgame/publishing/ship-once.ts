// Keeps second copies, and code that never runs, out of the site.
import { dirname, resolve } from 'node:path';
import type { Plugin } from 'vite';

const WORKER_ADDRESS = /(?<=new Worker\()new URL\('([^']+)', import\.meta\.url\)/g;
const WOFF_FALLBACK = /,\s*url\([^)]*\.woff\) format\('woff'\)/g;

/** Vite bundles a worker alone, with its own copy of the rules and the engine. As a chunk, it shares the page's. */
export function shareWorkerCode(): Plugin {
  let hasChunks = true;
  return {
    name: 'share-worker-code',
    apply: 'build',
    enforce: 'pre',
    configResolved({ plugins }): void {
      hasChunks = !plugins.some(({ name }) => name === 'portal-build');
    },
    transform: {
      filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: 'new Worker(' },
      handler(code: string, id: string): string | undefined {
        if (!hasChunks) return undefined;
        return code.replace(WORKER_ADDRESS, (_, path: string) => {
          const chunk = this.emitFile({ type: 'chunk', id: resolve(dirname(id), path) });
          return `import.meta.ROLLUP_FILE_URL_${chunk}`;
        });
      },
    },
  };
}

/** pixi.js would fetch its pointer events, accessibility layer and filters, but the engine starts it without them. */
export function dropPixiExtensions(): Plugin {
  return {
    name: 'drop-pixi-extensions',
    apply: 'build',
    load: { filter: { id: /\/pixi\.js\/lib\/environment-\w+\/\w+All\.mjs$/ }, handler: () => '' },
  };
}

/** Every browser that can run the game takes the WOFF2 fonts. */
export function dropWoffFonts(): Plugin {
  return {
    name: 'drop-woff-fonts',
    enforce: 'pre',
    transform: {
      filter: { id: /@fontsource\/.*\.css$/ },
      handler: (code: string): string => code.replace(WOFF_FALLBACK, ''),
    },
  };
}

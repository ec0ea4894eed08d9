import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, defaultClientConditions, type InlineConfig, type PreviewServer, preview } from 'vite';
import { installPeers } from './peers';

/** Builds the benchmark's page as a game would be built, and serves it on a free local port. */
export async function serveSite(cache: string): Promise<PreviewServer> {
  const config: InlineConfig = {
    configFile: false,
    root: fileURLToPath(new URL('page', import.meta.url)),
    logLevel: 'error',
    resolve: { conditions: ['lostgame-source', ...defaultClientConditions], alias: installPeers(cache) },
    // Names are kept, so that profiles can be read.
    build: { outDir: join(cache, 'site'), emptyOutDir: true, target: 'es2022', minify: false },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  return preview(config);
}

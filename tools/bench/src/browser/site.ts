import { fileURLToPath } from 'node:url';
import { build, defaultClientConditions, type InlineConfig, type PreviewServer, preview } from 'vite';

/** Builds the benchmark's page as a game would be built, and serves it on a free local port. */
export async function serveSite(outDir: string, peers: Record<string, string>): Promise<PreviewServer> {
  const config: InlineConfig = {
    configFile: false,
    root: fileURLToPath(new URL('../page', import.meta.url)),
    logLevel: 'error',
    resolve: { conditions: ['lostgame-source', ...defaultClientConditions], alias: peers },
    // Names are kept, so that profiles can be read.
    build: { outDir, emptyOutDir: true, target: 'es2022', minify: false },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  return preview(config);
}

// Vitest turns each use of an imported name into a getter call, which a simulation makes millions of. Within a bundle
// the names are plain variables.
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';

/** A mock cannot reach into a bundle, and a test that runs a build gains nothing. */
const UNSUITED = /\bvi\.(mock|doMock)\(|from 'vite'/;

/** Lets each module go on finding files from where it lies. */
const keepAddresses: Plugin = {
  name: 'keep-addresses',
  transform: {
    filter: { id: { exclude: /node_modules/ }, code: 'import.meta.url' },
    handler: (code, id) => ({ code: code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id))), map: null }),
  },
};

/** Gives Vitest each test file that matches as one module, which holds the sources that it imports. */
export function bundleTests(files: RegExp, conditions: string[]): Plugin {
  return {
    name: 'bundle-tests',
    enforce: 'pre',
    load: {
      filter: { id: files },
      async handler(id) {
        if (UNSUITED.test(readFileSync(id, 'utf8'))) return undefined;
        const { output } = (await build({
          configFile: false,
          root: this.environment.config.root,
          mode: 'test',
          logLevel: 'error',
          plugins: [keepAddresses],
          ssr: { resolve: { conditions }, external: ['vitest'] },
          build: {
            ssr: id,
            write: false,
            sourcemap: true,
            rolldownOptions: {
              treeshake: false,
              output: { codeSplitting: false, sourcemapPathTransform: (path, map) => resolve(dirname(map), path) },
            },
          },
        })) as Rolldown.RolldownOutput;
        return { code: output[0].code, map: output[0].map };
      },
    },
  };
}

// The dev server: the site's own configuration, plus hot reload of levels, art and tuning.
import { exec } from 'node:child_process';
import { mergeConfig } from 'vite';
// By its path: Node would resolve the package's name to a build, which a fresh checkout does not have.
import { hotReload } from '../../packages/engine/src/debug/vite-plugin.ts';
import site from './vite.config.ts';

/** The pipeline's cache skips the sources that the save does not touch. */
function buildArt(): Promise<void> {
  return new Promise((resolve, reject) => {
    exec('npm run -s assets -- art/', (error, _, complaints) =>
      error ? reject(new Error(complaints.trim() || error.message)) : resolve(),
    );
  });
}

const builders = { art: buildArt, 'overrides/art': buildArt };

export default mergeConfig(site, {
  plugins: [hotReload({ files: ['levels'], tuning: 'src/rules/tuning.ts', builders })],
});

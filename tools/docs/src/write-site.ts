// Builds the site into dist: the manual by VitePress, the reference by TypeDoc and the examples by Vite.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { build as buildWithVite, defaultClientConditions } from 'vite';
import { build as buildWithVitePress } from 'vitepress';
import { exportPages } from './export-pages';
import { GALLERY, STARTER_FILES } from './gallery';
import { ROOT } from './pages';
import { readReference } from './reference';
import { writeSitePages } from './site-pages';

const out = join(ROOT, 'tools/docs/dist');

const { app, project } = await readReference();
await app.generateDocs(project, join(ROOT, 'tools/docs/.cache/reference'));
if (app.logger.hasErrors()) process.exit(1);

writeSitePages(exportPages(app, project));
// Vite warns that the config's imports have no extensions, which only its native loader would need.
process.env.VITE_CONFIG_NATIVE_IGNORE_WARNING = 'true';
await buildWithVitePress(join(ROOT, 'tools/docs/site'));
cpSync(join(ROOT, 'tools/docs/.cache/reference'), join(out, 'reference'), { recursive: true });

await buildWithVite({
  configFile: false,
  root: GALLERY,
  base: './',
  logLevel: 'warn',
  resolve: { conditions: ['lostgame-source', ...defaultClientConditions] },
  build: { outDir: join(out, 'run'), emptyOutDir: true, target: 'es2022', chunkSizeWarningLimit: 1000 },
});
cpSync(STARTER_FILES, join(out, 'run'), { recursive: true });
cpSync(join(GALLERY, 'thumbnails'), join(out, 'thumbnails'), { recursive: true });

console.log(`The site is in ${out}. To read it, run: npm run docs -- serve`);

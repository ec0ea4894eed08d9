// Makes the zip for game portals: `tsx publishing/zip.ts [FILE]`. The assets must have been built.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { build } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import config from '../vite.config.ts';
import { inlineCampaign } from './inline-campaign.ts';
import { portalBuild } from './portal-build.ts';
import { filesIn } from './site-files.ts';
import { stampAssets } from './stamp-assets.ts';

const target = resolve(process.env.INIT_CWD ?? '', process.argv[2] ?? `lost-stars-${manifest.version}.zip`);
const site = mkdtempSync(join(tmpdir(), 'lost-stars-'));
try {
  const root = fileURLToPath(new URL('..', import.meta.url));
  await build({
    ...config,
    root,
    configFile: false,
    plugins: [inlineCampaign(), stampAssets(), portalBuild()],
    logLevel: 'warn',
    build: { ...config.build, outDir: site, emptyOutDir: true },
  });
  const files = filesIn(site);
  const zip = zipSync(Object.fromEntries(files.map((path) => [path, readFileSync(join(site, path))])));
  writeFileSync(target, zip);
  console.log(`${target}: ${files.length} files, ${(zip.length / 1e6).toFixed(1)} MB`);
} catch (error) {
  console.error(`${target} was not written: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
} finally {
  rmSync(site, { recursive: true });
}

// Turns one source into its files. The source is bundled with everything it imports, so the bundle's hash changes
// exactly when something that could change the result does, and that hash is the cache key.

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { losslessCompressPng, PngRowFilter } from '@napi-rs/image';
import { build } from 'esbuild';
import { replaceFile } from './files';
import type { AssetFiles } from './source';

/** What a source made, and whether it came from the cache. */
export interface SourceResult {
  files: AssetFiles;
  cached: boolean;
}

const WORKER_SCRIPT = `
  const { parentPort, workerData } = require('node:worker_threads');
  import(workerData.url).then(async ({ default: source }) => {
    if (typeof source?.build !== 'function') throw new Error('Its default export is not an asset source');
    parentPort.postMessage(await source.build(workerData.name, workerData.builtArt));
  });`;

/** Lets bundled CommonJS packages load Node's own modules. */
const REQUIRE_SHIM = `import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);`;

async function bundle(root: string, path: string): Promise<{ code: string; map: string }> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [path],
    outfile: 'source.mjs',
    bundle: true,
    write: false,
    format: 'esm',
    platform: 'node',
    conditions: ['lostgame-source'],
    loader: { '.toml': 'text' },
    banner: { js: REQUIRE_SHIM },
    sourcemap: 'linked',
    sourceRoot: `${pathToFileURL(root).href}/`,
    sourcesContent: false,
    logLevel: 'silent',
  });
  const text = (ending: string): string => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? '';
  return { code: text('.mjs'), map: text('.map') };
}

async function runInWorker(script: string, name: string, builtArt: string): Promise<AssetFiles> {
  const workerData = { url: pathToFileURL(script).href, name, builtArt };
  const worker = new Worker(WORKER_SCRIPT, { eval: true, workerData, execArgv: ['--enable-source-maps'] });
  const ended = once(worker, 'exit').then(() => Promise.reject(new Error('It ended without making any files')));
  try {
    const [files] = await Promise.race([once(worker, 'message'), ended]);
    for (const file of Object.keys(files)) {
      if (!/^\w[\w.-]*(\/\w[\w.-]*)*$/.test(file)) throw new Error(`"${file}" is not a plain file name`);
    }
    return files;
  } finally {
    await worker.terminate();
  }
}

/** Gives each PNG a palette where it fits, and the tightest compression. No pixel changes. */
async function compressPictures(files: AssetFiles): Promise<AssetFiles> {
  const compressed = { ...files };
  for (const [name, bytes] of Object.entries(files)) {
    if (!name.endsWith('.png') || typeof bytes === 'string') continue;
    // Pixel art repeats exactly, and the filters that help photographs would hide that from the compressor.
    compressed[name] = await losslessCompressPng(bytes, { filter: [PngRowFilter.None] });
  }
  return compressed;
}

function readCache(path: string, key: string): AssetFiles | undefined {
  if (!existsSync(path)) return undefined;
  try {
    const entry = deserialize(readFileSync(path));
    return entry.key === key ? entry.files : undefined;
  } catch {
    // A damaged entry, or one from another version of Node, is built again.
    return undefined;
  }
}

/** Builds the source at `path` under `root`, or takes its files from the cache. `reads` is a digest of what else it uses. */
export async function runSource(root: string, path: string, reads = ''): Promise<SourceResult> {
  const { code, map } = await bundle(root, `./${path}`);
  const key = createHash('sha256').update(code).update(reads).digest('hex');
  const cache = join(root, '.cache', 'assets');
  const entry = join(cache, `${path}.bin`);
  const kept = readCache(entry, key);
  if (kept) return { files: kept, cached: true };

  mkdirSync(cache, { recursive: true });
  const scratch = mkdtempSync(join(cache, 'run-'));
  try {
    writeFileSync(join(scratch, 'source.mjs'), code);
    writeFileSync(join(scratch, 'source.mjs.map'), map);
    const name = basename(path).replace(/\.\w+\.ts$/, '');
    const made = await runInWorker(join(scratch, 'source.mjs'), name, join(root, 'public', 'assets', 'art'));
    const files = await compressPictures(made);
    replaceFile(entry, serialize({ key, files }));
    return { files, cached: false };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

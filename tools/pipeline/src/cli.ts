// The pipeline's two commands. Both work on the app in the current folder.

import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ramp } from './art/colour';
import { contactSheet } from './art/contact-sheet';
import { encodePng } from './art/png';
import { buildAssets } from './build/build-assets';
import { replaceFile } from './build/files';

const USAGE = `Usage:
  pnpm assets [part of a source's path]
  pnpm sheet ATLAS [part of a tag,another] [--out FILE.png] [--scale 4] [--ground 1f1840]`;

async function build(filter?: string): Promise<void> {
  const { built, cached, failures } = await buildAssets(process.cwd(), filter);
  for (const { source, seconds } of built) console.log(`${source} ${seconds.toFixed(1)} s`);
  for (const { source, cause } of failures) console.error(`${source} failed: ${cause}`);
  console.log(`Assets: ${built.length} built, ${cached.length} cached, ${failures.length} failed`);
  if (failures.length > 0) process.exitCode = 1;
}

function sheet(args: string[]): void {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      out: { type: 'string', default: '.cache/sheet.png' },
      scale: { type: 'string', default: '4' },
      ground: { type: 'string', default: '1f1840' },
    },
  });
  const [name, tags] = positionals;
  if (!name) throw new Error(USAGE);
  const scale = Number(values.scale);
  if (!Number.isInteger(scale) || scale < 1 || scale > 32) throw new Error('--scale takes a whole number from 1 to 32');
  const options = { filters: tags?.split(',') ?? [], scale, ground: ramp(values.ground)[0] };
  const { sheet, rows } = contactSheet(join('public', 'assets', 'art', name), options);
  replaceFile(resolve(values.out), encodePng(sheet));
  console.log([...rows.filter(Boolean), `Wrote ${values.out}`].join('\n'));
}

try {
  const [command, ...args] = process.argv.slice(2);
  if (command === 'build' && args.length <= 1) await build(args[0]);
  else if (command === 'sheet') sheet(args);
  else throw new Error(USAGE);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

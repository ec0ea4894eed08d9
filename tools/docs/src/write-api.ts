import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { apiFiles, REFERENCE, readSurfaces } from './api-files';
import { ROOT } from './compiler';

const files = apiFiles(readSurfaces());
rmSync(join(ROOT, REFERENCE), { recursive: true, force: true });
mkdirSync(join(ROOT, REFERENCE));
for (const [file, text] of files) writeFileSync(join(ROOT, file), text);
console.log(`Wrote ${files.size} files. Review the changes to packages/*/api-report.txt.`);

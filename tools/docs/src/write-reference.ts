import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from './pages';
import { readReference } from './reference';

const out = join(ROOT, 'tools/docs/dist');
const { app, project } = await readReference();
await app.generateDocs(project, out);
if (app.logger.hasErrors()) process.exit(1);
console.log(`The API reference is at ${pathToFileURL(join(out, 'index.html'))}`);

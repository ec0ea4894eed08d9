import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The repository's folder. */
export const ROOT: string = fileURLToPath(new URL('../../..', import.meta.url));

/** The text of the changelog, every README and every page under docs/, by its path from the root. */
export function readPages(): Map<string, string> {
  const readmes = ['apps', 'packages', 'tools'].flatMap((group) =>
    readdirSync(join(ROOT, group)).map((name) => `${group}/${name}/README.md`),
  );
  const docs = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name}`);
  return new Map(
    ['README.md', 'CHANGELOG.md', ...readmes, ...docs]
      .filter((page) => page.endsWith('.md') && existsSync(join(ROOT, page)))
      .map((page) => [page, readFileSync(join(ROOT, page), 'utf8')]),
  );
}

const PACKAGES = ['packages/engine', 'packages/ui'];

/** The source file of each path that a game can import. */
export function entryPoints(): Map<string, string> {
  return new Map(
    PACKAGES.flatMap((folder) => {
      const { name, exports } = JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
      return Object.entries<Record<string, string | undefined>>(exports).flatMap(
        ([path, { 'lostgame-source': source }]) => (source ? [[name + path.slice(1), join(ROOT, folder, source)]] : []),
      );
    }),
  );
}

// Where the repository's pages lie in the site, and links between them.
import { join, posix } from 'node:path';
import { entryPoints, ROOT } from './pages';

/** The pages outside docs/ that the site has, and those whose name changes. */
const MOVED: Readonly<Record<string, string>> = {
  'README.md': 'lost-stars.md',
  'CHANGELOG.md': 'changelog.md',
  'apps/slackwater/README.md': 'slackwater.md',
  'packages/engine/README.md': 'engine/index.md',
  'docs/api/README.md': 'api/index.md',
  'docs/gallery.md': 'gallery/index.md',
};

/** The site's page for an entry point: `@lostgame/engine/app` has `api/engine-app.md`. */
export function pageOfEntryPoint(specifier: string): string {
  return `api/${specifier.replace('@lostgame/', '').replaceAll('/', '-')}.md`;
}

const SPECIFIERS = new Map([...entryPoints()].map(([specifier, file]) => [file, specifier]));

/** A file's path in the site, from its path in the repository. Of source files, only examples and entry points have one. */
export function sitePathOf(file: string): string | undefined {
  const example = /^tools\/docs\/gallery\/examples\/(.+)\.ts$/.exec(file)?.[1];
  if (example) return `gallery/${example}.md`;
  const specifier = SPECIFIERS.get(join(ROOT, file));
  if (specifier) return pageOfEntryPoint(specifier);
  return MOVED[file] ?? (file.startsWith('docs/') ? file.slice('docs/'.length) : undefined);
}

/** A heading's anchor as GitHub makes it, so that one link serves in both places. */
export function slugOf(heading: string): string {
  return heading
    .trim()
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

/** A link from one path of the site to another. */
export function linkBetween(from: string, to: string): string {
  return `./${posix.relative(posix.dirname(from), to)}`;
}

/** Code, which is passed over, or a link to a file: its mark if it is an image, its text, its path and its anchor. */
const CODE_OR_LINK = /```[\s\S]*?```|`[^`\n]*`|(!?)\[([^\]]*)\]\((?!\w+:|#)([^)#\s]+)(#[^)\s]*)?\)/g;

/** A page's text with its links as the site needs them. A link to a file that the site lacks becomes its text. */
export function relink(page: string, text: string): string {
  const from = sitePathOf(page) ?? page;
  return text.replace(CODE_OR_LINK, (whole, mark, label, path?: string, anchor = '') => {
    if (path === undefined) return whole;
    const to = sitePathOf(posix.join(posix.dirname(page), path));
    return to ? `${mark}[${label}](${linkBetween(from, to)}${anchor})` : label;
  });
}

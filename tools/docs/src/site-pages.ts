// Gathers the Markdown that VitePress reads: the repository's pages, a page for each example, and the front page.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { FRONT_PAGE } from './front-page';
import { type Example, readExamples } from './gallery';
import { ROOT, readPages } from './pages';
import { linkBetween, relink, sitePathOf, slugOf } from './site-links';

/** Where the pages are gathered. */
export const SITE_PAGES: string = join(ROOT, 'tools/docs/.cache/pages');

/** The repository's pages that the site has, by their paths in it. */
export function readManual(): Map<string, string> {
  return new Map(
    [...readPages()].flatMap(([page, text]): [string, string][] => {
      const path = sitePathOf(page);
      return path ? [[path, relink(page, text)]] : [];
    }),
  );
}

/** Lists each example under the heading that it names as its `manual`. */
export function linkExamples(path: string, text: string, examples: readonly Example[]): string {
  return text.replace(/```[\s\S]*?```|^(#+) (.+)$/gm, (whole, level?: string, heading = '') => {
    if (!level) return whole;
    const place = level === '#' ? path : `${path}#${slugOf(heading)}`;
    const links = examples
      .filter(({ manual }) => manual === place)
      .map(({ name, title }) => `[${title}](${linkBetween(path, `gallery/${name}.md`)})`);
    return links.length > 0 ? `${whole}\n\n> Run it: ${links.join(' · ')}` : whole;
  });
}

/** JSON is YAML too. `v-pre` stops Vue from reading braces in the text as its own. */
function pageOf(text: string, frontMatter: object = {}): string {
  return `---\n${JSON.stringify(frontMatter, null, 1)}\n---\n\n::: v-pre\n${text}\n:::\n`;
}

/** The formatter gives each name of a long import a line, which would push the example itself off the screen. */
function joinImports(source: string): string {
  return source.replace(/^import \{\n[^}]+\}/gm, (names) => names.replace(/\s+/g, ' ').replace(', }', ' }'));
}

function examplePage({ name, title, about, press, keys, manual, source }: Example): string {
  const text = [
    `# ${title}`,
    `${about} [Read the manual](../${manual}), or [copy this into a game](./index.md#running-one-in-your-own-game).`,
    `\`\`\`ts\n${joinImports(source)}\`\`\``,
  ];
  return pageOf(text.join('\n\n'), { aside: false, pageClass: 'example-page', example: { name, title, press, keys } });
}

/** Writes every page to `SITE_PAGES`, with the `generated` ones, which are given by their paths in the site. */
export function writeSitePages(generated: ReadonlyMap<string, string>): void {
  const examples = readExamples();
  const cards = examples.map(({ name, title, group, about }) => ({ name, title, group, about }));
  const welcome = readFileSync(join(ROOT, 'tools/docs/site/front-page.md'), 'utf8');
  const pages = new Map([['index.md', pageOf(welcome, FRONT_PAGE)]]);
  for (const [path, text] of [...readManual(), ...generated]) {
    const frontMatter = path === 'gallery/index.md' ? { cards, aside: false, pageClass: 'gallery-page' } : {};
    pages.set(path, pageOf(linkExamples(path, text, examples), frontMatter));
  }
  for (const example of examples) pages.set(`gallery/${example.name}.md`, examplePage(example));

  rmSync(SITE_PAGES, { recursive: true, force: true });
  for (const [path, text] of pages) {
    mkdirSync(dirname(join(SITE_PAGES, path)), { recursive: true });
    writeFileSync(join(SITE_PAGES, path), text);
  }
  cpSync(join(ROOT, 'docs/images'), join(SITE_PAGES, 'images'), { recursive: true });
}

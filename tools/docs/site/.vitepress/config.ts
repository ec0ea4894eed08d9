import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitepress';
import { CATALOGUE } from '../../src/catalogue';
import { entryPoints, ROOT } from '../../src/pages';
import { manualSidebar } from '../../src/sidebar';
import { pageOfEntryPoint, slugOf } from '../../src/site-links';
import { readManual, SITE_PAGES } from '../../src/site-pages';

const STAR = `data:image/svg+xml,${encodeURIComponent(readFileSync(join(ROOT, 'tools/docs/site/star.svg'), 'utf8'))}`;

const examples = Object.entries(CATALOGUE).map(([text, entries]) => ({
  text,
  items: Object.entries(entries).map(([name, { title }]) => ({ text: title, link: `/gallery/${name}` })),
}));
const modules = [...entryPoints().keys()].map((text) => ({ text, link: `/${pageOfEntryPoint(text)}` }));

export default defineConfig({
  title: 'Lost Stars engine',
  description: 'A 2D game engine for TypeScript, whose games replay, rewind and run without a browser.',
  // Relative addresses let one build be served from any folder.
  base: './',
  srcDir: SITE_PAGES,
  outDir: join(ROOT, 'tools/docs/dist'),
  cacheDir: join(ROOT, 'tools/docs/.cache/vitepress'),
  head: [['link', { rel: 'icon', href: STAR }]],
  // VitePress sees neither TypeDoc's pages nor anchors. e2e/site.spec.ts checks every link of the finished site.
  ignoreDeadLinks: true,
  markdown: {
    html: false,
    attrs: false,
    anchor: { slugify: slugOf },
    config(markdown): void {
      markdown.core.ruler.push('leave-router', ({ tokens }) => {
        // With a target, a link is left to the browser. VitePress's router knows only its own pages.
        for (const token of tokens.flatMap(({ children }) => children ?? [])) {
          if (token.attrGet('href')?.includes('/reference/')) token.attrSet('target', '_self');
        }
      });
    },
  },
  vite: { configFile: false, build: { chunkSizeWarningLimit: 2000 } },
  themeConfig: {
    logo: STAR,
    nav: [
      { text: 'Manual', link: '/engine/', activeMatch: '^/(?!gallery/|api/|phaser|$)' },
      { text: 'Gallery', link: '/gallery/', activeMatch: '^/gallery/' },
      { text: 'From Phaser', link: '/phaser' },
      { text: 'API', link: '/api/', activeMatch: '^/api/' },
    ],
    sidebar: {
      '/gallery/': [{ text: 'All examples', link: '/gallery/' }, ...examples],
      '/api/': [
        { text: 'API reference', link: '/api/', items: modules },
        { text: 'Full types', link: '/reference/index.html', target: '_self' },
      ],
      '/': manualSidebar(readManual()),
    },
    outline: [2, 3],
    search: { provider: 'local', options: { detailedView: true } },
  },
});

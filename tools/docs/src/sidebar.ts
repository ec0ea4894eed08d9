// The site's sidebar. A page that is not listed here still appears: under the engine if it is in docs/engine, and
// otherwise under Lost Stars.
import type { DefaultTheme } from 'vitepress';

const MORE_ENGINE = 'More of the engine';
const GAME = 'Lost Stars, the game';

/** Each group's pages, by their paths in the site, without `.md`. */
const GROUPS: Readonly<Record<string, string>> = {
  Start: 'engine/index tutorial phaser gallery/index install cli',
  Simulation: 'engine/core engine/time engine/physics engine/motion engine/top-down engine/rooms engine/navigation',
  'In the browser': 'engine/app engine/render engine/smooth engine/pixi engine/input engine/audio ui',
  'Assets and maps': 'engine/loading engine/sheets engine/maps engine/ldtk',
  [MORE_ENGINE]: 'engine/debug engine/solver slackwater performance architecture api/index changelog',
  [GAME]:
    'lost-stars play story workshop links daily levels solving measuring screens progression extending assets scenery sound publishing glossary',
};

/** For pages whose own heading is too long for the sidebar, or says too little there. */
const LABELS: Readonly<Record<string, string>> = {
  'engine/index.md': 'Overview',
  'tutorial.md': 'Tutorial',
  'lost-stars.md': 'Overview',
};

/** A group for each part of the manual, whose pages are given by their paths in the site. */
export function manualSidebar(pages: ReadonlyMap<string, string>): DefaultTheme.SidebarItem[] {
  const groups = new Map(
    Object.entries(GROUPS).map(([group, names]) => [group, names.split(' ').map((name) => `${name}.md`)]),
  );
  const listed = new Set([...groups.values()].flat());
  for (const path of [...pages.keys()].filter((path) => !listed.has(path)).sort()) {
    groups.get(path.startsWith('engine/') ? MORE_ENGINE : GAME)?.push(path);
  }
  const itemOf = (path: string): DefaultTheme.SidebarItem => {
    const heading = /^# (.+)/m.exec(pages.get(path) ?? '')?.[1];
    if (!heading) throw new Error(`The sidebar lists ${path}, which is missing or has no heading.`);
    return { text: LABELS[path] ?? heading.replaceAll('`', ''), link: `/${path.replace(/(index)?\.md$/, '')}` };
  };
  return [...groups].map(([text, paths]) => ({ text, collapsed: text === GAME, items: paths.map(itemOf) }));
}

// The dev server's half of hot reload: it reports saved data and tuning to the page instead of reloading it.
// The types here are the little that it uses of Vite's, so the engine does not depend on Vite.
import type { SAVE_EVENT, SaveMessage } from './reload/save-event';

/** Choices for `hotReload`. Paths are files or folders, relative to the project's root. */
export interface HotReloadOptions {
  /** Data that the game fetches, besides the data and images in the public folder. */
  readonly files?: readonly string[];
  /** Modules that export objects of tuning values. */
  readonly tuning?: string | readonly string[];
  /** For each folder of sources, what builds them into watched files after a save. A rejection is shown in the page. */
  readonly builders?: Readonly<Record<string, () => Promise<unknown>>>;
}

/** A Vite plugin. */
export interface HotReloadPlugin {
  readonly name: string;
  readonly apply: 'serve';
  configResolved(config: { root: string; publicDir: string; base: string }): void;
  resolveId(id: string): string | undefined;
  load(id: string): string | undefined;
  transformIndexHtml(): { tag: string; attrs: Record<string, string> }[];
  handleHotUpdate(update: {
    file: string;
    modules: readonly { url: string }[];
    server: { ws: { send(event: string, message: unknown): void } };
  }): [] | undefined;
}

// Spelt out, so that this file imports nothing and Node can load it as it is.
const EVENT: typeof SAVE_EVENT = 'lostgame:saved';
const CLIENT_ID = '/@lostgame/hot-reload';

/** Editors and exporters write several files, or one in several steps. They are reported together after this pause. */
const QUIET_MS = 80;

/** Public files that a run is not made from. Vite deals with them as usual. */
const NOT_DATA = /\.(html|css|m?js|ogg|mp3|wav|m4a|woff2?)$/i;

// Whole addresses keep Vite from adding a query, so the first import gives the instance that the game holds.
const CLIENT = `import.meta.hot.on('${EVENT}', async (message) => {
  const load = (url) => import(/* @vite-ignore */ location.origin + url);
  const detail = { ...message, tunings: [] };
  try {
    for (const url of message.tuningUrls) detail.tunings.push([await load(url), await load(url + '?saved=' + Date.now())]);
  } catch (error) {
    detail.error = message.files.join(', ') + ': ' + error.message;
  }
  if (!dispatchEvent(new CustomEvent('${EVENT}', { detail, cancelable: true }))) return;
  if (detail.error) console.error(detail.error);
  else location.reload();
});`;

function isWithin(file: string, path: string): boolean {
  return `${file}/`.startsWith(`${path.replace(/^\.\/|\/$/g, '')}/`);
}

/** Makes saved levels, art and tuning reach the page's debug tools. It does nothing in a build. */
export function hotReload({ files = [], tuning = [], builders = {} }: HotReloadOptions = {}): HotReloadPlugin {
  let config = { root: '', publicDir: '', base: '/' };
  const saved = new Set<string>();
  const tuningUrls = new Set<string>();
  const unbuilt = new Set<() => Promise<unknown>>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let building = false;

  async function report(send: (message: SaveMessage) => void): Promise<void> {
    if (building) return;
    let error: string | undefined;
    building = true;
    // A source saved during its build is added again, and so built again.
    for (const build of unbuilt) {
      unbuilt.delete(build);
      try {
        await build();
        error = undefined;
      } catch (cause) {
        error = cause instanceof Error ? cause.message : String(cause);
      }
    }
    building = false;
    if (saved.size > 0) send({ files: [...saved], tuningUrls: [...tuningUrls], error });
    saved.clear();
    tuningUrls.clear();
  }

  return {
    name: 'lostgame-hot-reload',
    apply: 'serve',
    configResolved(resolved): void {
      config = resolved;
    },
    resolveId: (id) => (id === CLIENT_ID ? id : undefined),
    load: (id) => (id === CLIENT_ID ? CLIENT : undefined),
    transformIndexHtml: () => [{ tag: 'script', attrs: { type: 'module', src: config.base + CLIENT_ID.slice(1) } }],
    handleHotUpdate({ file, modules, server }): [] | undefined {
      const path = isWithin(file, config.root) ? file.slice(config.root.length + 1) : file;
      const isTuning = [tuning].flat().some((watched) => isWithin(path, watched));
      const builds = Object.keys(builders).filter((folder) => isWithin(path, folder));
      const isPublic = config.publicDir !== '' && isWithin(file, config.publicDir) && !NOT_DATA.test(file);
      if (!isTuning && builds.length === 0 && !isPublic && !files.some((data) => isWithin(path, data)))
        return undefined;
      saved.add(path);
      for (const folder of builds) unbuilt.add(builders[folder]);
      const loaded = isTuning ? modules.find(({ url }) => !url.includes('?')) : undefined;
      if (loaded) tuningUrls.add(config.base + loaded.url.slice(1));
      clearTimeout(timer);
      timer = setTimeout(() => void report((message) => server.ws.send(EVENT, message)), QUIET_MS);
      return [];
    },
  };
}

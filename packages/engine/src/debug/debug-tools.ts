import type { Loop } from '../app';
import type { DebugTarget, RunWatcher, WatchedRun } from '../app/debug-hook';
import { applySave, hasData } from './apply-save';
import { createPanel } from './panel/panel';
import { SAVE_EVENT, type Save } from './reload/save-event';
import { DebugRun } from './run/debug-run';

/** A page's debug tools. Make them with `createDebugTools`. */
export interface DebugTools extends RunWatcher {
  /** Whether the panel shows. Backquote changes it. */
  open: boolean;
  /** Removes the panel and its listeners. */
  dispose(): void;
}

/** Adds a hidden debug panel to the page, and listens for the saves that the `hotReload` plugin reports. */
export function createDebugTools(loop: Loop): DebugTools {
  const life = new AbortController();
  let latest: DebugRun | undefined;
  const current = (): DebugRun | undefined => (latest?.ended ? undefined : latest);
  const panel = createPanel(loop, current, life.signal);
  let saves = Promise.resolve();

  function hearSave(event: Event): void {
    const save = (event as CustomEvent<Save>).detail;
    const run = current();
    if (run && !run.target.reload && hasData(save) && save.error === undefined) return;
    event.preventDefault();
    saves = saves.then(() => applySave(save, current())).then(panel.tell, panel.complain);
  }

  addEventListener(SAVE_EVENT, hearSave, { signal: life.signal });
  return {
    watch<Assets>(target: DebugTarget<Assets>): WatchedRun {
      latest?.end();
      latest = new DebugRun(target, panel.overlay);
      panel.reset();
      const { timeline } = latest;
      return {
        get edited(): boolean {
          return timeline.edited;
        },
      };
    },
    get open(): boolean {
      return panel.isOpen();
    },
    set open(open: boolean) {
      panel.setOpen(open);
    },
    dispose(): void {
      latest?.end();
      life.abort();
    },
  };
}

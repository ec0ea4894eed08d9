// The panel lives in a shadow root, so neither it nor the game's page can style the other.
import type { Loop } from '../../app';
import { type Entity, NO_ENTITY } from '../../core';
import { entityAtPoint } from '../run/colliders';
import type { DebugRun } from '../run/debug-run';
import type { OverlayChoices } from '../run/overlay';
import { button, make } from './dom';
import { entitiesTab } from './entities-tab';
import { guardKeys } from './keys';
import { createNotice } from './notice';
import { resourcesTab } from './resources-tab';
import { STYLE } from './style';
import { systemsTab } from './systems-tab';
import { transport } from './transport';
import type { Part, Workbench } from './workbench';

export interface Panel {
  readonly overlay: OverlayChoices;
  isOpen(): boolean;
  setOpen(open: boolean): void;
  /** Call it when another run begins. */
  reset(): void;
  tell(text: string): void;
  complain(error: unknown): void;
}

const REFRESH_SECONDS = 0.1;

function mount(signal: AbortSignal, ...children: HTMLElement[]): HTMLElement {
  const host = document.body.appendChild(document.createElement('lost-debug'));
  const root = host.attachShadow({ mode: 'open' });
  // Unlike a style element, this is allowed under a strict content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  root.adoptedStyleSheets = [sheet];
  root.append(...children);
  signal.addEventListener('abort', () => host.remove());
  return host;
}

export function createPanel(loop: Loop, current: () => DebugRun | undefined, signal: AbortSignal): Panel {
  const notice = createNotice();
  const bench: Workbench = { selected: NO_ENTITY, colliders: false, act };
  const tabs: Record<string, Part> = {
    Entities: entitiesTab(bench),
    Resources: resourcesTab(bench),
    Systems: systemsTab(() => loop.frozen),
  };
  let chosen = tabs.Entities;
  const bar = transport(loop, bench);
  const tabButtons = Object.entries(tabs).map(([name, tab]) => button(name, () => choose(tab), { role: 'tab' }));
  const close = button('×', () => setOpen(false), { 'aria-label': 'Close debug tools', class: 'close' });
  const idle = make('p', { class: 'idle' }, 'No world is running.');
  const header = make('header', {}, make('div', { role: 'tablist' }, ...tabButtons), close);
  const side = make('aside', {}, header, idle, ...Object.values(tabs).map(({ element }) => element));
  const whole = make('section', { 'aria-label': 'Debug tools', hidden: '' }, side, bar.element);
  const host = mount(signal, whole, notice.element);
  let sinceRefresh = 0;

  function refresh(): void {
    const run = current();
    sinceRefresh = 0;
    run?.profile(!whole.hidden && chosen === tabs.Systems);
    if (whole.hidden) return;
    idle.hidden = run !== undefined;
    bar.element.hidden = !run;
    Object.values(tabs).forEach((tab, index) => {
      tab.element.hidden = !run || tab !== chosen;
      tabButtons[index].setAttribute('aria-selected', String(tab === chosen));
    });
    if (run) for (const part of [bar, chosen]) part.refresh(run);
  }

  function act(work: (run: DebugRun) => void): void {
    const run = current();
    try {
      if (run) work(run);
    } catch (error) {
      notice.complain(error);
    }
    refresh();
  }

  function choose(tab: Part): void {
    chosen = tab;
    refresh();
  }

  function setOpen(open: boolean): void {
    whole.hidden = !open;
    act((run) => run.redraw());
  }

  function pick(event: PointerEvent): void {
    if (whole.hidden || event.target === host) return;
    act((run): void => {
      const point = run.stage?.toWorld(event.clientX, event.clientY);
      const entity = point ? entityAtPoint(run.view, point.x, point.y) : NO_ENTITY;
      if (entity === NO_ENTITY) return;
      bench.selected = entity;
      chosen = tabs.Entities;
      run.redraw();
    });
  }

  guardKeys(host, () => setOpen(whole.hidden === true), signal);
  addEventListener('pointerdown', pick, { capture: true, signal });
  const stop = loop.onFrame((seconds): void => {
    sinceRefresh += seconds;
    if (!whole.hidden && sinceRefresh >= REFRESH_SECONDS) refresh();
  });
  signal.addEventListener('abort', stop);

  return {
    overlay: {
      get colliders(): boolean {
        return bench.colliders;
      },
      get marked(): Entity {
        return whole.hidden ? NO_ENTITY : bench.selected;
      },
    },
    isOpen: () => !whole.hidden,
    setOpen,
    reset(): void {
      bench.selected = NO_ENTITY;
      refresh();
    },
    tell: notice.tell,
    complain: notice.complain,
  };
}

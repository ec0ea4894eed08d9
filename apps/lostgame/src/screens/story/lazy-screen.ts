// The story, the log and the shop are downloaded when they are opened. The way out is there from the first moment.
import { button, element } from '@lostgame/ui';
import type { Track } from '../../platform/audio/sounds';
import type { Story } from '../../platform/language/story-text';
import { loadWithRetry } from '../../platform/offline/load-with-retry';
import { showLoadFailure } from '../parts/load-failure';
import { footer } from '../parts/page';
import type { GameScreen, Menus } from '../shell/menus';

type Contents = typeof import('./contents');

interface LazyScreen {
  readonly name: string;
  readonly music?: Track;
  readonly exit: { readonly label: () => string; readonly onPress: () => void };
  /** Makes all but the exit's button, whose corner it must leave free. */
  fill(contents: Contents, story: Story): HTMLElement | Promise<HTMLElement>;
}

/** Fetches what all these screens need. */
export function loadContents(menus: Menus): Promise<[Contents, Story]> {
  return Promise.all([loadWithRetry('The story', () => import('./contents')), menus.loadStory()]);
}

export function lazyScreen(menus: Menus, { name, music, exit, fill }: LazyScreen): GameScreen {
  const way = { ...exit, isBack: true };
  const waiting = element('p', 'lazy-wait', () => menus.t('load.progress'));
  const screen = element(
    'div',
    `${name}-screen lazy-screen`,
    waiting,
    element('div', 'page', footer(button(menus.ui, way))),
  );
  let onTop = false;

  async function load(): Promise<void> {
    try {
      const content = await fill(...(await loadContents(menus)));
      if (!onTop) return;
      waiting.replaceWith(content);
      content.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
    } catch (error) {
      if (onTop) showLoadFailure(menus, error, () => void load(), way);
    }
  }

  return {
    name,
    music,
    element: screen,
    onShow(): void {
      onTop = true;
      void load();
    },
    onHide(): void {
      onTop = false;
    },
  };
}

import { backButton, footer, heading, page } from '../parts/page';
import type { LevelHost } from '../shell/level-host';
import type { GameScreen, Menus } from '../shell/menus';
import type { Route } from '../shell/routes';

/** Fetches what the screen needs, once, and gives the function that makes it. */
export async function loadEditor(
  menus: Menus,
  _host: LevelHost,
): Promise<(route: Route & { screen: 'editor' }) => GameScreen> {
  const { flow, t } = menus;
  return () => ({
    name: 'editor',
    element: page(
      'editor-screen',
      'settings',
      heading(() => t('button.workshop')),
      footer(backButton(menus, () => void flow.go({ screen: 'title', focus: 'workshop' }))),
    ),
  });
}

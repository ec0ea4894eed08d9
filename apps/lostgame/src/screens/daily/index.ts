import { backButton, footer, heading, page } from '../parts/page';
import type { LevelHost } from '../shell/level-host';
import type { GameScreen, Menus } from '../shell/menus';
import type { Route } from '../shell/routes';

/** Fetches what the screen needs, once, and gives the function that makes it. */
export async function loadDaily(
  menus: Menus,
  _host: LevelHost,
): Promise<(route: Route & { screen: 'daily' }) => GameScreen> {
  const { flow, t } = menus;
  return () => ({
    name: 'daily',
    element: page(
      'daily-screen',
      'settings',
      heading(() => t('button.daily')),
      footer(backButton(menus, () => void flow.go({ screen: 'title', focus: 'daily' }))),
    ),
  });
}

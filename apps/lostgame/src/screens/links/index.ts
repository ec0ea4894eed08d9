// Opens a link: on its level's launch page, or on a page that says what is wrong with it.
import { type Child, element, live } from '@lostgame/ui';
import { levelName, stageName } from '../../campaign/names';
import { LEVELS, stageOf } from '../../campaign/stages';
import { checkSharedLevel, LinkError, type LinkRun, readLink } from '../../links';
import { readLevelFile } from '../../rules/level/schema';
import { footer, page } from '../parts/page';
import type { LevelSource } from '../run/contract';
import type { LevelHost } from '../shell/level-host';
import type { GameScreen, Menus } from '../shell/menus';
import type { Route } from '../shell/routes';
import { describeFault, orFault } from './fault';
import { type Invitation, linkLaunchScreen, titleButton } from './launch';
import { type LinkText, loadLinkText } from './text';

import './links.css';

type LinkRoute = Route & { screen: 'link' };

function invitationTo(menus: Menus, words: LinkText, level: LevelSource, back: Route, run?: LinkRun): Invitation {
  if (typeof level === 'string') {
    return {
      visit: { level, back, name: () => levelName(menus, level) },
      subtitle: () => stageName(menus, stageOf(level)),
      facts: { ...LEVELS[level], difficulty: LEVELS[level].path },
      run,
    };
  }
  const { name } = readLevelFile(level.text, 'level');
  return {
    visit: { level, back, name: () => name ?? words.t('level.untitled') },
    subtitle: () => words.t('level.shared'),
    facts: checkSharedLevel(level),
    run,
  };
}

function messageScreen(menus: Menus, ...message: readonly Child[]): GameScreen {
  const panel = element('div', { class: 'panel link-message', role: 'alert' }, ...message);
  return {
    name: 'launch',
    music: 'title',
    element: page('link-screen', 'levels-1', panel, footer(titleButton(menus))),
  };
}

/** Fetches what the screen needs, once, and gives the function that makes it. */
export async function loadLinks(menus: Menus, host: LevelHost): Promise<(route: LinkRoute) => GameScreen> {
  const words = await loadLinkText(menus);
  /** A level leads back to the very route that it came from. */
  const invitations = new WeakMap<LinkRoute, Invitation>();

  function open(route: LinkRoute): GameScreen {
    const known = invitations.get(route);
    if (known) return linkLaunchScreen(menus, host, words, known);
    const link = orFault(() => readLink(route.text));
    if (link instanceof LinkError) {
      const title = element('h1', 'link-headline', () => words.t('fault.title'));
      return messageScreen(
        menus,
        title,
        element('p', {}, () => describeFault(words, link)),
      );
    }
    if ('daily' in link)
      return {
        ...messageScreen(menus),
        onShow: () => void menus.flow.go({ screen: 'daily', date: link.daily }, 'cut'),
      };
    invitations.set(route, invitationTo(menus, words, link.level, route, link.run));
    return open(route);
  }

  return (route: LinkRoute): GameScreen => {
    const screen = open(route);
    // This text is fetched after the menus', so for a moment it may be in another language than theirs.
    live(screen.element, () => screen.element.setAttribute('lang', words.language));
    return { ...screen, backLeavesPage: route.isAddress };
  };
}

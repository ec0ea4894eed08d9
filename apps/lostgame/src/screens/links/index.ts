// Opens a link: on its level's launch page, or on a page that says what is wrong with it.
import { element, type Label, live } from '@lostgame/ui';
import { levelName, stageName } from '../../campaign/names';
import { LEVELS, stageOf } from '../../campaign/stages';
import { checkSharedLevel, LinkError, type LinkRun, readLink } from '../../links';
import { readLevelFile } from '../../rules/level/schema';
import { showLoadFailure } from '../parts/load-failure';
import { footer, page } from '../parts/page';
import type { LevelSource } from '../run/contract';
import type { LevelHost } from '../shell/level-host';
import type { GameScreen, Menus } from '../shell/menus';
import type { Route } from '../shell/routes';
import { describeFault, orFault } from './fault';
import { type Invitation, linkLaunchScreen, type NamedVisit, titleButton } from './launch';
import { type LinkText, loadLinkText } from './text';

import './links.css';

type LinkRoute = Route & { screen: 'link' };

/** Makes a day's chamber. For a day still to come it rejects with an error named NotYet, in the player's language. */
type DailyVisit = (date: string, signal: AbortSignal) => Promise<NamedVisit>;

function factsOf(level: LevelSource): Invitation['facts'] {
  return typeof level === 'string' ? { ...LEVELS[level], difficulty: LEVELS[level].path } : checkSharedLevel(level);
}

function invitationTo(menus: Menus, words: LinkText, level: LevelSource, back: Route, run?: LinkRun): Invitation {
  const facts = factsOf(level);
  if (typeof level === 'string') {
    const visit = { level, back, name: (): string => levelName(menus, level) };
    return { visit, subtitle: () => stageName(menus, stageOf(level)), facts, run };
  }
  const { name } = readLevelFile(level.text, 'level');
  const visit = { level, back, name: (): string => name ?? words.t('level.untitled') };
  return { visit, subtitle: () => words.t('level.shared'), facts, run };
}

function messageScreen(menus: Menus, message: HTMLElement): GameScreen {
  return {
    name: 'launch',
    music: 'title',
    element: page('link-screen', 'levels-1', message, footer(titleButton(menus))),
  };
}

function faultPanel({ t }: LinkText, cause: Label): HTMLElement {
  const title = element('h1', 'link-headline', () => t('fault.title'));
  return element('div', { class: 'panel link-message', role: 'alert' }, title, element('p', {}, cause));
}

/** Waits while the day's chamber is made. */
function dailyWait(
  menus: Menus,
  words: LinkText,
  makeVisit: (signal: AbortSignal) => Promise<NamedVisit>,
  onMade: (visit: NamedVisit) => void,
): GameScreen {
  const { flow, t } = menus;
  const leaving = new AbortController();
  const waiting = element('p', 'panel link-message', () => t('load.progress'));
  const toTitle = {
    label: (): string => t('button.title'),
    isBack: true,
    onPress: (): void => void flow.go({ screen: 'title' }),
  };

  async function make(): Promise<void> {
    const { signal } = leaving;
    try {
      const visit = await makeVisit(signal);
      if (!signal.aborted) onMade(visit);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Error && error.name === 'NotYet') waiting.replaceWith(faultPanel(words, error.message));
      else showLoadFailure(menus, error, () => void make(), toTitle);
    }
  }

  return { ...messageScreen(menus, waiting), onShow: () => void make(), onHide: () => leaving.abort() };
}

/** Fetches what the screen needs, once, and gives the function that makes it. */
export async function loadLinks(
  menus: Menus,
  host: LevelHost,
  dailyVisit: DailyVisit,
): Promise<(route: LinkRoute) => GameScreen> {
  const words = await loadLinkText(menus);
  /** By route, so that coming back from the level does not read and check its link again. */
  const invitations = new WeakMap<LinkRoute, Invitation>();

  function open(route: LinkRoute): GameScreen {
    const known = invitations.get(route);
    if (known) return linkLaunchScreen(menus, host, words, known);
    const link = orFault(() => readLink(route.text));
    if (link instanceof LinkError)
      return messageScreen(
        menus,
        faultPanel(words, () => describeFault(words, link)),
      );
    if ('daily' in link) {
      return dailyWait(
        menus,
        words,
        (signal) => dailyVisit(link.daily, signal),
        (visit): void => {
          const subtitle = (): string => menus.t('button.daily');
          invitations.set(route, { visit, subtitle, facts: factsOf(visit.level), run: link.run });
          void menus.flow.go(route);
        },
      );
    }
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

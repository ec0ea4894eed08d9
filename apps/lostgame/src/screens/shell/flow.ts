// Joins routes to the transitions between them.
import {
  centreOf,
  type Effect,
  fadeIn,
  fadeOut,
  flyIn,
  flyInto,
  flyOutOf,
  irisIn,
  irisOut,
  type ScreenPoint,
  type ScreenStack,
  shatter,
  together,
} from '@lostgame/ui';
import type { LevelKind } from '../../rules/level/level';
import type { Exit, Flow, GameScreen, Menus } from './menus';
import { campaignPlay, type Play, type Route } from './routes';

function exitEffect(exit: Exit): Effect | undefined {
  return { cut: undefined, fade: fadeOut(200), shatter: shatter(), iris: irisOut(300) }[exit];
}

/** A level has no entrance: it opens by itself once it has loaded. Nor has the editor, when a test cuts back to it. */
function entranceOf({ screen }: Route, exit?: Exit): Effect | undefined {
  if (screen === 'play' || (screen === 'editor' && exit === 'cut')) return undefined;
  if (screen === 'logo' || screen === 'studio') return fadeIn(300);
  if (screen === 'pause' || screen === 'settings') return together(fadeIn(150), flyIn(300));
  if (screen === 'victory') return together(irisIn(400), flyIn(650));
  if (screen === 'title') return together(fadeIn(700), flyIn(900));
  return together(fadeIn(450), flyIn(650));
}

/** Turns routes into screens. */
export interface Router {
  make(route: Route): GameScreen;
  /** Downloads the route's screen, if it is one that comes when first opened. It never rejects. */
  load(route: Route): Promise<void>;
}

export function createFlow(
  { ui, audio }: Pick<Menus, 'ui' | 'audio'>,
  screens: ScreenStack<GameScreen>,
  { make, load }: Router,
  kindOnScreen: () => LevelKind | undefined,
): Flow {
  function go(route: Route, exit: Exit = 'fade'): Promise<void> {
    if (exit === 'shatter' && !ui.reducedMotion()) audio.play('shatter');
    void load(route);
    return screens.go(() => make(route), { exit: exitEffect(exit), entrance: entranceOf(route, exit) });
  }

  function focusPoint(): ScreenPoint {
    const circle = ui.root.querySelector('.ui-screen:not([inert]) [data-default]');
    return circle ? centreOf(circle) : { x: 0.5, y: 0.5 };
  }

  return {
    go,
    flyInto(circle: Element, route: Route): void {
      audio.play('whoosh');
      void screens.go(() => make(route), flyInto(centreOf(circle)));
    },
    flyBack(route: Route): void {
      audio.play('whoosh', { rate: 0.8 });
      void screens.go(() => make(route), flyOutOf(focusPoint));
    },
    cover: (route) => screens.push(() => make(route), entranceOf(route)),
    uncover: (exit) => void screens.pop(exit),
    play: (level, exit, replay) => void go({ screen: 'play', play: campaignPlay(level, replay) }, exit),
    visit: (visit, exit) => void go({ screen: 'play', play: visit }, exit),
    retry(play: Play, exit: Exit): void {
      const isRetry = play.isTest || (kindOnScreen() ?? 'gallery') !== 'gallery';
      void go({ screen: 'play', play, isRetry }, isRetry ? 'cut' : exit);
    },
  };
}

// Makes the page's one save, input, sound, loop and menus, joins them, and opens the logo.

import { createLoop, createScenes, type Loop } from '@lostgame/engine/app';
import { PAD } from '@lostgame/engine/input';
import {
  type Cue,
  createMenuPad,
  createPortraitGuard,
  createScreenStack,
  createUi,
  element,
  followBrowserBack,
  type ScreenStack,
} from '@lostgame/ui';
import { connectDigitalGoods, createCoinStore } from '../campaign';
import { openSave } from '../campaign/save';
import { LEVEL_IDS } from '../campaign/stages';
import { loadGameAudio } from '../platform/audio/sounds';
import { createGameInput } from '../platform/controls';
import { chooseLanguage, createGameMessages } from '../platform/language/languages';
import { createStoryLoader } from '../platform/language/story-text';
import { watchPersistence } from '../platform/persistent-storage';
import { isInTextField } from '../platform/text-field';
import { createRouter, laterPictures } from '.';
import { firstMenuPictures, logoPictures } from './logo';
import { shareWidgetPictures } from './parts/art';
import type { LevelRun } from './run/contract';
import { followAddress } from './shell/address';
import { showCrash } from './shell/crash';
import { createFlow, type Router } from './shell/flow';
import { createLevelHost, type LevelHost } from './shell/level-host';
import type { GameScreen, Menus } from './shell/menus';
import { createNotices } from './shell/notices';
import { followSettings, lockToLandscape, watchReducedMotion } from './shell/preferences';
import { createPreloader, loadFonts } from './shell/preload';
import { routeNamed } from './shell/routes';
import { createSaveProblemNotifier } from './shell/save-notices';
import { followWindowSize } from './shell/scale';

/** What the debug tools are given. */
export interface Shell extends Menus {
  readonly loop: Loop;
  /** The level on screen, paused or not. */
  readonly run: LevelRun | undefined;
  /** Cuts to a screen or starts a level, from any state and whatever is locked. */
  goto(screenOrLevelId: string): Promise<void>;
}

const CUES = { hover: 'ui-hover', hit: 'ui-hit', back: 'ui-back', change: 'ui-tick' } as const;
/** How long the page stays black for the logo's own pictures, the fonts and the player's language. */
const FIRST_WAIT_MS = 2500;

/** The guard has to be made before the input, so that it hears keys first. */
function guardPortrait(
  { ui, audio, messages, t }: Pick<Menus, 'ui' | 'audio' | 'messages' | 't'>,
  interrupt: () => void,
): { readonly blocked: boolean } {
  let resumeSound: (() => void) | undefined;
  const guard = createPortraitGuard(ui, {
    lines: [() => t('guard.awful'), () => t('guard.turn'), () => t('guard.thanks')],
    onChange(blocked: boolean): void {
      resumeSound?.();
      resumeSound = blocked ? audio.suspend() : undefined;
      if (blocked) interrupt();
    },
  });
  messages.onChange(guard.refresh);
  return guard;
}

function listenToPage(menus: Menus, host: LevelHost, interrupt: () => void): void {
  addEventListener('blur', interrupt);
  document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  document.addEventListener('fullscreenchange', (): void => {
    menus.ui.refresh();
    void lockToLandscape();
    // The browser keeps for itself the Esc that leaves full screen, though the player meant it to pause.
    if (!document.fullscreenElement) interrupt();
  });
  addEventListener('gamepaddisconnected', () => menus.input.device === 'pad' && interrupt());
  // A text field keeps its menu, which has Paste.
  menus.ui.root.addEventListener('contextmenu', (event) => isInTextField(event) || event.preventDefault());
  // Without an error object it is a browser's notice or another origin's script, and not ours.
  addEventListener('error', ({ error }) => error instanceof Error && showCrash(menus, host, error));
  addEventListener('unhandledrejection', ({ reason }): void => {
    // A DOMException is the browser declining something, such as sound, which the game can do without.
    if (reason instanceof Error && !(reason instanceof DOMException)) showCrash(menus, host, reason);
  });
}

/** The browser's Back pauses a level, and elsewhere does what Esc does. Up to the title it leaves the page. */
function followBack({ ui }: Menus, screens: ScreenStack<GameScreen>, interrupt: () => void): void {
  const inDialog = (): boolean => ui.root.querySelector('.ui-modal') !== null;
  const ownBack = (): (() => void) | undefined => (inDialog() ? undefined : screens.top?.onBack);
  const hasBackButton = (): boolean => screens.top?.element.querySelector('[data-back]') !== null;
  followBrowserBack(ui, {
    canGoBack: () => inDialog() || ownBack() !== undefined || (!screens.top?.backLeavesPage && hasBackButton()),
    goBack(): void {
      const goBack = screens.top ? (ownBack() ?? ((): void => ui.command('back'))) : interrupt;
      goBack();
    },
  });
}

async function goto(
  menus: Menus,
  host: LevelHost,
  screens: ScreenStack<GameScreen>,
  router: Router,
  name: string,
): Promise<void> {
  const shown = host.run?.assets.level;
  const route = routeNamed(name, shown && !shown.document ? shown.id : LEVEL_IDS[0]);
  await menus.pictures.load([...firstMenuPictures(), ...laterPictures()]).catch(() => undefined);
  await router.load(route);
  const under = route.screen === 'pause' ? ({ screen: 'play', play: route.play } as const) : route;
  if (route.screen !== 'pause' || !host.run || screens.top?.name !== 'play') await screens.go(() => router.make(under));
  if (under.screen === 'play') await host.started;
  menus.ui.root.querySelector('.curtain')?.remove();
  if (route.screen === 'pause' && screens.top?.name === 'play') await screens.push(() => router.make(route));
}

export async function startShell(): Promise<Shell> {
  followWindowSize();
  const save = openSave();
  const messages = createGameMessages();
  const pictures = createPreloader();
  await Promise.race([
    Promise.allSettled([
      pictures.load(logoPictures()),
      loadFonts(),
      messages.setLanguage(chooseLanguage(save.settings.language, navigator.languages)),
    ]),
    new Promise((resolve) => setTimeout(resolve, FIRST_WAIT_MS)),
  ]);
  shareWidgetPictures();

  const audio = loadGameAudio();
  const ui = createUi({
    root: document.body.appendChild(element('main')),
    sound: (cue: Cue) => void audio.play(CUES[cue]),
    reducedMotion: watchReducedMotion(save),
  });
  const screens = createScreenStack<GameScreen>(ui, ({ name, music }): void => {
    document.documentElement.dataset.screen = name;
    if (music) audio.playMusic(music, { fade: 0.3 });
    tellOfSaveProblem();
    // Later, when the screen has heard that it shows.
    if (missedInterrupt && name === 'play') queueMicrotask(interrupt);
    missedInterrupt = false;
  });
  /** During an exit there is no screen to tell, so the next one hears of it. */
  let missedInterrupt = false;
  function interrupt(): void {
    missedInterrupt = !screens.top;
    // A dialog over a level means that it is not running: it failed to load, or crashed.
    if (!ui.root.querySelector('.ui-modal')) screens.top?.onInterrupt?.();
  }
  const basics = { ui, audio, messages, t: messages.t };
  const guard = guardPortrait(basics, interrupt);
  const input = createGameInput(save);
  const stores = [createCoinStore(save)];
  const flow = createFlow(
    basics,
    screens,
    { make: (route) => router.make(route), load: (route) => router.load(route) },
    () => host.run?.assets.level.kind,
  );
  const persistence = watchPersistence(ui.refresh);
  const notify = createNotices(ui);
  const loadStory = createStoryLoader(messages, ui.refresh);
  const menus: Menus = { ...basics, flow, save, persistence, input, pictures, stores, notify, loadStory };
  const scenes = createScenes();
  const loop = createLoop(scenes, { onError: reportError });
  const host = createLevelHost(menus, loop, scenes);
  const router = createRouter(menus, host, followAddress(menus, host, screens));
  const tellOfSaveProblem = createSaveProblemNotifier(menus);
  const steerByPad = createMenuPad(ui);

  input.onControl((event): void => {
    // A level has nothing to confirm, but the menus must know of a run of jumps, or its last would press a button.
    if (event.down && input.enabled && event.control === PAD.south) ui.command('confirm');
    if (event.down && (guard.blocked || input.enabled)) return;
    if (ui.root.querySelector('.ui-modal') || !screens.top?.onControl?.(event)) steerByPad(event);
  });
  input.onDevice(ui.refresh);
  save.onChange(tellOfSaveProblem);
  followSettings(menus);
  listenToPage(menus, host, interrupt);
  followBack(menus, screens, interrupt);
  void lockToLandscape();
  loop.onFrame(input.poll);
  loop.start();
  void flow.go({ screen: 'logo' });
  const tellOfRefund = (): void => menus.notify(() => menus.t('store.takenBack'));
  void connectDigitalGoods(save, window, tellOfRefund).then((store) => store && stores.push(store));

  return {
    ...menus,
    loop,
    get run(): LevelRun | undefined {
      return host.run;
    },
    goto: (name) => goto(menus, host, screens, router, name),
  };
}

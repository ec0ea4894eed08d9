// The parts that last as long as the page, and the one way to put a harbour on screen.
import type { InputFrame } from '@lostgame/engine';
import {
  createLoop,
  createScenes,
  createSession,
  type Scenes,
  type Session,
  type SessionOptions,
} from '@lostgame/engine/app';
import { createAudio } from '@lostgame/engine/audio';
import type { Input } from '@lostgame/engine/input';
import { createRenderer, type Stage } from '@lostgame/engine/render';
import { createMenuPad, createScreenStack, createUi, element, type ScreenStack, type Ui } from '@lostgame/ui';
import { type Action, createControls, createPairControls, type Helm } from '../platform/controls';
import { openSave, type Save } from '../platform/save';
import type { Effect, Sounds, Track } from '../platform/sounds';
import { type Crew, createHarbourWorld } from '../rules/harbour';
import { LEVELS } from '../rules/levels';
import { Tug } from '../rules/tug';
import { type Assets, loadAssets } from '../view/assets';
import { present } from '../view/present';
import type { ViewContext } from '../view/view-context';

/** What every screen is given. */
export interface Game {
  readonly ui: Ui;
  readonly screens: ScreenStack;
  readonly scenes: Scenes;
  readonly input: Input<Action>;
  readonly pairInputs: readonly Input<Helm>[];
  /** As chosen on the title. */
  crew: Crew;
  readonly audio: Sounds;
  readonly save: Save;
  /** In playing order. */
  readonly levels: readonly Assets[];
  /** Replaces the harbour on screen. `extendView` adds to its view. */
  startSession(
    level: number,
    options: Pick<SessionOptions<Assets, InputFrame>, 'input' | 'replay' | 'onEnd'> & { readonly crew: Crew },
    extendView?: (context: ViewContext) => void,
  ): Session<Assets, InputFrame>;
  showTitle(): void;
  play(level: number): void;
}

/** The screens that lead to each other. They are passed in, so that none has to import another. */
export interface Routes {
  showTitle(game: Game): void;
  play(game: Game, level: number): void;
}

/** Loads everything and starts the loop. `onError` hears what is thrown in a frame. */
export async function createGame(routes: Routes, onError: (error: unknown) => void): Promise<Game> {
  const picture = document.body.appendChild(element('div', 'picture'));
  const root = document.body.appendChild(element('main'));
  const audio = createAudio<Track, Effect>({ folder: 'assets/sound' });
  const [renderer, levels] = await Promise.all([
    createRenderer(picture, { backend: 'fastest' }),
    Promise.all(LEVELS.map(loadAssets)),
  ]);
  const ui = createUi({
    root,
    sound: audio.play,
    reducedMotion: () => matchMedia('(prefers-reduced-motion: reduce)').matches,
  });
  const scenes = createScenes();
  const loop = createLoop(scenes, { onError });
  // Not `DEV`, which a build also has if NODE_ENV happens to be set.
  const wantsTools = import.meta.hot !== undefined || new URLSearchParams(location.search).has('debug');
  const tools = wantsTools ? (await import('@lostgame/engine/debug')).createDebugTools(loop) : undefined;

  const input = createControls();
  const pairInputs = createPairControls();
  const menuPad = createMenuPad(ui);
  for (const each of [input, ...pairInputs]) each.setEnabled(false);
  input.onControl((event) => (input.enabled && event.down) || menuPad(event));
  input.onDevice(ui.refresh);
  loop.onFrame(input.poll);

  const save = openSave();
  const setVolumes = (): void => {
    for (const bus of ['music', 'effects'] as const) audio.setVolume(bus, save.data[bus]);
  };
  save.onChange(setVolumes);
  setVolumes();

  const startSession: Game['startSession'] = (level, { crew, ...options }, extendView) => {
    const session = createSession<Assets, InputFrame>({
      ...options,
      assets: levels[level],
      create: ({ harbour }) => createHarbourWorld(harbour, crew),
      present(view, assets): Stage {
        const context = present(renderer, view, assets);
        extendView?.(context);
        return context.stage;
      },
    });
    const load = async (): Promise<Assets> => {
      levels[level] = await loadAssets(LEVELS[level]);
      return levels[level];
    };
    session.debug(tools, { load, keep: [Tug] });
    scenes.clear();
    scenes.push(() => session);
    return session;
  };

  const game: Game = {
    ui,
    screens: createScreenStack(ui),
    scenes,
    input,
    pairInputs,
    crew: 1,
    audio,
    save,
    levels,
    startSession,
    showTitle: () => routes.showTitle(game),
    play: (level) => routes.play(game, level),
  };
  loop.start();
  return game;
}

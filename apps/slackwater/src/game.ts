// The parts that last as long as the page, and the one way to put a harbour on screen.
import { createView, type View, type World } from '@lostgame/engine';
import { createLoop, createScenes, type Scenes, type WorldSceneParts, worldScene } from '@lostgame/engine/app';
import { createAudio } from '@lostgame/engine/audio';
import type { Input } from '@lostgame/engine/input';
import { createRenderer, type Stage } from '@lostgame/engine/render';
import { createMenuPad, createScreenStack, createUi, element, type ScreenStack, type Ui } from '@lostgame/ui';
import { type Assets, loadAssets } from './assets';
import { type Action, createControls } from './controls';
import { LEVELS } from './levels';
import { createHarbourWorld } from './rules/harbour';
import { Tug } from './rules/tug';
import { openSave, type Save } from './save';
import type { Effect, Sounds, Track } from './sounds';
import { type Easel, present } from './view/present';

/** A harbour on screen. `edited` is true once the debug tools have changed it. */
export interface Run {
  readonly world: World;
  readonly debug?: { readonly edited: boolean };
}

/** What every screen is given. */
export interface Game {
  readonly ui: Ui;
  readonly screens: ScreenStack;
  readonly scenes: Scenes;
  readonly input: Input<Action>;
  readonly audio: Sounds;
  readonly save: Save;
  /** In playing order. */
  readonly levels: readonly Assets[];
  /** Replaces the harbour on screen. `pilot` gives its input, and `decorate` adds to its view. */
  launch(level: number, pilot: WorldSceneParts['input'], decorate: (easel: Easel) => void): Run;
}

/** Loads everything and starts the loop. `onError` hears what is thrown in a frame. */
export async function createGame(onError: (error: unknown) => void): Promise<Game> {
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
  const menuPad = createMenuPad(ui);
  input.setEnabled(false);
  input.onControl((event) => (input.enabled && event.down) || menuPad(event));
  input.onDevice(ui.refresh);
  loop.onFrame(input.poll);

  const save = openSave();
  const setVolumes = (): void => {
    for (const bus of ['music', 'effects'] as const) audio.setVolume(bus, save.data[bus]);
  };
  save.onChange(setVolumes);
  setVolumes();

  const launch: Game['launch'] = (level, pilot, decorate) => {
    const create = ({ harbour }: Assets): World => createHarbourWorld(harbour);
    const show = (view: View, assets: Assets): Stage => {
      const easel = present(renderer, view, assets);
      decorate(easel);
      return easel.stage;
    };
    const load = async (): Promise<Assets> => {
      levels[level] = await loadAssets(LEVELS[level]);
      return levels[level];
    };
    const assets = levels[level];
    const world = create(assets);
    const view = createView(world);
    const stage = show(view, assets);
    scenes.clear();
    scenes.push(() => worldScene({ world, view, input: pilot }));
    return {
      world,
      debug: tools?.watch({ world, view, stage, reload: { assets, load, create, present: show, keep: [Tug] } }),
    };
  };

  loop.start();
  return { ui, screens: createScreenStack(ui), scenes, input, audio, save, levels, launch };
}

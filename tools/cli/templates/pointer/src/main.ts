// Joins the parts: it loads the files, runs the loop, and moves between levels and menus.
import '@lostgame/ui/style.css';
import './menus.css';
import './style.css';
import type { PlayerInput } from '@lostgame/engine';
import { createLoop, createSession, type Session, type SessionOptions } from '@lostgame/engine/app';
import { createRenderer } from '@lostgame/engine/render';
import { type ButtonOptions, createScreenStack, createUi, element, fadeIn, menu, toggle } from '@lostgame/ui';
import { bestOf, bestRunOf, recordRun, save, starsFor } from './bests';
import { input, toolbar } from './controls';
import { LEVELS, type Level, TITLE_SCENE } from './levels';
import { createGame } from './rules/game';
import { isWon } from './rules/lamp';
import { movesOf } from './rules/moves';
import { audio, playSounds } from './sounds';
import { type Assets, loadGameAssets } from './view/assets';
import { presentLevel, SCREEN } from './view/scene';

const picture = element('div', 'picture');
const root = element('div', 'menus');
document.body.append(picture, root);
const ui = createUi({ root, sound: audio.play });
const screens = createScreenStack(ui);

function showMenu(heading: string, lines: string[], ...choices: (ButtonOptions | HTMLElement)[]): void {
  input.setEnabled(false);
  void screens.go(() => menu(ui, { heading, lines, choices }), { entrance: fadeIn() });
}

function showError(error: unknown): void {
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  showMenu('That went wrong', [cause], { label: 'Try again', onPress: () => location.reload() });
}

function soundSwitch(): HTMLElement {
  return toggle(ui, {
    label: 'Sound',
    get: () => !save.data.muted,
    set(on): void {
      save.update((data) => ({ ...data, muted: !on }));
      audio.setVolume('master', on ? 1 : 0);
    },
  });
}

async function start(): Promise<void> {
  const [assets, renderer] = await Promise.all([loadGameAssets(), createRenderer(picture, SCREEN)]);
  let session: Session<Assets, PlayerInput>;
  let level: Level;
  const loop = createLoop(
    { tick: () => session.tick(), draw: (alpha, seconds) => session.draw(alpha, seconds) },
    { onError: showError },
  );
  // The import is dynamic, so that the tools stay out of the built game.
  const tools = import.meta.env.DEV ? (await import('@lostgame/engine/debug')).createDebugTools(loop) : undefined;

  function enter(next: Level, options: Partial<SessionOptions<Assets, PlayerInput>> = {}): void {
    session?.dispose();
    level = next;
    session = createSession({
      assets,
      create: () => createGame(next),
      present(view, files) {
        playSounds(view);
        return presentLevel(view, renderer, files, next);
      },
      ...options,
    });
    session.debug(tools, { load: loadGameAssets });
  }

  function resume(): void {
    void screens.go(() => ({ name: 'play', element: element('div', {}, toolbar) }));
    session.paused = false;
  }

  /** With a `replay`, the player only watches, and can still move the camera. */
  function play(next: Level, replay?: readonly PlayerInput[]): void {
    enter(next, { input, replay, until: isWon, onEnd: showResult });
    resume();
  }

  const toTitle: ButtonOptions = { label: 'Levels', onPress: showTitle };

  function showResult(): void {
    const { world } = session;
    const isBest = isWon(world) && !session.edited && recordRun(level, world, session.inputs());
    const [moves, next, best] = [movesOf(world), LEVELS[LEVELS.indexOf(level) + 1], bestRunOf(level)];
    showMenu(
      starsFor(level, isWon(world) ? moves : undefined),
      [`Moves ${moves} · Par ${level.par} · ${isBest ? 'A new best!' : `Best ${bestOf(level) ?? 'none'}`}`],
      next ? { label: 'Next level', onPress: () => play(next) } : toTitle,
      { label: 'Play again', onPress: () => play(level) },
      ...(best ? [{ label: 'Watch your best', onPress: () => play(level, best) }] : []),
      ...(next ? [toTitle] : []),
    );
  }

  function pause(): void {
    session.paused = true;
    showMenu('Paused', [], { label: 'Resume', onPress: resume, isBack: true }, toTitle, soundSwitch());
  }

  function showTitle(): void {
    enter(TITLE_SCENE);
    const choices = LEVELS.map((each) => ({
      label: `${each.name} ${starsFor(each, bestOf(each))}`,
      isDefault: each === LEVELS.find((other) => bestOf(other) === undefined),
      onPress: () => play(each),
    }));
    showMenu(document.title, ['Raise the lamp, and bring the boat home'], ...choices, soundSwitch());
  }

  input.onPress('pause', pause);
  input.onPress('restart', () => play(level));
  audio.setVolume('master', save.data.muted ? 0 : 1);
  showTitle();
  loop.start();
}

start().catch(showError);

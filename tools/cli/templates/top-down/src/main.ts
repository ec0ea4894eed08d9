// Joins the parts: it loads the files, runs the loop, and moves between rooms, talks and menus.
import '@fontsource/tiny5';
import '@lostgame/ui/style.css';
import './menus.css';
import './style.css';
import { hasLeftRoom, type Journey, type PlayerInput, parseJourney, updateJourney, type View } from '@lostgame/engine';
import { createLoop, createSession, openSaveFile, type Session } from '@lostgame/engine/app';
import { createRenderer, type Stage } from '@lostgame/engine/render';
import {
  type ButtonOptions,
  createMenuPad,
  createScreenStack,
  createUi,
  element,
  flyIn,
  menu,
  openSpeech,
  toggle,
} from '@lostgame/ui';
import { type Assets, loadGameAssets, roomOf } from './assets';
import { input, touch } from './controls';
import { createGame, newGame } from './rules/game';
import { Hero, type Quest, Talked } from './rules/state';
import { audio, playSounds } from './sounds';
import { GOALS, KEEPER, SPEECHES } from './story';
import { presentRoom, SCREEN } from './view';

const picture = element('div', 'picture');
const root = element('div', 'menus');
const goal = element('div', { class: 'hud', role: 'status' });
const portrait = element('img', { src: 'art/keeper.png', alt: '' });
document.body.append(picture, root);
const ui = createUi({ root, sound: audio.play });
const screens = createScreenStack(ui);
const save = openSaveFile<{ journey?: Journey; muted: boolean }>({
  key: document.title,
  version: 1,
  initial: { muted: false },
  parse(data) {
    const { journey, muted } = Object(data);
    return { journey: journey && parseJourney(journey), muted: muted === true };
  },
});
let session: Session<Assets, PlayerInput> | undefined;

function store(journey: Journey): boolean {
  return save.update((data) => ({ ...data, journey }));
}

function setPaused(paused: boolean): void {
  // The world stands still, and the scenery goes on moving.
  if (session) session.paused = paused;
}

function showMenu(heading: string, lines: string[], ...choices: (ButtonOptions | HTMLElement)[]): void {
  setPaused(true);
  void screens.go(() => menu(ui, { heading, lines, choices }), { entrance: flyIn(400) });
}

function play(): void {
  void screens.go(() => ({ name: 'play', element: element('div', {}, goal, touch) }));
  setPaused(false);
}

function showError(error: unknown): void {
  console.error(error);
  input.setEnabled(false);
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
  let assets = await loadGameAssets();
  const renderer = await createRenderer(picture, SCREEN);
  const loop = createLoop(
    { tick: () => session?.tick(), draw: (alpha, seconds) => session?.draw(alpha, seconds) },
    { onError: showError },
  );
  // The import is dynamic, so that the tools stay out of the built game.
  const tools = import.meta.env.DEV ? (await import('@lostgame/engine/debug')).createDebugTools(loop) : undefined;
  let journey: Journey;

  function startAfresh(): void {
    enter(newGame());
    play();
  }

  const restart: ButtonOptions = {
    label: 'New game',
    onPress: () =>
      showMenu(
        'Start again?',
        ['Your saved game will be lost'],
        { label: 'No, play on', onPress: play, isBack: true },
        { label: 'Start again', onPress: startAfresh },
      ),
  };

  /** The game as it is in this tick. */
  const now = (): Journey => (session ? updateJourney(journey, session.world) : journey);

  function talk({ quest }: { quest: Quest }): void {
    const ending = (): void =>
      showMenu('The beacon is lit!', ['Thank you for playing'], { label: 'Stay a while', onPress: play }, restart);
    setPaused(true);
    store(now());
    openSpeech(ui, {
      speaker: KEEPER,
      portrait,
      lines: SPEECHES[quest],
      onLetter: (letter) => /[aeiou]/.test(letter) && audio.play('voice'),
      onEnd: quest === 'carrying' ? ending : () => setPaused(false),
    });
  }

  function present(view: View, files: Assets): Stage {
    const room = roomOf(files, journey.room);
    view.on(Talked, talk);
    view.system('draw', function showGoal(): void {
      const text = GOALS[view.world.get(view.world.first(Hero), Hero).quest as Quest];
      if (goal.textContent !== text) goal.textContent = text;
    });
    playSounds(view, room.music);
    return presentRoom(view, renderer, files, room);
  }

  async function load(): Promise<Assets> {
    assets = await loadGameAssets();
    return assets;
  }

  function enter(next: Journey): void {
    session?.dispose();
    journey = next;
    session = createSession({
      assets,
      create: (files) => createGame(next, roomOf(files, next.room).map),
      present,
      input,
      until: hasLeftRoom,
      onEnd(): void {
        enter(now());
        store(journey);
      },
    });
    session.debug(tools, { load, keep: [Hero] });
  }

  function pause(): void {
    const note = store(now()) ? 'Your game is saved' : 'Your game cannot be saved here';
    showMenu('Paused', [note], { label: 'Resume', onPress: play, isBack: true }, soundSwitch(), restart);
  }

  function showTitle(): void {
    const saved = save.data.journey;
    const help = 'Arrows to walk, Space to talk and swing';
    const begin = { label: 'Start', onPress: play };
    try {
      enter(saved ?? newGame());
      showMenu(document.title, [help], ...(saved ? [{ label: 'Continue', onPress: play }, restart] : [begin]));
    } catch (error) {
      // The save may name a room, an entrance or a component that the game has lost since.
      if (!saved) throw error;
      enter(newGame());
      showMenu(document.title, [`Your saved game cannot go on. ${(error as Error).message}`], begin);
    }
  }

  input.onControl(createMenuPad(ui));
  input.onPress('pause', pause);
  // A tab that is closed or reloaded is hidden first.
  document.addEventListener('visibilitychange', () => document.hidden && session?.paused === false && pause());
  audio.setVolume('master', save.data.muted ? 0 : 1);
  showTitle();
  loop.onFrame(input.poll);
  loop.start();
}

start().catch(showError);

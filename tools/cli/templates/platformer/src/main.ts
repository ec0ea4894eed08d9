// Joins the parts: it loads the files, runs the loop, and moves between play and the menus.
import '@fontsource/tiny5';
import '@lostgame/ui/style.css';
import './menus.css';
import './style.css';
import { TICKS_PER_SECOND, type View } from '@lostgame/engine';
import { createLoop, createSession, type Session } from '@lostgame/engine/app';
import { createRenderer, type Stage } from '@lostgame/engine/render';
import { type ButtonOptions, createScreenStack, createUi, element, flyIn, menu, touchControls } from '@lostgame/ui';
import { createControls } from './controls';
import { createGame, Score, Won } from './rules';
import { type Assets, loadAssets, presentGame } from './view';

/** The view, in tiles. */
const [COLUMNS, ROWS] = [26.625, 15];

const picture = element('div', 'picture');
const root = element('div', 'menus');
document.body.append(picture, root);
const ui = createUi({ root });
const screens = createScreenStack(ui);
const input = createControls(ui);
const touch = touchControls(input, {
  directions: { left: 'left', right: 'right' },
  buttons: { jump: 'Jump' },
  pause: 'pause',
});
const hud = element('div', { class: 'hud', role: 'status' });
let session: Session<Assets> | undefined;

function showMenu(heading: string, lines: readonly string[], ...choices: ButtonOptions[]): void {
  // Behind a menu the world stands still, and the scenery goes on moving.
  if (session) session.paused = true;
  void screens.go(() => menu(ui, { heading, lines, choices }), { entrance: flyIn(400) });
}

function play(): void {
  void screens.go(() => ({ name: 'play', element: element('div', {}, hud, touch) }));
  if (session) session.paused = false;
}

function showError(error: unknown): void {
  console.error(error);
  input.setEnabled(false);
  const cause = error instanceof Error ? error.message : String(error);
  showMenu('That went wrong', [cause], { label: 'Try again', onPress: () => location.reload() });
}

async function start(): Promise<void> {
  let assets = await loadAssets();
  const tile = assets.level.map.tileHeight;
  const renderer = await createRenderer(picture, { width: Math.round(COLUMNS * tile), height: ROWS * tile });
  const loop = createLoop(
    { tick: () => session?.tick(), draw: (alpha, seconds) => session?.draw(alpha, seconds) },
    { onError: showError },
  );
  // The import is dynamic, so that the tools stay out of the built game.
  const tools = import.meta.env.DEV ? (await import('@lostgame/engine/debug')).createDebugTools(loop) : undefined;
  const again = (label: string): ButtonOptions => ({
    label,
    onPress(): void {
      newRun();
      play();
    },
  });

  function present(view: View, files: Assets): Stage {
    const coins = (): string => `Coins: ${view.world.resource(Score).coins}`;
    view.system('draw', function score(): void {
      if (hud.textContent !== coins()) hud.textContent = coins();
    });
    view.on(Won, () => {
      const time = `Time: ${(view.world.time / TICKS_PER_SECOND).toFixed(1)} s`;
      showMenu('You made it!', [coins(), time], again('Play again'));
    });
    return presentGame(view, renderer, files);
  }

  async function load(): Promise<Assets> {
    assets = await loadAssets();
    return assets;
  }

  function newRun(): void {
    session?.dispose();
    session = createSession({ assets, create: ({ level }) => createGame(level), present, input });
    session.debug(tools, { load });
  }

  input.onPress('pause', () =>
    showMenu('Paused', [], { label: 'Resume', onPress: play, isBack: true }, again('Restart')),
  );
  newRun();
  const notes = import.meta.env.DEV ? assets.level.notes : [];
  showMenu(document.title, ['Arrows to run, Space to jump', ...notes], { label: 'Start', onPress: play });
  loop.onFrame(input.poll);
  loop.start();
}

start().catch(showError);

// Joins the parts: it loads the files, runs the loop, and moves between play and the menus.
import '@fontsource/tiny5';
import '@lostgame/ui/style.css';
import './style.css';
import { createView, TICKS_PER_SECOND, type View, type World } from '@lostgame/engine';
import { createLoop } from '@lostgame/engine/app';
import { createRenderer, type Stage } from '@lostgame/engine/render';
import { createScreenStack, createUi, element, flyIn } from '@lostgame/ui';
import { createControls, touchControls } from './controls';
import { type Choice, menu } from './menus';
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
const touch = touchControls(input);
const hud = element('div', { class: 'hud', role: 'status' });

function showMenu(heading: string, lines: readonly string[], ...choices: Choice[]): void {
  input.setEnabled(false);
  void screens.go(() => menu(ui, heading, lines, choices), { entrance: flyIn(400) });
}

function play(): void {
  void screens.go(() => ({ name: 'play', element: element('div', {}, hud, touch) }));
  input.setEnabled(true);
}

function showError(error: unknown): void {
  console.error(error);
  const cause = error instanceof Error ? error.message : String(error);
  showMenu('That went wrong', [cause], { label: 'Try again', onPress: () => location.reload() });
}

async function start(): Promise<void> {
  let assets = await loadAssets();
  const tile = assets.level.map.tileHeight;
  const renderer = await createRenderer(picture, { width: Math.round(COLUMNS * tile), height: ROWS * tile });
  let run: { world: World; view: View } | undefined;
  const loop = createLoop(
    {
      // Behind a menu the world stands still, and the scenery goes on moving.
      tick: () => input.enabled && run?.world.step(input.sample()),
      draw: (alpha, seconds) => run?.view.frame(input.enabled ? alpha : 1, seconds),
    },
    { onError: showError },
  );
  // The import is dynamic, so that the tools stay out of the built game.
  const tools = import.meta.env.DEV ? (await import('@lostgame/engine/debug')).createDebugTools(loop) : undefined;
  const create = ({ level }: Assets): World => createGame(level);
  const again = (label: string): Choice => ({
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
    run?.view.dispose();
    const world = create(assets);
    run = { world, view: createView(world) };
    const stage = present(run.view, assets);
    tools?.watch({ ...run, stage, reload: { assets, load, create, present } });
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

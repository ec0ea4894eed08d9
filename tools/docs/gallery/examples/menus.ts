// `@lostgame/ui` lays real buttons over the game, with focus, transitions and keys.
// Click, or use the arrows and Enter.
import { createWorld, Position, Sprite } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { button, createScreenStack, createUi, element, fadeIn, type Screen, shatter, slider } from '@lostgame/ui';
import '@lostgame/ui/style.css';

const [map, fox] = await Promise.all([loadTiledMap('meadow.tmx'), loadSheet('hero.json')]);
const world = createWorld();
const hero = world.spawn(Position({ y: 148 }), Sprite({ animation: 'run' }));
world.system('move', () => (world.get(hero, Position).x = (40 + world.time) % 330));
const { loop } = await startGame({ world, map, sheets: [fox], width: 320, height: 180 });

const root = element('div', { style: 'position: fixed; inset: 0; --ui-ground: #1b1d3680' });
const ui = createUi({ root: document.body.appendChild(root) });
const screens = createScreenStack(ui);
const style = 'display: grid; grid-template-columns: 320px; place-content: center; gap: 12px';

function title(): Screen {
  const speed = slider(ui, { label: 'Speed', max: 3, get: () => loop.timeScale, set: (to) => (loop.timeScale = to) });
  const onPress = (): Promise<void> => screens.go(playing, { exit: shatter(), entrance: fadeIn() });
  const play = button(ui, { label: 'Play', onPress });
  return { name: 'title', element: element('div', { style }, speed, play) };
}

function playing(): Screen {
  const onPress = (): Promise<void> => screens.go(title, { entrance: fadeIn() });
  return { name: 'playing', element: element('div', { style }, button(ui, { label: 'Back', isBack: true, onPress })) };
}

screens.go(title);

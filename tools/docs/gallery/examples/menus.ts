// `@lostgame/ui` lays real buttons over the game, with focus, transitions and dialogue.
// Click, or use the arrows and Enter.
import { createWorld, Position, Sprite } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { createScreenStack, createUi, element, fadeIn, menu, openSpeech, type Screen, slider } from '@lostgame/ui';
import '@lostgame/ui/style.css';

const [map, fox] = await Promise.all([loadTiledMap('meadow.tmx'), loadSheet('hero.json')]);
const world = createWorld();
const hero = world.spawn(Position({ y: 148 }), Sprite({ animation: 'run' }));
world.system('move', () => (world.get(hero, Position).x = (40 + world.time) % 330));
const { loop } = await startGame({ world, map, sheets: [fox], width: 320, height: 180 });

const root = element('div', { style: 'position: fixed; inset: 0; --ui-ground: #1b1d3680' });
const ui = createUi({ root: document.body.appendChild(root) });
const screens = createScreenStack(ui);

function title(): Screen {
  const speed = slider(ui, { label: 'Speed', max: 3, get: () => loop.timeScale, set: (to) => (loop.timeScale = to) });
  speed.style.width = '320px';
  return menu(ui, { heading: 'Foxglove', choices: [speed, { label: 'Talk', onPress: talk }] });
}

async function talk(): Promise<void> {
  await screens.go(() => ({ name: 'talk', element: element('div') }));
  const lines = ['No time to stop.', 'Well, perhaps for one more line.'];
  openSpeech(ui, { speaker: 'Fox', lines, onEnd: () => screens.go(title, { entrance: fadeIn() }) });
}

screens.go(title);

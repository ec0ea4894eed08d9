// `loadAssets` waits for several files, reports progress and keeps each result's type.
// Restart loads them again.
import { createWorld, loadAssets, Position, Sprite } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet, withImages } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const bar = document.body.appendChild(document.createElement('progress'));
bar.style.cssText = 'position: fixed; z-index: 1; left: 25%; top: 40%; width: 50%; accent-color: #f2b233';

const { meadow, fox, things } = await loadAssets(
  {
    meadow: loadTiledMap('meadow.tmx').then(withImages),
    fox: loadSheet('hero.json'),
    things: loadSheet('things.json'),
    // Any promise can be an entry. This one stands for a large file, so that the bar can be seen.
    slow: new Promise((resolve) => setTimeout(resolve, 800)),
  },
  { onProgress: ({ share }) => (bar.value = share) },
);
bar.remove();

const world = createWorld();
world.spawn(Position({ x: 130, y: 148 }), Sprite({ animation: 'idle' }));
world.spawn(Position({ x: 190, y: 136 }), Sprite({ animation: 'flag' }));

await startGame({ world, ...meadow, sheets: [fox, things], hud: () => 'Loaded', width: 320, height: 180 });

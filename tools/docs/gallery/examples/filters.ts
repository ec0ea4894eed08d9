// Any pixi.js filter works on a stage or a layer. In your own game, first install `pixi-filters`.
// Space turns the old screen off and on.
import { createWorld, defineActions, Position, Sprite } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { setFilters } from '@lostgame/engine/pixi';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';
import { CRTFilter, OutlineFilter } from 'pixi-filters';

const [map, fox] = await Promise.all([loadTiledMap('meadow.tmx'), loadSheet('hero.json')]);

const controls = defineActions(['jump']);
const world = createWorld();
world.spawn(Position({ x: 160, y: 122 }), Sprite({ animation: 'run', scale: 3 }));
const { view, stage, layer, input } = await startGame({ world, map, controls, sheets: [fox], width: 320, height: 180 });

const crt = new CRTFilter({ lineContrast: 0.4, vignetting: 0.35, noise: 0.15 });
setFilters(stage, [crt]);
setFilters(layer, [new OutlineFilter({ color: 0xffffff, thickness: 2 })]);

input.onPress('jump', () => (crt.enabled = !crt.enabled));
view.system('present', () => (crt.time += 10 * view.seconds));

// Each tag of an Aseprite sheet is an animation, which a `Sprite` plays by name.
// Space plays the next animation.
import { createWorld, defineActions, Position, Sprite } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, fox] = await Promise.all([loadTiledMap('meadow.tmx'), loadSheet('hero.json')]);
const NAMES = ['run', 'idle', 'jump', 'fall'];

const controls = defineActions(['jump']);
const world = createWorld();
world.spawn(Position({ x: 70, y: 136 }), Sprite({ animation: 'idle', scale: 2, alpha: 0.5 }));
world.spawn(Position({ x: 250, y: 136 }), Sprite({ animation: 'idle', scale: 2, flipX: true, tint: 0x80c0ff }));
const hero = world.spawn(Position({ x: 160, y: 112 }), Sprite({ animation: 'run', scale: 4 }));
const sprite = world.get(hero, Sprite);

world.system('think', () => {
  if (!world.input(controls).pressed('jump')) return;
  sprite.animation = NAMES[(NAMES.indexOf(sprite.animation) + 1) % NAMES.length];
  sprite.startTick = world.time; // Plays it from its first frame.
});

await startGame({ world, map, controls, sheets: [fox], hud: () => sprite.animation, width: 320, height: 180 });

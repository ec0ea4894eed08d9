// The game reads named actions. Bindings say which keys and pad controls press them.
// The arrows, or a pad's d-pad or left stick, fly the star. Space, or the south button, swells it.
import { approach, clamp, createWorld, defineActions, Position, Sprite } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { PAD } from '@lostgame/engine/input';
import { loadAtlas } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('meadow.tmx'), loadAtlas('props.json')]);

const controls = defineActions(['left', 'right', 'up', 'down', 'swell']);
const bindings = {
  keyboard: { left: ['ArrowLeft'], right: ['ArrowRight'], up: ['ArrowUp'], down: ['ArrowDown'], swell: ['Space'] },
  pad: {
    left: [PAD.left, PAD.stickLeft],
    right: [PAD.right, PAD.stickRight],
    up: [PAD.up, PAD.stickUp],
    down: [PAD.down, PAD.stickDown],
    swell: [PAD.south],
  },
};

const world = createWorld();
const star = world.spawn(Position({ x: 130, y: 90 }), Sprite({ animation: 'star' }));
world.system('think', () => {
  const [input, at, sprite] = [world.input(controls), world.get(star, Position), world.get(star, Sprite)];
  at.x = clamp(at.x + 2 * input.axis('left', 'right'), 0, 320);
  at.y = clamp(at.y + 2 * input.axis('up', 'down'), 0, 160);
  sprite.scale = input.pressed('swell') ? 5 : approach(sprite.scale, 2, 0.15);
  sprite.rotation += 0.03;
});

const hud = (): string => `Held: ${controls.names.filter((name) => world.input(controls).held(name)).join(' ')}`;
await startGame({ world, map, controls, bindings, hud, sheets: [props], width: 320, height: 180 });

// The mouse or a finger reaches each tick as a point in the world.
// Move the pointer to lead the stars. Hold a click to spread them.
import { cos, createWorld, defineActions, defineComponent, lerp, Position, Sprite, sin } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('meadow.tmx'), loadAtlas('props.json')]);

const controls = defineActions(['click'], { pointer: true });
const Orbit = defineComponent('Orbit', { phase: 0, pull: 0.1 });
const world = createWorld();
for (let index = 0; index < 12; index++) {
  const orbit = Orbit({ phase: (index * Math.PI) / 6, pull: 0.2 - index * 0.014 });
  world.spawn(Position({ x: 160, y: 80 }), Sprite({ animation: 'star' }), orbit);
}

world.system('think', () => {
  const input = world.input(controls);
  const centre = input.pointer() ?? { x: 160, y: 80 }; // There is none until the mouse comes, or a finger is down.
  const radius = input.held('click') ? 70 : 32;
  world.each([Position, Orbit], (at, { phase, pull }) => {
    at.x = lerp(at.x, centre.x + radius * cos(phase + world.time / 30), pull);
    at.y = lerp(at.y, centre.y + radius * sin(phase + world.time / 30), pull);
  });
});

await startGame({ world, map, controls, sheets: [props], width: 320, height: 180 });

// A world needs no page. This one measures jumps as a test would, and only then is anything drawn.
// There is nothing to press.
import {
  Body,
  createTerrain,
  createWorld,
  defineActions,
  Platformer,
  Position,
  parseTextMap,
  platformer,
  Terrain,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';

const map = parseTextMap('#'.repeat(20), { tileSize: 16, tiles: { '#': 'solid' } });
const controls = defineActions(['jump']);

/** The hero's place in each tick of a running jump. This function runs as it is in Node. */
function measureJump(heldTicks: number): { x: number; y: number }[] {
  const world = createWorld({ plugins: [platformer] });
  world.share(Terrain, createTerrain(map));
  const hero = world.spawn(Position({ x: 16, y: -8 }), Body(), Platformer({ move: 1 }));
  world.system('think', () => {
    const input = world.input(controls);
    Object.assign(world.get(hero, Platformer), { jump: input.held('jump'), jumpPressed: input.pressed('jump') });
  });
  return Array.from({ length: 64 }, (_, tick) => {
    world.step(tick >= 8 && tick < 8 + heldTicks ? controls.pack('jump') : 0);
    return { ...world.get(hero, Position) };
  });
}

const HOLDS = [1, 10, 30];
const jumps = HOLDS.map(measureJump);
const heights = jumps.map((jump) => Math.round(-8 - Math.min(...jump.map(({ y }) => y))));

const hud = (): string => HOLDS.map((ticks, index) => `Held for ${ticks}: ${heights[index]} px high`).join('\n');
const { view, stage, layer } = await startGame({ world: createWorld(), map, hud, width: 208, height: 117 });
stage.camera.moveTo(104, -50);
view.system('present', () => {
  jumps.forEach((jump, index) => {
    const colour = [0xe04858, 0xffe27a, 0x62e3d3][index];
    for (const { x, y } of jump.slice(0, view.world.time % 180)) layer.rect(x, y + 5, 2, 2, colour);
  });
});

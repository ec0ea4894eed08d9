// Stars follow a curve at an even speed. Bullets are despawned when they leave the screen.
// Hold Space to shoot.

import {
  Body,
  Bounded,
  Curves,
  createCurve,
  createWorld,
  defineActions,
  Follower,
  followers,
  Position,
  Sensor,
  Sprite,
  sensors,
  Touched,
  velocityToward,
  worldBounds,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas } from '@lostgame/engine/render';

const props = await loadAtlas('props.json');
const SCREEN = { width: 320, height: 180 };
const GUN = { x: 160, y: 166 };
const STAR = 2;
const corners = [40, 280, 280, 40].map((x, index) => ({ x, y: index % 2 ? 110 : 30 }));
const eight = createCurve(corners, { closed: true });

const controls = defineActions(['jump']);
const world = createWorld({ plugins: [followers, worldBounds, sensors] });
world.share(Curves, { eight });
world.spawn(Position(GUN), Sprite({ animation: 'bumper' }));
for (let distance = 0; distance < 300; distance += 30) {
  const follower = Follower({ curve: 'eight', speed: 90, distance, turns: true });
  world.spawn(follower, Body({ gravity: 0, layer: STAR }), Sprite({ animation: 'star' }));
}

world.system('think', () => {
  if (!world.input(controls).held('jump') || world.time % 8 !== 0) return;
  const velocity = velocityToward(GUN, { x: world.random.range(60, 260), y: 0 }, 240);
  const body = Body({ gravity: 0, layer: 0, ...velocity });
  const bounds = Bounded({ ...SCREEN, edge: 'despawn' });
  world.spawn(Position(GUN), body, bounds, Sensor({ width: 6, height: 6, mask: STAR }), Sprite({ animation: 'gem' }));
});
world.on(Touched, ({ sensor, other }) => {
  world.despawn(sensor);
  world.get(other, Follower).speed *= -1;
});

const { view, layer } = await startGame({ world, controls, sheets: [props], ...SCREEN });
view.system('present', () => {
  for (let distance = 0; distance < eight.length; distance += 6) {
    const { x, y } = eight.at(distance);
    layer.rect(x, y, 1, 1, 0x8f9bd8);
  }
});

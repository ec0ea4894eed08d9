// Bodies follow the pointer on a spring, and are drawn as the shapes that collide.
// Drag a shape, and let go to fling it. Drag the background to pan.
import {
  compoundShape,
  createWorld,
  Draggable,
  Dragged,
  defineActions,
  dragging,
  Platform,
  Position,
  polygonShape,
  RigidBody,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { drawRigidBodies } from '@lostgame/engine/pixi';
import { dragAndZoom } from '@lostgame/engine/render';

const controls = defineActions(['click'], { pointer: true });
const world = createWorld({ plugins: [dragging(controls, 'click')] });
world.spawn(Position({ x: 320, y: 340 }), Platform({ width: 4000, height: 40 }));

const hammer = compoundShape([
  { width: 110, height: 12 },
  { width: 26, height: 50, x: 68 },
]);
const wedge = polygonShape([
  [0, 0],
  [90, 0],
  [90, -60],
]);
world.spawn(Position({ x: 150, y: 240 }), RigidBody(hammer), Draggable());
world.spawn(Position({ x: 300, y: 150 }), RigidBody({ width: 80, height: 80 }), Draggable({ steady: true }));
world.spawn(Position({ x: 440, y: 240 }), RigidBody(wedge), Draggable());
world.spawn(Position({ x: 540, y: 200 }), RigidBody({ shape: 'circle', radius: 28, restitution: 0.6 }), Draggable());

const { view, stage, layer } = await startGame({ world, controls, smooth: true });
layer.visible = false; // Hides the plain boxes of things with no sprite.
const shapes = stage.layer();
view.system('present', () => shapes.rect(-1680, 320, 4000, 40, 0x8a93d4));
drawRigidBodies(view, shapes, (entity) => ({ fill: world.has(entity, Dragged) ? 0xffe682 : 0xe8702f }));
dragAndZoom(stage);

// Circles, arcs and polygons, drawn afresh in each frame. A `smooth` renderer gives them soft edges.
// There is nothing to press.
import { createWorld } from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { drawArc, drawCircle, drawPolygon } from '@lostgame/engine/pixi';

const world = createWorld();
const { view, layer } = await startGame({ world, smooth: true });

view.system('present', () => {
  const seconds = world.time / 60;
  [0xe04858, 0xffe27a, 0x62e3d3].forEach((stroke, ring) => {
    const from = seconds * (1 + ring / 2);
    drawArc(layer, 120, 180, 80 - ring * 20, from, from + 4, { stroke, thickness: 12 });
  });

  const corners = Array.from({ length: 14 }, (_, index) => {
    const [angle, radius] = [(index * Math.PI) / 7 - seconds / 2, index % 2 ? 45 + 15 * Math.sin(seconds * 3) : 85];
    return { x: 320 + radius * Math.cos(angle), y: 180 + radius * Math.sin(angle) };
  });
  drawPolygon(layer, corners, { fill: 0x8558cc, stroke: 0xe0ccff, thickness: 3 });

  drawCircle(layer, 520, 180, 80, { fill: 0x2b2f5a, stroke: 0x3f88d0, thickness: 4 });
  drawArc(layer, 520, 180, 70, -Math.PI / 2, ((seconds * 2) % (2 * Math.PI)) - Math.PI / 2, { fill: 0x3f88d0 });
});

import { Terrain, type WorldReader } from '@lostgame/engine';

/** Whether a point is in the edge of space: its tiles, or anywhere beyond the map. */
export function isOverEdge(world: WorldReader, x: number, y: number): boolean {
  const terrain = world.resource(Terrain);
  const outside = x < terrain.left || x >= terrain.right || y < terrain.top || y >= terrain.bottom;
  return outside || terrain.kindAt(x, y) === 'edge';
}

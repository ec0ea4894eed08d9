import { Terrain, type WorldReader } from '@lostgame/engine';

/** Whether a point is in the edge of space: its tiles, or beside or below the map. The open sky above it is not. */
export function isOverEdge(world: WorldReader, x: number, y: number): boolean {
  const terrain = world.resource(Terrain);
  const outside = x < terrain.left || x >= terrain.right || y >= terrain.bottom;
  return outside || terrain.kindAt(x, y) === 'edge';
}

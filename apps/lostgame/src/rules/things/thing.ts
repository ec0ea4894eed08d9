import type { MapObject, Plugin, Spawner } from '@lostgame/engine';
import { TILE } from '../tuning';

/** A feature's share of the simulation: its rules, and the kinds of thing that a level may place. */
export interface Feature {
  readonly rules?: Plugin;
  readonly things?: readonly Spawner[];
}

/** The y of the bottom of the cell that a thing is placed in. */
export function floorOf(object: MapObject): number {
  return object.y + TILE / 2;
}

/** The centre of a box of this height standing in the thing's cell. */
export function standingAt(object: MapObject, height: number): { x: number; y: number } {
  return { x: object.x, y: floorOf(object) - height / 2 };
}

/** The x of the middle of something that starts in the thing's cell and is `tiles` wide. */
export function middleOf(object: MapObject, tiles: number): number {
  return object.x + ((tiles - 1) * TILE) / 2;
}

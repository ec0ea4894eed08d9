// Moss lines a floor, a roof or a wall, and stops a ball dead. The hero walks through it.
import { Cushion, defineComponent, Position } from '@lostgame/engine';
import { choice, whole } from '../level/properties';
import { TILE } from '../tuning';
import { defineThing } from './thing';

/** Pixels by which it stands off the rock. */
export const MOSS_DEPTH = 4;
/** The way from an open cell to the rock that the moss grows on. */
export const MOSS_SIDES = { floor: [0, 1], roof: [0, -1], left: [-1, 0], right: [1, 0] } as const;

type Side = keyof typeof MOSS_SIDES;

/** `length` is in cells. */
export const Moss = defineComponent<{ side: Side; length: number }>('Moss', { side: 'floor', length: 1 });

export const moss = defineThing({
  kind: 'moss',
  icon: 'moss/0',
  keepClear: 'all',
  /** It runs right or down from its cell, which is an open one. */
  properties: { side: choice<Side>('floor', ['floor', 'roof', 'left', 'right']), length: whole(3, 1, 64) },
  spans: ({ side }) => (side === 'left' || side === 'right' ? { down: 'length' } : { right: 'length' }),
  spawn(world, at, { side, length }) {
    const [toX, toY] = MOSS_SIDES[side];
    const [along, out] = [((length - 1) * TILE) / 2, (TILE - MOSS_DEPTH) / 2];
    const [width, height] = toX === 0 ? [length * TILE, MOSS_DEPTH] : [MOSS_DEPTH, length * TILE];
    world.spawn(
      Position(toX === 0 ? { x: at.x + along, y: at.y + toY * out } : { x: at.x + toX * out, y: at.y + along }),
      Cushion({ width, height, absorbs: true }),
      Moss({ side, length }),
    );
  },
});

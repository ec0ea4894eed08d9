import { centreOfObject, defineComponent, defineSpawner, Position } from '@lostgame/engine';

/** A light ashore, which shows after sunset. A lighthouse's `sweeps`. */
export const Lamp = defineComponent('Lamp', { sweeps: false });

/** Tiled classes `lamp` and `beacon`, both points. */
export const lampSpawners = ['lamp', 'beacon'].map((kind) =>
  defineSpawner(kind, {}, (world, object) =>
    world.spawn(Position(centreOfObject(object)), Lamp({ sweeps: kind === 'beacon' })),
  ),
);

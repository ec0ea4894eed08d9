// What the game adds to a world. The surface of the sea is at y = 0, so all that is dry has a negative y.
import { defineActions, defineComponent, defineEvent, defineResource } from '@lostgame/engine';

export const Controls = defineActions(['grab', 'turn', 'undo'], { pointer: true });

export const Piece = defineComponent('Piece', { kind: 'crate', isWet: false });
/** `warmth` is the ticks for which it has stood in the ring. It goes on rising once the lamp is lit. */
export const Lamp = defineComponent('Lamp', { warmth: 0 });
export const Ring = defineComponent('Ring');

/** The `world.time` at which each move began. */
export const Moves = defineResource('Moves', () => ({ times: [] as number[] }));

export const Splashed = defineEvent<{ x: number; speed: number }>('Splashed');
export const Turned = defineEvent<undefined>('Turned');
export const Lit = defineEvent<{ x: number; y: number }>('Lit');

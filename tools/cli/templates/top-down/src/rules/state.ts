// Everything that the rules keep, and everything that they announce.
import { defineActions, defineComponent, defineEvent, NO_ENTITY } from '@lostgame/engine';

export const Controls = defineActions(['left', 'right', 'up', 'down', 'act'], { axes: ['moveX', 'moveY'] });

/** Bits of `Body.layer`. The water in tiles.tsx has the `collisionMask` 1, so it stops only `feet`. */
export const LAYERS = { feet: 1, wings: 2, hero: 4, enemy: 8, friend: 16 };

const QUEST = ['new', 'seeking', 'carrying', 'done'] as const;
export type Quest = (typeof QUEST)[number];

/** The quest is hers, because only she goes from room to room. `listener` is whoever is near enough to talk to. */
export const Hero = defineComponent(
  'Hero',
  { hearts: 0, quest: 'new', swingTicks: 0, safeTicks: 0, listener: NO_ENTITY },
  { entities: ['listener'], choices: { quest: QUEST } },
);
/** `kind` is a key of `ENEMIES`. It chases while `alertTicks` is above 0. */
export const Enemy = defineComponent('Enemy', { kind: 'slime', hearts: 0, alertTicks: 0 });
export const Heart = defineComponent('Heart');
export const Ember = defineComponent('Ember');
export const Beacon = defineComponent('Beacon');
export const Glow = defineComponent('Glow', { radius: 64, colour: 0xff7c30 });

interface Place {
  readonly x: number;
  readonly y: number;
}

export const Swung = defineEvent('Swung');
export const Hurt = defineEvent<Place>('Hurt');
export const Healed = defineEvent<Place>('Healed');
export const Fainted = defineEvent('Fainted');
export const Noticed = defineEvent('Noticed');
export const EnemyHit = defineEvent<Place>('EnemyHit');
export const EnemyBeaten = defineEvent<Place>('EnemyBeaten');
export const EmberTaken = defineEvent<Place>('EmberTaken');
export const BeaconLit = defineEvent<Place>('BeaconLit');
/** `quest` is how far it had got before the talk. */
export const Talked = defineEvent<{ quest: Quest }>('Talked');

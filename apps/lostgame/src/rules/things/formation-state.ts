import { defineComponent, defineEvent, type Entity } from '@lostgame/engine';

export interface FormationFields {
  /** Only a `loose` one can be struck. `counted` and `lost` are final; the entity stays, so each is accounted for. */
  state: 'loose' | 'homing' | 'absent' | 'reforming' | 'counted' | 'lost';
  /** Ticks in this state; while loose, ticks spent waiting away from home. */
  ticks: number;
  homeX: number;
  homeY: number;
}

export const Formation = defineComponent<FormationFields>('Formation', {
  state: 'loose',
  ticks: 0,
  homeX: 0,
  homeY: 0,
});

export type Destination = 'star' | 'edge';

interface Happening {
  readonly entity: Entity;
  readonly x: number;
  readonly y: number;
}

export const FormationCounted = defineEvent<
  Happening & {
    readonly into: Destination;
    readonly points: number;
    readonly banks: number;
    /** 1 for a formation alone, and one more for each link. */
    readonly chain: number;
    /** How many are counted now. */
    readonly counted: number;
  }
>('FormationCounted');

export const FormationLost = defineEvent<Happening & { readonly into: Destination; readonly penalty: number }>(
  'FormationLost',
);
export const FormationReformed = defineEvent<Happening>('FormationReformed');

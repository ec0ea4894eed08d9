import { Ball, defineComponent, defineEvent, type Entity, Position, type World } from '@lostgame/engine';

export interface FormationFields {
  /** Only a `loose` one can be struck. `counted` and `lost` are final; the entity stays, so each is accounted for. */
  state: 'loose' | 'homing' | 'absent' | 'reforming' | 'counted' | 'lost';
  /** Ticks in this state; while loose, ticks spent waiting away from home. */
  ticks: number;
  homeX: number;
  homeY: number;
  /** Since it was last knocked: bounces, and formations that passed the blow on to it. */
  banks: number;
  relays: number;
  lastVictim: Entity;
}

export const Formation = defineComponent<FormationFields>(
  'Formation',
  {
    state: 'loose',
    ticks: 0,
    homeX: 0,
    homeY: 0,
    banks: 0,
    relays: 0,
    lastVictim: 0,
  },
  { entities: ['lastVictim'] },
);

export type Destination = 'star' | 'edge';

interface Happening {
  readonly entity: Entity;
  readonly x: number;
  readonly y: number;
}

/** `time` is the world's, since a view hears of it some ticks later. */
export const FormationKnocked = defineEvent<
  Happening & { readonly by: 'shot' | 'nudge' | 'bolt'; readonly time: number }
>('FormationKnocked');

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

export function knock(world: World, entity: Entity, vx: number, vy: number, by: 'shot' | 'nudge' | 'bolt'): void {
  Object.assign(world.get(entity, Ball), { vx, vy });
  Object.assign(world.get(entity, Formation), { ticks: 0, banks: 0, relays: 0, lastVictim: 0 });
  const { x, y } = world.get(entity, Position);
  world.emit(FormationKnocked, { entity, x, y, by, time: world.time });
}

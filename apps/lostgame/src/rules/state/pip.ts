import {
  Ball,
  defineComponent,
  defineEvent,
  type Entity,
  Position,
  type World,
  type WorldReader,
} from '@lostgame/engine';

export interface PipFields {
  /** He touches things only while `held` before the hero and while `loose`. */
  state: 'following' | 'held' | 'loose' | 'returning';
  /** Ticks in this state; while loose, ticks at rest. */
  ticks: number;
}

/** The living crystal who follows the hero, and is her cue ball. */
export const Pip = defineComponent<PipFields>('Pip', { state: 'following', ticks: 0 });

export const PipRecalled = defineEvent<{ readonly x: number; readonly y: number }>('PipRecalled');
export const PipReturned = defineEvent('PipReturned');

/** Every run has exactly one. */
export function pipOf(world: WorldReader): Entity {
  return world.first(Pip);
}

export function setPipState(world: World, state: PipFields['state']): void {
  const pip = pipOf(world);
  Object.assign(world.get(pip, Pip), { state, ticks: 0 });
  Object.assign(world.get(pip, Ball), { vx: 0, vy: 0, ghost: state === 'following' || state === 'returning' });
}

/** Sends him home through the rock, if he is out. */
export function recallPip(world: World): void {
  const pip = pipOf(world);
  if (world.get(pip, Pip).state !== 'loose') return;
  setPipState(world, 'returning');
  const { x, y } = world.get(pip, Position);
  world.emit(PipRecalled, { x, y });
}

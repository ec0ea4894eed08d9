// The state of one attempt at a harbour. It rewinds with everything else, so a wreck can be taken back.
import {
  defineActions,
  defineEvent,
  definePlugin,
  defineResource,
  TICKS_PER_SECOND,
  type World,
} from '@lostgame/engine';

/** What a tick can be told. The four directions give the heading to steer for. */
export const Controls = defineActions(['left', 'right', 'up', 'down', 'hook', 'rewind']);

/** How an attempt can end. */
export type Outcome = 'won' | 'mined' | 'swallowed' | 'late';

/** The attempt. `ticks` is the time on the clock, and `tide` is when it runs out. */
export const Run = defineResource('Run', () => ({ status: 'sailing' as Outcome | 'sailing', ticks: 0, tide: 0 }));

/** The attempt has been won or lost. */
export const Ended = defineEvent<Outcome>('Ended');

/** Ends the attempt. A lost one stands still, so that its past is kept until the player rewinds. */
export function end(world: World, status: Outcome): void {
  const run = world.resource(Run);
  if (run.status !== 'sailing') return;
  run.status = status;
  if (status !== 'won') world.hold(Number.MAX_SAFE_INTEGER);
  world.emit(Ended, status);
}

/** Runs the clock, and time backwards while either player holds rewind. */
export const runClock = definePlugin('runClock', [], (world) => {
  const state = world.resource(Run);
  world.allowRewind({
    ticks: 20 * TICKS_PER_SECOND,
    every: 3,
    when: () => state.status !== 'won' && [0, 1].some((player) => world.input(Controls, player).held('rewind')),
  });
  world.system('begin', function countTicks(): void {
    if (state.status === 'sailing' && ++state.ticks >= state.tide) end(world, 'late');
  });
});

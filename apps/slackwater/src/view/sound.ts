import { clamp, RigidImpact, TICKS_PER_SECOND, type View } from '@lostgame/engine';
import type { Sounds } from '../platform/sounds';
import { Berthed } from '../rules/cargo';
import { Ended, Run } from '../rules/run';
import { LineThrown } from '../rules/tow-line';
import { Tug } from '../rules/tug';

/** The bell climbs a major chord with each load. */
const BELL_RATES = [1, 5 / 4, 3 / 2, 2];

/** Sounds a harbour's events, its engine, and the last ten seconds of the tide. */
export function playSounds(view: View, audio: Sounds): void {
  const { world } = view;
  const panAt = (x: number): number => (x - 320) / 500;
  view.on(RigidImpact, ({ x, speed }) => audio.play('bump', { pan: panAt(x), volume: clamp(speed / 120, 0, 1) }));
  view.on(LineThrown, (result) => audio.play(result));
  view.on(Berthed, ({ x, count }) => audio.play('berthed', { pan: panAt(x), rate: BELL_RATES[(count - 1) % 4] }));
  view.on(Ended, (status) => audio.play(status));

  const engine = audio.play('engine', { volume: 0 });
  const rewind = audio.play('rewind', { volume: 0 });
  let revs = 0;
  let secondsLeft = Infinity;
  view.system('present', function updateLoops(): void {
    const { status, ticks, tide } = world.resource(Run);
    // A paused scene is drawn with frames of no length.
    const running = view.seconds > 0;
    const throttle = Math.max(...world.rows(Tug).map((row) => world.get(world.entityAt(row), Tug).throttle));
    revs += (throttle - revs) * Math.min(1, 5 * view.seconds);
    engine.set({ rate: 0.8 + 0.7 * revs, volume: running && status === 'sailing' ? 0.5 + 0.5 * revs : 0 });
    rewind.set({ volume: running && world.rewinding ? 1 : 0 });
    const left = Math.ceil((tide - ticks) / TICKS_PER_SECOND);
    if (left < secondsLeft && left <= 10) audio.play('tick');
    secondsLeft = left;
  });
  view.onDispose(() => {
    engine.stop();
    rewind.stop();
  });
}

// Timers in the simulation. Each is an entity, so it is stored, restored and rewound with everything else.
import { defineComponent } from '../core/component';
import { type Entity, NO_ENTITY } from '../core/entity';
import { defineEvent, type EventType } from '../core/event';
import { definePlugin } from '../core/plugin';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../core/schedule';
import type { World } from '../core/world';
import type { WorldReader } from '../core/world-reader';
import { checkSeconds } from './timing';

/** An event that a timer or the end of a tween sends. Its value is the entity that it was started for, or `NO_ENTITY`. */
export interface Signal extends EventType<Entity> {
  readonly isSignal: true;
}

const signals = /* @__PURE__ */ new Map<string, Signal>();

/** Defines a signal. State can hold only its name, so the same name gives the same signal. */
export function defineSignal(name: string): Signal {
  const signal = signals.get(name) ?? { ...defineEvent<Entity>(name), isSignal: true };
  signals.set(name, signal);
  return signal;
}

export function nameOf(signal: Signal): string {
  if (!signal?.isSignal) throw new TypeError('A timer or a tween can send only an event made with defineSignal.');
  return signal.eventName;
}

/** `dueAt` is a world time and `period` is in ticks, 0 for once. Both keep their fractions, so that a repeat never drifts. */
const Timer = /* @__PURE__ */ defineComponent(
  'Timer',
  { signal: '', owner: NO_ENTITY, dueAt: 0, period: 0 },
  { plugin: 'timers', entities: ['owner'], owner: 'owner', times: ['dueAt'] },
);

/** Runs the timers that `after` and `every` start, in the `begin` phase. */
export const timers = /* @__PURE__ */ definePlugin('timers', [], (world) => {
  world.system('begin', function runTimers() {
    world.each([Timer], (timer, entity) => {
      const { owner } = timer;
      if (owner !== NO_ENTITY && !world.isAlive(owner)) world.despawn(entity);
      else if (Math.round(timer.dueAt) <= world.time) {
        if (timer.period === 0) world.despawn(entity);
        else timer.dueAt += timer.period;
        world.emit(defineSignal(timer.signal), owner);
      }
    });
  });
});

/** Sends a signal once, a tick from now at the soonest. Despawn the timer that it gives, or `owner`, to stop it. */
export function after(world: World, seconds: number, signal: Signal, owner: Entity = NO_ENTITY): Entity {
  checkSeconds("A timer's wait", seconds);
  const dueAt = world.time + Math.max(1, seconds * TICKS_PER_SECOND);
  return world.spawn(Timer({ signal: nameOf(signal), owner, dueAt }));
}

/** Sends a signal again and again, once a tick at the most. Despawn the timer that it gives, or `owner`, to stop it. */
export function every(world: World, seconds: number, signal: Signal, owner: Entity = NO_ENTITY): Entity {
  const timer = after(world, seconds, signal, owner);
  world.get(timer, Timer).period = Math.max(1, seconds * TICKS_PER_SECOND);
  return timer;
}

/** The time until a timer next sends its signal, or 0 if it is over. */
export function secondsLeft(world: WorldReader, timer: Entity): number {
  if (!world.isAlive(timer)) return 0;
  const { owner, dueAt } = world.get(timer, Timer);
  return owner === NO_ENTITY || world.isAlive(owner) ? (Math.round(dueAt) - world.time) * TICK_SECONDS : 0;
}

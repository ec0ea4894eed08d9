// Tweens in the simulation. Each is an entity with a child for every field that it moves.
import { type Component, defineComponent } from '../core/component';
import { type Entity, NO_ENTITY } from '../core/entity';
import { ChildOf } from '../core/hierarchy';
import { definePlugin } from '../core/plugin';
import { Position } from '../core/position';
import { defineResource } from '../core/resource';
import { TICKS_PER_SECOND } from '../core/schedule';
import type { World } from '../core/world';
import { Platform } from '../physics/components';
import type { Easing } from './easings';
import { defineSignal, nameOf, type Signal } from './timers';
import { courseOf, goalsOf, isOver, type NumberFields, shareAt, type TweenTiming, valueAt } from './timing';

/** How a tween in the simulation runs, and what it sends. */
export interface TweenOptions extends TweenTiming {
  /** Sent with the tweened entity if the tween runs to its end. */
  readonly onEnd?: Signal;
}

/**
 * `startsAt` is a world time, and `ticks` the length of one way. Both keep their fractions, so that repeats never drift
 * and a tween ends before one that is delayed by its length starts. `order` rises with each tween that is made.
 */
const Tween = /* @__PURE__ */ defineComponent(
  'Tween',
  {
    target: NO_ENTITY,
    component: '',
    order: 0,
    startsAt: 0,
    started: false,
    ticks: 1,
    easing: 'linear' as Easing,
    repeat: 0,
    yoyo: false,
    onEnd: '',
  },
  { plugin: 'tweens', entities: ['target'], owner: 'target', times: ['startsAt'] },
);

interface TweenedFields {
  name: string;
  from: number;
  to: number;
  /** The platform whose velocity it has set, if any. */
  platform: Entity;
}

const TweenedField = /* @__PURE__ */ defineComponent<TweenedFields>(
  'TweenedField',
  { name: '', from: 0, to: 0, platform: NO_ENTITY },
  { entities: ['platform'] },
);
const TweensMade = /* @__PURE__ */ defineResource('TweensMade', () => ({ count: 0 }));

type TweenState = typeof Tween.defaults;
type Numbers = Record<string, number>;

/** The velocity that moves each coordinate of a platform. */
const VELOCITY: Readonly<Record<string, 'vx' | 'vy'>> = { x: 'vx', y: 'vy' };

/** Ticks. Two sums for one time that lies halfway between ticks may differ by a rounding error, and must round alike. */
const TIE = 1e-6;

function tickAt(time: number): number {
  return Math.round(time + TIE);
}

/** Undefined once the entity is dead or has lost the component. */
function valuesOf(world: World, { target, component }: TweenState): Numbers | undefined {
  if (!world.isAlive(target)) return undefined;
  const found = world.componentsOf(target).find(({ componentName }) => componentName === component);
  return found && world.get(target, found as Component<Numbers>);
}

/** A platform carries its riders only when it moves by its velocity, so its place is tweened through that. */
function movesPlatform(world: World, { target, component }: TweenState): boolean {
  return component === Position.componentName && world.isAlive(target) && world.has(target, Platform);
}

/** Starts the tweens that are due. Each takes its fields from any tween that was moving them. */
function startTweens(world: World): void {
  const due: Entity[] = [];
  world.each([Tween], (state, entity) => {
    if (!state.started && tickAt(state.startsAt) < world.time) due.push(entity);
  });
  if (due.length === 0) return;
  const keyOf = ({ target, component }: TweenState, name: string): string => `${target} ${component} ${name}`;
  const moving = new Map<string, Entity>();
  world.each([TweenedField, ChildOf], ({ name }, { parent }, field) => {
    const state = world.get(parent, Tween);
    if (state.started) moving.set(keyOf(state, name), field);
  });
  for (const entity of due.sort((a, b) => world.get(a, Tween).order - world.get(b, Tween).order)) {
    const state = world.get(entity, Tween);
    const values = valuesOf(world, state);
    if (!values) continue;
    state.started = true;
    for (const field of world.childrenOf(entity)) {
      const tweened = world.get(field, TweenedField);
      const key = keyOf(state, tweened.name);
      tweened.from = values[tweened.name];
      world.despawn(moving.get(key) ?? NO_ENTITY);
      moving.set(key, field);
    }
  }
}

function fieldsOf(world: World, entity: Entity): TweenedFields[] {
  return world.childrenOf(entity).flatMap((field) => (world.isAlive(field) ? [world.get(field, TweenedField)] : []));
}

/** Each way begins and ends on the nearest tick, so that every one reaches its goal. */
function waysOf(world: World, { startsAt, ticks }: TweenState): number {
  const way = Math.ceil((world.time + 0.5 - TIE - startsAt) / ticks) - 1;
  const [from, to] = [tickAt(startsAt + way * ticks), tickAt(startsAt + (way + 1) * ticks)];
  return way + (world.time - from) / (to - from);
}

function runTweens(world: World): void {
  startTweens(world);
  world.each([Tween], (state, entity) => {
    const values = valuesOf(world, state);
    const fields = fieldsOf(world, entity);
    if (!values || fields.length === 0) world.despawn(entity);
    if (!values || !state.started) return;
    const share = shareAt(state, waysOf(world, state));
    for (const field of fields) {
      const value = valueAt(field.from, field.to, share);
      if (movesPlatform(world, state)) {
        field.platform = state.target;
        world.get(state.target, Platform)[VELOCITY[field.name]] = (value - values[field.name]) * TICKS_PER_SECOND;
      } else values[field.name] = value;
    }
  });
}

/** After the move, so that a platform has arrived when its signal is sent. */
function endTweens(world: World): void {
  world.each([Tween], (state, entity) => {
    if (!state.started || !isOver(state, waysOf(world, state))) return;
    const { target, onEnd, yoyo } = state;
    const values = valuesOf(world, state);
    // A platform's velocity may have left it a rounding error short.
    if (values && movesPlatform(world, state)) {
      for (const { name, from, to } of fieldsOf(world, entity)) values[name] = yoyo ? from : to;
    }
    world.despawn(entity);
    if (values && onEnd) world.emit(defineSignal(onEnd), target);
  });
}

/** Has the tweens of an entity's `Position` end in the next tick with their signals, leaving it where it is. */
export function cutTweensShort(world: World, entity: Entity): void {
  world.each([Tween], (state, made) => {
    if (state.target !== entity || state.component !== Position.componentName) return;
    Object.assign(state, { started: true, startsAt: world.time, ticks: 1, repeat: 0, yoyo: false });
    for (const field of fieldsOf(world, made))
      field.from = field.to = (world.get(entity, Position) as Numbers)[field.name];
  });
}

/** Runs the tweens that `tween` starts. It writes their values in the `think` phase, and ends them in `react`. */
export const tweens = /* @__PURE__ */ definePlugin('tweens', [], (world) => {
  world.system('think', runTweens);
  world.system('react', endTweens);
  world.onRemove(TweenedField, function stopPlatform(field) {
    const { platform, name } = world.get(field, TweenedField);
    // If another tween has taken over, it sets the velocity again before the next move.
    if (world.isAlive(platform) && world.has(platform, Platform)) world.get(platform, Platform)[VELOCITY[name]] = 0;
  });
});

/** Moves number fields of a component to new values. Despawn the tween that it gives to stop it where it is. */
export function tween<Fields extends object>(
  world: World,
  entity: Entity,
  component: Component<Fields>,
  to: NumberFields<NoInfer<Fields>>,
  options: TweenOptions,
): Entity {
  const { seconds, delay, ...course } = courseOf(options);
  const { componentName } = component;
  const goals = goalsOf(componentName, world.get(entity, component), to);
  const made = world.spawn(
    Tween({
      ...course,
      target: entity,
      component: componentName,
      order: world.resource(TweensMade).count++,
      startsAt: world.time + delay * TICKS_PER_SECOND,
      ticks: Math.max(1, seconds * TICKS_PER_SECOND),
      onEnd: options.onEnd ? nameOf(options.onEnd) : '',
    }),
  );
  for (const [name, goal] of goals) world.spawn(TweenedField({ name, to: goal }), ChildOf({ parent: made }));
  return made;
}

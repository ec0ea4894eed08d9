// Every boss announces an attack in the same way: the place that it will strike is marked for the same short time.
import { defineComponent, defineEvent, type Entity, type Point, Position, type World } from '@lostgame/engine';

/** From a warning to its attack: 0.9 s on every difficulty. */
export const WARNING_TICKS = 54;

/**
 * A lane from its Position to (`toX`, `toY`), or a spot if those are the same. `radius` is half its width.
 * A `harmless` one shows where a ball will be sent. Its fields may be changed while it lasts, to follow a target.
 */
export const Warning = defineComponent('Warning', { toX: 0, toY: 0, radius: 0, ticks: 0, harmless: false });

export const Warned = defineEvent<Point & { readonly harmless: boolean }>('Warned');

/** Marks the way that an attack will take in `WARNING_TICKS`. The mark then removes itself. */
export function warnLane(world: World, { x, y }: Point, to: Point, radius: number, harmless = false): Entity {
  world.emit(Warned, { x, y, harmless });
  return world.spawn(Position({ x, y }), Warning({ toX: to.x, toY: to.y, radius, harmless }));
}

/** Marks a circle that an attack will strike in `WARNING_TICKS`. */
export function warnSpot(world: World, at: Point, radius: number): Entity {
  return warnLane(world, at, at, radius);
}

export function ageWarnings(world: World): void {
  world.each([Warning], (warning, entity) => {
    if (++warning.ticks >= WARNING_TICKS) world.despawn(entity);
  });
}

export function clearWarnings(world: World): void {
  world.each([Warning], (_, entity) => world.despawn(entity));
}

// Bare bitecs doing only the entity work of churn-500. It draws nothing.
import { addComponent, addEntity, createWorld, query, removeEntity } from 'bitecs';
import { CHURN } from '../../workloads/movers';
import type { Entry, Task } from '../entry';

export async function start({ movers }: Task): Promise<Entry> {
  const world = createWorld();
  const column = (): Float64Array => new Float64Array(movers.length + 1);
  const Position = { x: column(), y: column() };
  const Velocity = { x: column(), y: column() };
  const Sprite = { frame: column() };
  const entities: number[] = [];
  let shown = query(world, [Position, Sprite]);
  let ticks = 0;
  function frame(): void {
    requestAnimationFrame(frame);
    const first = (ticks++ % CHURN.lifetime) * CHURN.perFrame;
    const end = first + CHURN.perFrame;
    for (let slot = first; slot < Math.min(end, entities.length); slot++) removeEntity(world, entities[slot]);
    for (let slot = first; slot < end; slot++) {
      const { x, y, vx, vy, frame } = movers[slot];
      const entity = addEntity(world);
      entities[slot] = entity;
      addComponent(world, entity, Position);
      addComponent(world, entity, Velocity);
      addComponent(world, entity, Sprite);
      Position.x[entity] = x;
      Position.y[entity] = y;
      Velocity.x[entity] = vx;
      Velocity.y[entity] = vy;
      Sprite.frame[entity] = frame;
    }
    for (const entity of query(world, [Position, Velocity])) {
      Position.x[entity] += Velocity.x[entity] / 60;
      Position.y[entity] += Velocity.y[entity] / 60;
    }
    shown = query(world, [Position, Sprite]);
  }
  requestAnimationFrame(frame);
  return { ticks: () => ticks, places: () => Array.from(shown, (entity) => [Position.x[entity], Position.y[entity]]) };
}

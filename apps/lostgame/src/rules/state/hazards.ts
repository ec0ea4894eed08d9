// The edge of space takes whoever crosses it. Formations and props look after themselves.
import { Body, defineEvent, definePlugin, Position, type World } from '@lostgame/engine';
import { loseHero } from '../hero/movement';
import type { Feature } from '../things/thing';
import { isOverEdge } from './edge';
import { Health, harm } from './health';
import { Hero, isPresent } from './hero';

export const Swallowed = defineEvent<{ readonly x: number; readonly y: number; readonly hero: boolean }>('Swallowed');

function swallow(world: World): void {
  const position = world.columns(Position);
  for (const row of world.rows(Body, Health)) {
    const x = position.x[row];
    const y = position.y[row];
    if (!isOverEdge(world, x, y)) continue;
    const entity = world.entityAt(row);
    if (world.has(entity, Hero)) {
      if (!isPresent(world.get(entity, Hero))) continue;
      loseHero(world);
      world.emit(Swallowed, { x, y, hero: true });
    } else {
      harm(world, entity, { amount: Infinity, cause: 'edge', push: 0 });
      world.despawn(entity);
      world.emit(Swallowed, { x, y, hero: false });
    }
  }
}

export const edge: Feature = { rules: definePlugin('edge', [], (world) => world.system('react', swallow)) };

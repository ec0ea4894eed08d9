// What would open the gates and the ice that are still shut.
import type { Entity, WorldReader } from '@lostgame/engine';
import { Enemy } from '../rules/enemies/enemy';
import { Gate } from '../rules/things/gate';
import { guardsOf } from '../rules/things/guard';
import { Ice, melts } from '../rules/things/ice';
import { isLit, NO_CHANNEL, Star } from '../rules/things/star-state';
import { Switch } from '../rules/things/switch';
import { cellOf, entitiesWith, pointOf } from './places';
import type { RouteStep } from './route';

/** The dark stars that would open a gate or melt ice. */
export function keyStars(world: WorldReader): Entity[] {
  const channels = entitiesWith(world, Gate).map((gate) => world.get(gate, Gate).channel);
  const blocks = entitiesWith(world, Ice).filter((block) => world.get(block, Ice).meltedAt < 0);
  return entitiesWith(world, Star).filter((star) => {
    const { channel } = world.get(star, Star);
    const opens = channel !== NO_CHANNEL && channels.includes(channel);
    return !isLit(world, star) && (opens || blocks.some((block) => melts(world, star, block)));
  });
}

/** Each way of opening a shut gate at no stroke: by a switch, with Pip or the pickaxe, or by beating its guards. */
export function gateOpenings(world: WorldReader): RouteStep[][] {
  const shut = entitiesWith(world, Gate).filter((gate) => !world.get(gate, Gate).open);
  return [...new Set(shut.map((gate) => world.get(gate, Gate).channel))]
    .flatMap((channel): RouteStep[][] => [
      ...entitiesWith(world, Switch)
        .filter((lever) => world.get(lever, Switch).channel === channel)
        .map((lever) => cellOf(pointOf(world, lever)))
        .flatMap((cell): RouteStep[][] => [[{ switch: cell, by: 'pip' }], [{ switch: cell }]]),
      guardsOf(world, channel)
        .map((guard) => world.get(guard, Enemy))
        .map(({ homeX: x, homeY: y }) => ({ defeat: cellOf({ x, y }) })),
    ])
    .filter((steps) => steps.length > 0);
}

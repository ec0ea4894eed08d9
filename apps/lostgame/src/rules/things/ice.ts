// A block of ice is a wall and a floor until a lit star melts it.
import {
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  hypot,
  Platform,
  Position,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { number, whole } from '../level/properties';
import { TILE } from '../tuning';
import { isLit, NO_CHANNEL, Star, starHome } from './star-state';
import { defineThing } from './thing';

/** It has a Platform until `meltedAt`, a world time, is set. */
export const Ice = defineComponent('Ice', { channel: NO_CHANNEL, reach: 0, width: TILE, height: TILE, meltedAt: -1 });

export const IceMelted = defineEvent<{ readonly entity: Entity; readonly x: number; readonly y: number }>('IceMelted');

/** Whether this star, once lit, melts this block: one on its channel or, if it has none, one within its reach. */
export function melts(world: WorldReader, star: Entity, block: Entity): boolean {
  const { channel, reach, width, height } = world.get(block, Ice);
  if (channel !== NO_CHANNEL) return world.get(star, Star).channel === channel;
  const from = starHome(world, star);
  const { x, y } = world.get(block, Position);
  const gapX = Math.max(0, Math.abs(from.x - x) - width / 2);
  const gapY = Math.max(0, Math.abs(from.y - y) - height / 2);
  return hypot(gapX, gapY) <= reach;
}

/** It goes in the tick in which the star is lit. A delay would let an aim line bank off ice that is about to go. */
function melt(world: World): void {
  world.each([Ice, Position], (block, { x, y }, entity) => {
    if (block.meltedAt >= 0) return;
    const stars = world.rows(Star).map((row) => world.entityAt(row));
    if (!stars.some((star) => isLit(world, star) && melts(world, star, entity))) return;
    block.meltedAt = world.time;
    world.remove(entity, Platform);
    world.emit(IceMelted, { entity, x, y });
  });
}

export const ice = defineThing({
  kind: 'ice',
  icon: 'ice/seal',
  keepClear: 'all',
  /** `width` and `height` are in tiles, from the top left cell. `reach` is in tiles from its nearest side. */
  properties: {
    channel: whole(NO_CHANNEL, 0, 9999),
    reach: number(8, 0, 250),
    width: whole(1, 1, 64),
    height: whole(1, 1, 64),
  },
  unused: ({ channel }) => (channel === NO_CHANNEL ? [] : ['reach']),
  rules: definePlugin('ice', [], (world) => world.system('react', melt)),
  spawn(world, { x, y }, values) {
    const size = { width: values.width * TILE, height: values.height * TILE };
    const place = { x: x + (size.width - TILE) / 2, y: y + (size.height - TILE) / 2 };
    world.spawn(Position(place), Platform(size), Ice({ channel: values.channel, reach: values.reach * TILE, ...size }));
  },
  solver: {
    cells: (world, mark) =>
      world.each([Ice, Platform, Position], (_ice, { width, height }, { x, y }) => {
        mark('wall', x, width, y - height / 2, y + height / 2 - 1);
        mark('floor', x, width, y - height / 2 - 1);
      }),
    key: (world) => world.rows(Ice, Platform).join(),
  },
});

// Columns of hot air carry the hero up. Formations are weightless and ignore them, so the aim line stays exact.

import {
  approach,
  Body,
  defineComponent,
  defineEvent,
  definePlugin,
  Platformer,
  Position,
  type World,
} from '@lostgame/engine';
import { number } from '../level/properties';
import { heroOf } from '../state/hero';
import { TILE } from '../tuning';
import { defineThing, floorOf, middleOf } from './thing';

/** px/s, and px/s gained each tick, which must beat gravity. */
const RISE = { speed: 200, gain: 44 };

/** Its Position is the middle of its vent. */
export const Updraft = defineComponent('Updraft', { width: 0, height: 0, carrying: false });
export const UpdraftEntered = defineEvent<{ readonly x: number; readonly y: number }>('UpdraftEntered');

function blow(world: World): void {
  const hero = heroOf(world);
  const at = world.get(hero, Position);
  world.each([Updraft, Position], (column, { x, y }) => {
    const inside = Math.abs(at.x - x) <= column.width / 2 && at.y <= y && at.y >= y - column.height;
    if (inside && !column.carrying) world.emit(UpdraftEntered, { x: at.x, y: at.y });
    column.carrying = inside;
    if (!inside) return;
    const body = world.get(hero, Body);
    if (body.vy > -RISE.speed) body.vy = approach(body.vy, -RISE.speed, RISE.gain);
    world.get(hero, Platformer).dashReady = true;
  });
}

const rules = definePlugin('updrafts', [], (world) => world.system('think', blow));

export const updraft = defineThing({
  kind: 'updraft',
  icon: 'updraft/vent',
  keepClear: 'all',
  /** In tiles, from the bottom left cell. */
  properties: { width: number(2, 0.5, 64), height: number(8, 0.5, 250) },
  spans: () => ({ right: 'width', up: 'height' }),
  rules,
  spawn(world, at, { width, height }) {
    world.spawn(
      Position({ x: middleOf(at, width), y: floorOf(at) }),
      Updraft({ width: width * TILE, height: height * TILE }),
    );
  },
  solver: {
    cells: (world, mark) =>
      world.each([Updraft, Position], ({ width, height }, { x, y }) =>
        mark('lift', x, width, y - height - TILE, y - 1),
      ),
  },
});

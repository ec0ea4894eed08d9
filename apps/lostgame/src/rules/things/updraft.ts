// Columns of hot air carry the hero up. Formations are weightless and ignore them, so the aim line stays exact.
import {
  approach,
  Body,
  defineComponent,
  defineEvent,
  definePlugin,
  defineSpawner,
  Platformer,
  Position,
  type World,
} from '@lostgame/engine';
import { heroOf } from '../state/hero';
import { TILE } from '../tuning';
import { type Feature, floorOf, middleOf } from './thing';

/** px/s, and px/s gained each tick, which must beat gravity. */
const RISE = { speed: 200, gain: 44 };

/** Its Position is the middle of its vent. */
export const Updraft = defineComponent('Updraft', { width: 0, height: 0, carrying: false });
export const UpdraftEntered = defineEvent<{ readonly x: number; readonly y: number }>('UpdraftEntered');

/** `width` and `height` are in tiles, from the bottom left cell. */
const updraft = defineSpawner('updraft', { width: 2, height: 8 }, (world, object, { width, height }) => {
  world.spawn(
    Position({ x: middleOf(object, width), y: floorOf(object) }),
    Updraft({ width: width * TILE, height: height * TILE }),
  );
});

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

export const updrafts: Feature = {
  things: [updraft],
  rules: definePlugin('updrafts', [], (world) => world.system('think', blow)),
};

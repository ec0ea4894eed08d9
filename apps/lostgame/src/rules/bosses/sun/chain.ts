// The second phase. Three formations hang in the dark. Pip wakes each that he passes through, and if he wakes all three
// before they fade they run together into the Sun. They count for nothing else, and so are no `Formation`s.
import { defineComponent, defineEvent, hypot, type Point, Position } from '@lostgame/engine';
import { Pip, pipOf } from '../../state/pip';
import { woundBoss } from '../fight';
import type { Duel } from './body';
import { PATTERNS } from './patterns';

/** Pixels between centres at which Pip wakes one. */
export const LINK_REACH = 20;
/** Ticks: from a wound until the next three appear, and from the third's waking until they strike. */
export const CHAIN_TICKS = { rest: 120, closing: 42 };

/** `order` counts from 1 as they are woken, and is 0 for one asleep. */
export const Link = defineComponent('Link', { order: 0 });
/** How many are awake, and the ticks since the last of them woke. */
export const Chain = defineComponent('SunChain', { length: 0, ticks: 0 });

export const LinkWoken = defineEvent<Point & { readonly order: number }>('LinkWoken');
export const ChainFaded = defineEvent('ChainFaded');

function fade({ world, entity }: Duel): void {
  world.get(entity, Chain).length = 0;
  world.each([Link], (link) => {
    link.order = 0;
  });
  world.emit(ChainFaded, undefined);
}

export function clearChain({ world, entity }: Duel): void {
  world.each([Link], (_, link) => world.despawn(link));
  world.get(entity, Chain).length = 0;
}

export function followChain(duel: Duel): void {
  const { world, entity, boss, sun, at, difficulty } = duel;
  const { chains, chainTicks } = PATTERNS[difficulty];
  const places = chains[boss.wounds];
  if (sun.ticks === CHAIN_TICKS.rest)
    for (const [away, down] of places) world.spawn(Position({ x: at.x + sun.side * away, y: at.y + down }), Link());
  const chain = world.get(entity, Chain);
  chain.ticks++;
  if (chain.length === places.length) {
    if (chain.ticks >= CHAIN_TICKS.closing) woundBoss(duel, at);
    return;
  }
  if (chain.length > 0 && chain.ticks > chainTicks) fade(duel);
  if (world.get(pipOf(world), Pip).state !== 'loose') return;
  const pip = world.get(pipOf(world), Position);
  world.each([Link, Position], (link, { x, y }) => {
    if (link.order > 0 || hypot(pip.x - x, pip.y - y) > LINK_REACH) return;
    link.order = ++chain.length;
    chain.ticks = 0;
    world.hold(3);
    world.emit(LinkWoken, { x, y, order: link.order });
  });
}

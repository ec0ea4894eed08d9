// A pilot that finds a winning run with a player's inputs. It tries every move from its few best futures, using the
// world's snapshots, and keeps those that leave the least water to cross.
import {
  type Entity,
  Joint,
  NO_ENTITY,
  Position,
  RigidBody,
  type Snapshot,
  Terrain,
  type World,
} from '@lostgame/engine';
import { Afloat } from '../src/rules/afloat';
import { Berth, Cargo } from '../src/rules/cargo';
import { Mine } from '../src/rules/obstacles';
import { cleatInReach, TowLine } from '../src/rules/tow-line';
import { Tug } from '../src/rules/tug';
import { Controls, Voyage } from '../src/rules/voyage';
import { Whirlpool } from '../src/rules/water';
import { createChart } from './chart';

/** It changes course four times a second at most, which a hand can match. */
const MOVE_TICKS = 15;
const FUTURES = 14;
/** How far ahead it imagines things to have drifted, in seconds. */
const FORESIGHT = 0.3;
const COURSES = [[], ['left'], ['right']].flatMap((across) =>
  [[], ['up'], ['down']].map((along) => Controls.pack(...([...across, ...along] as typeof Controls.names))),
);

interface Future {
  readonly snapshot: Snapshot;
  readonly inputs: readonly number[];
  readonly cost: number;
}

/** Makes the measure of how much work a world has left, in pixels. */
function createJudge(world: World): () => number {
  const dangers: { x: number; y: number }[] = [];
  for (const danger of [Mine, Whirlpool]) world.each([Position, danger], ({ x, y }) => dangers.push({ x, y }));
  const distance = createChart(world.resource(Terrain), dangers);
  const berths = new Map<string, { x: number; y: number }>();
  world.each([Berth, Position], ({ takes }, { x, y }) => berths.set(takes, { x, y }));
  const soon = (entity: Entity): { x: number; y: number } => {
    const { x, y } = world.get(entity, Position);
    const { vx, vy } = world.get(entity, RigidBody);
    const ahead = { x: x + vx * FORESIGHT, y: y + vy * FORESIGHT };
    return world.resource(Terrain).isClear(x, y, ahead.x, ahead.y) ? ahead : { x, y };
  };
  return (): number => {
    const tug = soon(world.first(Tug));
    const line = world.first(TowLine);
    const towed = line === NO_ENTITY ? NO_ENTITY : world.get(line, Joint).b;
    let total = 0;
    let fetch = Infinity;
    world.each([Afloat, Cargo, RigidBody], ({ model }, _cargo, _body, load) => {
      const berth = berths.get(model) ?? tug;
      total += 1000 + distance(soon(load), berth);
      if (load === towed) fetch = (distance(tug, berth) - distance(soon(load), berth)) / 2;
      else if (towed === NO_ENTITY) fetch = Math.min(fetch, 40 + 0.8 * distance(tug, soon(load)));
    });
    return total + fetch;
  };
}

/** The inputs of a win from the world's present state. Throws if every future is lost. */
export function findWin(world: World): readonly number[] {
  const judge = createJudge(world);
  let futures: Future[] = [{ snapshot: world.snapshot(), inputs: [], cost: 0 }];
  while (futures.length > 0) {
    // One future for each place, so that they do not all make the same mistake.
    const byPlace = new Map<string, Future>();
    for (const { snapshot, inputs } of futures) {
      world.restore(snapshot);
      const canHook = world.first(TowLine) !== NO_ENTITY || cleatInReach(world) !== undefined;
      const last = (inputs.at(-1) ?? 0) & ~Controls.bit('hook');
      for (const move of canHook ? [...COURSES, last | Controls.bit('hook')] : COURSES) {
        world.restore(snapshot);
        const tried = [...inputs];
        for (let tick = 0; tick < MOVE_TICKS; tick++) {
          world.step(move);
          tried.push(move);
          if (world.resource(Voyage).status === 'won') return tried;
        }
        if (world.resource(Voyage).status !== 'sailing') continue;
        const { x, y } = world.get(world.first(Tug), Position);
        const place = [Math.round(x / 12), Math.round(y / 12), world.rows(TowLine).length].join();
        const cost = judge();
        if (cost < (byPlace.get(place)?.cost ?? Infinity))
          byPlace.set(place, { snapshot: world.snapshot(), inputs: tried, cost });
      }
    }
    futures = [...byPlace.values()].sort((a, b) => a.cost - b.cost).slice(0, FUTURES);
  }
  throw new Error('The pilot found no way to win.');
}

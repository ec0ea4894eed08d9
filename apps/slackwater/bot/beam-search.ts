// Finds a winning run with a player's inputs, by beam search on the world's snapshots. It tries every move from its
// few best states, and keeps those with the shortest distance left.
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
import { Controls, Run } from '../src/rules/run';
import { cleatInReach, TowLine } from '../src/rules/tow-line';
import { Tug } from '../src/rules/tug';
import { Whirlpool } from '../src/rules/water';
import { createDistanceField } from './distance-field';

/** It changes course four times a second at most, which a hand can match. */
const MOVE_TICKS = 15;
const BEAM_WIDTH = 14;
/** Seconds. Positions are predicted this far ahead from their velocities. */
const LOOK_AHEAD = 0.3;
const COURSES = [[], ['left'], ['right']].flatMap((across) =>
  [[], ['up'], ['down']].map((along) => Controls.pack(...([...across, ...along] as typeof Controls.names))),
);

interface Candidate {
  readonly snapshot: Snapshot;
  readonly inputs: readonly number[];
  readonly cost: number;
}

/** Makes the measure of how much work a world has left, in pixels. */
function createHeuristic(world: World): () => number {
  const dangers: { x: number; y: number }[] = [];
  for (const danger of [Mine, Whirlpool]) world.each([Position, danger], ({ x, y }) => dangers.push({ x, y }));
  const distance = createDistanceField(world.resource(Terrain), dangers);
  const berths = new Map<string, { x: number; y: number }>();
  world.each([Berth, Position], ({ takes }, { x, y }) => berths.set(takes, { x, y }));
  const predicted = (entity: Entity): { x: number; y: number } => {
    const { x, y } = world.get(entity, Position);
    const { vx, vy } = world.get(entity, RigidBody);
    const ahead = { x: x + vx * LOOK_AHEAD, y: y + vy * LOOK_AHEAD };
    return world.resource(Terrain).isClear(x, y, ahead.x, ahead.y) ? ahead : { x, y };
  };
  return (): number => {
    const tug = predicted(world.first(Tug));
    const line = world.first(TowLine);
    const towed = line === NO_ENTITY ? NO_ENTITY : world.get(line, Joint).b;
    let total = 0;
    let approach = Infinity;
    world.each([Afloat, Cargo, RigidBody], ({ model }, _cargo, _body, load) => {
      const berth = berths.get(model) ?? tug;
      total += 1000 + distance(predicted(load), berth);
      if (load === towed) approach = (distance(tug, berth) - distance(predicted(load), berth)) / 2;
      else if (towed === NO_ENTITY) approach = Math.min(approach, 40 + 0.8 * distance(tug, predicted(load)));
    });
    return total + approach;
  };
}

/** The inputs of a win from the world's present state. Throws if every candidate is lost. */
export function findWin(world: World): readonly number[] {
  const heuristic = createHeuristic(world);
  let beam: Candidate[] = [{ snapshot: world.snapshot(), inputs: [], cost: 0 }];
  while (beam.length > 0) {
    // One candidate for each place, so that they do not all make the same mistake.
    const byPlace = new Map<string, Candidate>();
    for (const { snapshot, inputs } of beam) {
      world.restore(snapshot);
      const canHook = world.first(TowLine) !== NO_ENTITY || cleatInReach(world, world.first(Tug)) !== undefined;
      const last = (inputs.at(-1) ?? 0) & ~Controls.bit('hook');
      for (const move of canHook ? [...COURSES, last | Controls.bit('hook')] : COURSES) {
        world.restore(snapshot);
        const tried = [...inputs];
        for (let tick = 0; tick < MOVE_TICKS; tick++) {
          world.step(move);
          tried.push(move);
          if (world.resource(Run).status === 'won') return tried;
        }
        if (world.resource(Run).status !== 'sailing') continue;
        const { x, y } = world.get(world.first(Tug), Position);
        const place = [Math.round(x / 12), Math.round(y / 12), world.rows(TowLine).length].join();
        const cost = heuristic();
        if (cost < (byPlace.get(place)?.cost ?? Infinity))
          byPlace.set(place, { snapshot: world.snapshot(), inputs: tried, cost });
      }
    }
    beam = [...byPlace.values()].sort((a, b) => a.cost - b.cost).slice(0, BEAM_WIDTH);
  }
  throw new Error('The bot found no way to win.');
}

// A tow line is a rope from a tug to the nearer end of a load.
import {
  approach,
  cos,
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  hypot,
  Joint,
  NO_ENTITY,
  Position,
  RigidBody,
  Rope,
  rigidBodies,
  sin,
  Terrain,
  TICK_SECONDS,
  type WorldReader,
} from '@lostgame/engine';
import { Cargo } from './cargo';
import { Controls, Run } from './run';
import { playerOf, Tug } from './tug';
import { tuning } from './tuning';

/** Marks the joint. */
export const TowLine = defineComponent('TowLine');

/** The hook button has been pressed, with this result. */
export const LineThrown = defineEvent<'hook' | 'release' | 'miss'>('LineThrown');

/** A place to tie on: its load, how far along that load it is, and how far from the tug. */
export interface Cleat {
  readonly load: Entity;
  readonly along: number;
  readonly distance: number;
}

/** The cleat that a throw would catch now: the nearest in reach with no land in between. */
export function cleatInReach(world: WorldReader, boat: Entity): Cleat | undefined {
  const from = world.get(boat, Position);
  let nearest: Cleat | undefined;
  world.each([Position, RigidBody, Cargo], (at, body, _cargo, load) => {
    const end = body.shape === 'box' ? body.width / 2 - 2 : 0;
    for (const along of [-end, end]) {
      const x = at.x + along * cos(body.angle);
      const y = at.y + along * sin(body.angle);
      const distance = hypot(x - from.x, y - from.y);
      if (distance >= (nearest?.distance ?? tuning.hookReach)) continue;
      if (world.resource(Terrain).isClear(from.x, from.y, x, y)) nearest = { load, along, distance };
    }
  });
  return nearest;
}

/** A tug's line, or NO_ENTITY if it has none out. */
export function lineOf(world: WorldReader, boat: Entity): Entity {
  const lines = world.rows(TowLine).map((row) => world.entityAt(row));
  return lines.find((line) => world.get(line, Joint).a === boat) ?? NO_ENTITY;
}

/** Throws, winches and lets go of the lines. The engine drops one when its load is hoisted. */
export const towLine = definePlugin('towLine', [rigidBodies], (world) => {
  world.system('think', function updateLines(): void {
    world.each([Joint, TowLine], (line) => {
      line.length = approach(line.length, tuning.lineLength, tuning.winchSpeed * TICK_SECONDS);
    });
    world.each([Tug], (_tug, boat) => {
      if (!world.input(Controls, playerOf(world, boat)).pressed('hook')) return;
      if (world.resource(Run).status !== 'sailing') return;
      const line = lineOf(world, boat);
      const cleat = line === NO_ENTITY ? cleatInReach(world, boat) : undefined;
      if (cleat) {
        const ends = { a: boat, b: cleat.load, bx: cleat.along };
        world.spawn(Joint({ ...ends, length: cleat.distance, stiffness: 0.06, damping: 0.6 }), Rope(), TowLine());
      }
      world.despawn(line);
      world.emit(LineThrown, cleat ? 'hook' : line === NO_ENTITY ? 'miss' : 'release');
    });
  });
});

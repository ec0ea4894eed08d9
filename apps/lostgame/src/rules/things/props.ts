// Whatever tumbles, stacks or hangs. A crate or boulder that goes over the edge comes back where it began,
// so that losing one never closes a route.
import {
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  overlapping,
  Position,
  RigidBody,
  RigidImpact,
  rigidBodies,
  spawnBridge,
  spawnSeeSaw,
  Terrain,
  type World,
} from '@lostgame/engine';
import { whole } from '../level/properties';
import { isOverEdge } from '../state/edge';
import { Swallowed } from '../state/hazards';
import { Health, harm } from '../state/health';
import { Hero, nearHero } from '../state/hero';
import { LAYER, TILE } from '../tuning';
import { defineThing, floorOf, type SolverFacts, standingAt } from './thing';

const SHAPES = {
  crate: { shape: 'box', width: 20, height: 20, density: 0.8, friction: 0.5 },
  boulder: { shape: 'circle', radius: 14, density: 1.2, friction: 0.6 },
} as const;
const HEIGHTS = { crate: 20, boulder: 28 };
const RETURN_TICKS = 120;
const CRUSH = { speed: 60, damage: 40 };

interface PropFields {
  kind: 'crate' | 'boulder';
  homeX: number;
  homeY: number;
  /** Ticks since it was swallowed; it has no RigidBody meanwhile. */
  absentTicks: number;
}

export const Prop = defineComponent<PropFields>('Prop', { kind: 'crate', homeX: 0, homeY: 0, absentTicks: 0 });
/** One plank of the bridge entity that it names. */
export const Plank = defineComponent('Plank', { bridge: 0 }, { entities: ['bridge'] });
/** The corners of the two ledges that a bridge joins. */
export const Bridge = defineComponent('Bridge', { x0: 0, y0: 0, x1: 0, y1: 0 });
export const SeeSaw = defineComponent('SeeSaw');

export const PropReturned = defineEvent<{ readonly x: number; readonly y: number }>('PropReturned');

function spawnProp(world: World, kind: PropFields['kind'], x: number, y: number): void {
  if (world.resource(Terrain).overlapsSolid(x, y - 4, HEIGHTS[kind] - 2, HEIGHTS[kind] - 10))
    throw new Error('it overlaps rock');
  const body = RigidBody({ ...SHAPES[kind], layer: LAYER.prop, asleep: true });
  world.spawn(Position({ x, y }), body, Prop({ kind, homeX: x, homeY: y }));
}

function bringBack(world: World, entity: Entity, prop: PropFields): void {
  const { kind, homeX: x, homeY: y } = prop;
  if (++prop.absentTicks < RETURN_TICKS || overlapping(world, x, y, HEIGHTS[kind] - 2, HEIGHTS[kind] - 2).length > 0)
    return;
  prop.absentTicks = 0;
  world.add(entity, Position({ x, y }), RigidBody({ ...SHAPES[kind], layer: LAYER.prop }));
  world.emit(PropReturned, { x, y });
}

function keepProps(world: World): void {
  world.each([Prop, Position], (prop, { x, y }, entity) => {
    if (prop.absentTicks > 0) bringBack(world, entity, prop);
    else if (y !== prop.homeY && isOverEdge(world, x, y)) {
      prop.absentTicks = 1;
      world.remove(entity, RigidBody);
      world.emit(Swallowed, { x, y, hero: false });
    }
  });
}

const rules = definePlugin('props', [rigidBodies], (world) => {
  world.system('react', keepProps);
  world.on(RigidImpact, ({ entity, other, x, speed }) => {
    if (speed < CRUSH.speed || !world.has(entity, Prop) || world.has(other, Hero) || !world.has(other, Health)) return;
    const push = world.get(other, Position).x < x ? -1 : 1;
    harm(world, other, { amount: CRUSH.damage, cause: 'prop', push, status: 'stunned' });
  });
});

const solver: SolverFacts = {
  cells: (world, mark) =>
    world.each([RigidBody, Position], ({ shape, width, height, radius }, { x, y }) => {
      mark('floor', x, width, y - (shape === 'circle' ? radius : height / 2) - 1);
    }),
  key(world) {
    const prop = nearHero(world, Prop, 3 * TILE);
    const at = prop ? world.get(prop, Position) : undefined;
    return at ? Math.round(at.x / 10) * 1000 + Math.round(at.y / 10) : '';
  },
  target: (world) => nearHero(world, Prop, 36),
};

export const crate = defineThing({
  kind: 'crate',
  mark: 'X',
  icon: 'crate',
  keepClear: 'all',
  properties: { stack: whole(1, 1, 16) },
  rigidBodies: 'stack',
  rules,
  solver,
  spawn(world, at, { stack }) {
    const { x, y } = standingAt(at, HEIGHTS.crate);
    for (let below = 0; below < stack; below++) spawnProp(world, 'crate', x, y - below * HEIGHTS.crate);
  },
});

export const boulder = defineThing({
  kind: 'boulder',
  mark: 'B',
  icon: 'boulder',
  rigidBodies: 1,
  keepClear: 'all',
  rules,
  solver,
  spawn(world, at) {
    const { x, y } = standingAt(at, HEIGHTS.boulder);
    spawnProp(world, 'boulder', x, y);
  },
});

/** Placed in the first open cell of the gap, level with the top row of the ledges. */
export const bridge = defineThing({
  kind: 'bridge',
  icon: 'bridge/post',
  /** In tiles, with a plank for each. */
  properties: { length: whole(8, 2, 40) },
  rigidBodies: 'length',
  rules,
  solver,
  spawn(world, { x, y }, { length }) {
    const ends = { x0: x - TILE / 2, y0: y - TILE / 2, x1: x - TILE / 2 + length * TILE, y1: y - TILE / 2 };
    const entity = world.spawn(Bridge(ends));
    for (const plank of spawnBridge(world, { ...ends, planks: length, layer: 0 }))
      world.add(plank, Plank({ bridge: entity }));
  },
});

/** Its stand fills the cell, and the axle is at the cell's top. */
export const seeSaw = defineThing({
  kind: 'seesaw',
  rigidBodies: 1,
  icon: 'seesaw/beam',
  keepClear: 'all',
  rules,
  solver,
  spawn(world, at) {
    world.add(spawnSeeSaw(world, { x: at.x, y: floorOf(at) - TILE, layer: 0 }), SeeSaw());
  },
});

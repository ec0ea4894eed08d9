// Ore is rock that a ball, a swing or a Bolt breaks, a cell at a time. Each cell is a solid tile and an entity.
import {
  Attractor,
  Ball,
  BallBounced,
  type BallTrace,
  balls,
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  hypot,
  NO_ENTITY,
  overlapping,
  Position,
  removeTile,
  setTile,
  Terrain,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { whole } from '../level/properties';
import { blowBoxes } from '../state/blow';
import { heroOf, nearHero } from '../state/hero';
import { Run, Score } from '../state/run';
import { SCORE, TILE } from '../tuning';
import { ShotBurst } from './projectiles';
import { defineThing, LONGEST_STEP } from './thing';

const MAX_CELLS = 2000;
/** Pixels by which a blow must reach into a cell, so that a swing spares the ore that she stands on. */
const BITE = 4;

export const Ore = defineComponent('Ore', { coins: 0 });
export const OreBroken = defineEvent<{ readonly x: number; readonly y: number; readonly coins: number }>('OreBroken');

interface SurfacePoint {
  readonly x: number;
  readonly y: number;
  readonly normalX: number;
  readonly normalY: number;
}

/** The cells of ore whose centres are within these distances of a point. */
function oreWithin(world: WorldReader, x: number, y: number, across: number, down: number): Entity[] {
  const position = world.columns(Position);
  return world
    .rows(Ore)
    .filter((row) => Math.abs(position.x[row] - x) <= across && Math.abs(position.y[row] - y) <= down)
    .map((row) => world.entityAt(row));
}

/** The ore just under a surface, which is `depth` beyond the point. At a join, that is both cells. */
function oreBehind(world: WorldReader, { x, y, normalX, normalY }: SurfacePoint, depth = 0): Entity[] {
  const reach = TILE / 2 + 0.01;
  return oreWithin(world, x - normalX * (depth + 0.5), y - normalY * (depth + 0.5), reach, reach);
}

function shatter(world: World, cell: Entity): void {
  const { x, y } = world.get(cell, Position);
  const { coins } = world.get(cell, Ore);
  removeTile(world, world.resource(Terrain).cellAt(x, y));
  world.despawn(cell);
  world.resource(Run).coins += coins;
  world.resource(Score).treasure += coins * SCORE.coin;
  world.emit(OreBroken, { x, y, coins });
}

function dig(world: World): void {
  for (const { x, y, width, height } of blowBoxes(world)) {
    const hero = world.get(heroOf(world), Position);
    for (const cell of oreWithin(world, x, y, (width + TILE) / 2 - BITE, (height + TILE) / 2 - BITE)) {
      const to = world.get(cell, Position);
      const first = world.resource(Terrain).raycast(hero.x, hero.y, to.x, to.y);
      if (!first || oreBehind(world, first).includes(cell)) shatter(world, cell);
    }
  }
}

/** Whether broken ore is all that may hide a star from a ball that is about to be within its ring. */
function uncoversStar(world: WorldReader, broken: readonly Entity[], x: number, y: number): boolean {
  return world.rows(Attractor).some((row) => {
    const star = world.get(world.entityAt(row), Position);
    if (hypot(star.x - x, star.y - y) > world.columns(Attractor).radius[row] + LONGEST_STEP) return false;
    const first = world.resource(Terrain).raycast(x, y, star.x, star.y);
    return first !== undefined && oreBehind(world, first).some((cell) => broken.includes(cell));
  });
}

/** The trace takes broken ore for whole. That shows once the ball comes back to it, or a star can pull through it. */
function exactTicks(world: WorldReader, ball: Entity, { points, bounces }: BallTrace): number {
  const { radius, gravity } = world.get(ball, Ball);
  const broken: Entity[] = [];
  for (let tick = 0; tick < points.length / 2; tick++) {
    const struck = bounces.flatMap((bounce) => (bounce.tick === tick ? oreBehind(world, bounce, radius) : []));
    if (struck.some((cell) => broken.includes(cell))) return tick;
    broken.push(...struck);
    if (broken.length === 0) continue;
    // A ball that falls may roll back on to the cell without a bounce.
    if (gravity !== 0 || uncoversStar(world, broken, points[2 * tick], points[2 * tick + 1])) return tick + 1;
  }
  return Infinity;
}

const rules = definePlugin('ore', [balls], (world) => {
  world.system('react', dig);
  world.on(BallBounced, (bounce) => {
    if (bounce.other === NO_ENTITY) for (const cell of oreBehind(world, bounce)) shatter(world, cell);
  });
  world.on(ShotBurst, ({ kind, x, y }) => {
    if (kind === 'bolt') for (const cell of oreWithin(world, x, y, TILE / 2, TILE / 2)) shatter(world, cell);
  });
});

export const ore = defineThing({
  kind: 'ore',
  icon: 'ore/0',
  keepClear: 'lamps',
  /** It fills the empty cells of `width` by `height`, from the top left one. Each cell pays `coins`. */
  properties: { width: whole(1, 1, 64), height: whole(1, 1, 64), coins: whole(1, 0, 20) },
  rules,
  spawn(world, at, { width, height, coins }) {
    const terrain = world.resource(Terrain);
    if (world.rows(Ore).length + width * height > MAX_CELLS) {
      throw new Error(`a level has at most ${MAX_CELLS} cells of ore`);
    }
    const corner = terrain.cellAt(at.x, at.y);
    for (let row = corner.row; row < corner.row + height; row++) {
      for (let column = corner.column; column < corner.column + width; column++) {
        const [x, y] = [(column + 0.5) * TILE, (row + 0.5) * TILE];
        if (!terrain.contains({ column, row }) || terrain.kindAt(x, y) !== '') continue;
        if (overlapping(world, x, y, TILE - 1, TILE - 1).length > 0) {
          throw new Error(`something stands in column ${column}, row ${row}`);
        }
        setTile(world, { column, row }, '#');
        world.spawn(Position({ x, y }), Ore({ coins }));
      }
    }
  },
  exactTicks,
  // It is no wall to the solver, which digs through.
  solver: {
    cells: (world, mark) => world.each([Ore, Position], (_, { x, y }) => mark('floor', x, TILE - 2, y - TILE)),
    key: (world) => world.rows(Ore).length,
    worthAShot: (world) => world.rows(Ore),
    target: (world) => nearHero(world, Ore, 2 * TILE),
  },
});

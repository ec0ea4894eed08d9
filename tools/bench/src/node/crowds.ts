// Worlds with many of one thing, at the same density whatever their number.
import {
  Attractor,
  Ball,
  BallBounced,
  BallsCollided,
  Body,
  Bumper,
  balls,
  createTerrain,
  createWorld,
  defineComponent,
  type EventType,
  HitBox,
  NO_ENTITY,
  nearest,
  Platform,
  type Plugin,
  Position,
  physics,
  RigidBody,
  RigidGravity,
  RigidImpact,
  rigidBodies,
  Sensor,
  Struck,
  sensors,
  Terrain,
  Touched,
  type World,
} from '@lostgame/engine';
import { SPEED, TILE } from '../workloads/movers';
import { createMap } from '../workloads/tile-map';

export interface Crowd {
  /** The work that is timed: one tick, unless the kind says otherwise. */
  run(): void;
  /** Whether the runs so far did their work. */
  worked(): boolean;
}

interface Field {
  readonly world: World;
  /** One for each thing, in a square grid. */
  readonly spots: readonly { x: number; y: number }[];
}

/** Tiles between neighbouring spots. */
const SPACING = 3;
const BOX = { width: 12, height: 12 };
const Doomed = defineComponent('Doomed', {});

function walledField(count: number, plugin: Plugin): Field {
  const across = Math.ceil(Math.sqrt(count));
  const side = across * SPACING + 2;
  const world = createWorld({ plugins: [plugin] });
  const map = createMap({ columns: side, rows: side }, (...cell) => cell.some((at) => at === 0 || at === side - 1));
  world.share(Terrain, createTerrain(map));
  const centre = (index: number): number => (1 + (index + 0.5) * SPACING) * TILE;
  const spots = Array.from({ length: count }, (_, at) => ({
    x: centre(at % across),
    y: centre(Math.floor(at / across)),
  }));
  return { world, spots };
}

function heading({ random }: World): { vx: number; vy: number } {
  return { vx: random.range(-SPEED, SPEED), vy: random.range(-SPEED, SPEED) };
}

function fieldOfBodies(count: number, plugin: Plugin): Field {
  const { world, spots } = walledField(count, plugin);
  for (const spot of spots) world.spawn(Position(spot), Body({ ...BOX, ...heading(world), gravity: 0, bounce: 1 }));
  return { world, spots };
}

function emitting<Payload>(world: World, event: EventType<Payload>, atLeast: number): Crowd {
  let seen = 0;
  world.on(event, () => seen++);
  return { run: () => world.step(), worked: () => seen >= atLeast };
}

function bodies(count: number): Crowd {
  const { world, spots } = fieldOfBodies(count, physics);
  const { x } = world.columns(Position);
  return { run: () => world.step(), worked: () => world.rows(Body).every((row, index) => x[row] !== spots[index].x) };
}

function sensorsAmongBodies(count: number): Crowd {
  const { world, spots } = fieldOfBodies(count, sensors);
  for (const { x, y } of spots) world.spawn(Position({ x: x + TILE, y }), Sensor());
  return emitting(world, Touched, count / 10);
}

function hitBoxes(count: number): Crowd {
  const { world, spots } = fieldOfBodies(count, sensors);
  world.system('begin', function attack(): void {
    for (const spot of spots) world.spawn(Position(spot), HitBox());
  });
  return emitting(world, Struck, count);
}

function lastingHitBox(count: number): Crowd {
  const { world } = fieldOfBodies(count, sensors);
  world.spawn(Position(), HitBox({ width: 1e5, height: 1e5, ticks: 1e6 }));
  return emitting(world, Struck, count);
}

function riddenPlatforms(count: number): Crowd {
  const { world, spots } = walledField(count, physics);
  for (const { x, y } of spots) {
    world.spawn(Position({ x, y }), Platform({ width: 24, height: 8, ...heading(world) }));
    world.spawn(Position({ x, y: y - 4 - BOX.height / 2 }), Body(BOX));
  }
  world.system('begin', function turnBack(): void {
    if (world.tick % 8 !== 0) return;
    world.each([Platform], (platform) => Object.assign(platform, { vx: -platform.vx, vy: -platform.vy }));
  });
  const { ground } = world.columns(Body);
  return { run: () => world.step(), worked: () => world.rows(Body).every((row) => ground[row] !== NO_ENTITY) };
}

function bouncingBalls(count: number): Crowd {
  const { world, spots } = walledField(count, balls);
  for (const spot of spots) world.spawn(Position(spot), Ball({ ...heading(world), drag: 0, restitution: 1 }));
  return emitting(world, BallsCollided, count / 50);
}

/** The attractors wait for more bounces than any ball makes, so every ball is looked at and none comes to rest. */
function ballsAmongBumpers(count: number): Crowd {
  const { world, spots } = walledField(count, balls);
  for (const { x, y } of spots) {
    world.spawn(Position({ x, y }), Ball({ ...heading(world), radius: 4, drag: 0, restitution: 1 }));
    world.spawn(Position({ x: x + TILE, y }), Bumper({ radius: 6, kick: 0 }));
    world.spawn(Position({ x, y: y + TILE }), Attractor({ radius: TILE, minBounces: 1e9 }));
  }
  return emitting(world, BallBounced, count / 50);
}

function queries(count: number): Crowd {
  const { world } = fieldOfBodies(count, physics);
  let found = 0;
  world.system('think', function findNeighbours(): void {
    world.each([Position, Body], ({ x, y }, _, entity) => {
      if (nearest(world, x, y, { ignore: entity }) !== NO_ENTITY) found++;
    });
  });
  return { run: () => world.step(), worked: () => found === count * world.tick };
}

/** With no gravity they stay awake, and never join into one pile. */
function tumblingBoxes(count: number): Crowd {
  const { world, spots } = walledField(count, rigidBodies);
  world.resource(RigidGravity).y = 0;
  for (const spot of spots) world.spawn(Position(spot), RigidBody({ ...heading(world), spin: 1, restitution: 1 }));
  return emitting(world, RigidImpact, count / 50);
}

function despawns(count: number): Crowd {
  const world = createWorld();
  let despawned = 0;
  world.system('begin', function spawnAndClear(): void {
    for (let made = 0; made < count; made++) world.spawn(Position(), Doomed());
    for (let next = world.first(Doomed); next !== NO_ENTITY; next = world.first(Doomed)) {
      world.despawn(next);
      despawned++;
    }
  });
  return { run: () => world.step(), worked: () => despawned === count * world.tick };
}

/** A run fills the whole history of a new world. */
function rewindHistory(ticks: number): Crowd {
  let world: World;
  return {
    run() {
      world = fieldOfBodies(1, physics).world;
      world.allowRewind({ ticks, every: 1, when: () => false });
      while (world.tick < ticks) world.step();
    },
    worked: () => world.rewindableTicks === ticks,
  };
}

/** `runs` make a round. */
export const CROWDS: readonly { kind: string; create: (count: number) => Crowd; runs: number }[] = [
  { kind: 'Bodies', create: bodies, runs: 40 },
  { kind: 'Sensors, among as many bodies', create: sensorsAmongBodies, runs: 20 },
  { kind: 'New hit boxes, among as many bodies', create: hitBoxes, runs: 4 },
  { kind: 'Bodies in one lasting hit box', create: lastingHitBox, runs: 20 },
  { kind: 'Platforms, each with a rider', create: riddenPlatforms, runs: 16 },
  { kind: 'Balls', create: bouncingBalls, runs: 15 },
  { kind: 'Balls, among as many bumpers and attractors', create: ballsAmongBumpers, runs: 10 },
  { kind: 'Bodies that each ask for the nearest', create: queries, runs: 4 },
  { kind: 'Rigid bodies', create: tumblingBoxes, runs: 10 },
  { kind: 'Despawns, with `first` in the loop', create: despawns, runs: 4 },
  { kind: 'Ticks of rewind history, filled', create: rewindHistory, runs: 1 },
];

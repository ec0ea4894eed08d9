// Crates in three engines, with the same gravity, friction and restitution. All let resting crates sleep.
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { createTerrain, createWorld, Position, RigidBody, rigidBodies, Terrain } from '@lostgame/engine';
import type Matter from 'matter-js';
import { interleave } from '../report/rounds';
import type { Row } from '../report/tables';
import type { EngineName } from '../workloads/catalogue';
import { CRATE, crateStarts, cratesFault, PIT, PIT_SIDES } from '../workloads/crates';
import { type Place, TILE } from '../workloads/movers';
import { createMap } from '../workloads/tile-map';
import { cpuTime } from './cpu-time';

interface Pit {
  step(): void;
  places(): Place[];
  free?(): void;
}

const { size, gravity, friction, restitution, ticks } = CRATE;

function lostgamePit(): Pit {
  const world = createWorld({ plugins: [rigidBodies] });
  const map = createMap(PIT, (column, row) => column === 0 || column === PIT.columns - 1 || row === PIT.rows - 1);
  world.share(Terrain, createTerrain(map));
  const crate = RigidBody({ width: size, height: size, friction, restitution });
  const crates = crateStarts().map(([x, y]) => world.spawn(Position({ x, y }), crate));
  return {
    step: () => world.step(),
    places: () => crates.map((entity) => world.get(entity, Position)).map(({ x, y }) => [x, y]),
  };
}

/** A copy of its own, so that how this engine calls matter-js has no effect on how the peer is compiled. */
function loadMatter(): () => Pit {
  const require = createRequire(import.meta.url);
  delete require.cache[require.resolve('matter-js')];
  const matter: typeof Matter = require('matter-js');
  return () => matterPit(matter);
}

function matterPit({ Bodies, Composite, Engine }: typeof Matter): Pit {
  // Its unit of time is the millisecond.
  const engine = Engine.create({ enableSleeping: true, gravity: { x: 0, y: gravity, scale: 1e-6 } });
  const sides = PIT_SIDES.map(({ x, y, width, height }) => Bodies.rectangle(x, y, width, height, { isStatic: true }));
  const crates = crateStarts().map(([x, y]) => Bodies.rectangle(x, y, size, size, { friction, restitution }));
  Composite.add(engine.world, [...sides, ...crates]);
  return {
    step: () => Engine.update(engine, 1000 / 60),
    places: () => crates.map(({ position }) => [position.x, position.y]),
  };
}

/** Rapier has no types here, as it is only installed when the benchmark runs. Its unit of length is the tile. */
async function loadRapier(file: string): Promise<() => Pit> {
  const { init, World, ColliderDesc, RigidBodyDesc } = await import(pathToFileURL(file).href);
  await init();
  const box = (width: number, height: number) =>
    ColliderDesc.cuboid(width / 2 / TILE, height / 2 / TILE)
      .setFriction(friction)
      .setRestitution(restitution);
  return () => {
    const world = new World({ x: 0, y: gravity / TILE });
    for (const { x, y, width, height } of PIT_SIDES) {
      world.createCollider(box(width, height).setTranslation(x / TILE, y / TILE));
    }
    const crates = crateStarts().map(([x, y]) =>
      world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x / TILE, y / TILE)),
    );
    for (const crate of crates) world.createCollider(box(size, size), crate);
    return {
      step: () => world.step(),
      places: () => crates.map((crate) => crate.translation()).map(({ x, y }) => [x * TILE, y * TILE]),
      free: () => world.free(),
    };
  };
}

/** Milliseconds a tick over one whole drop, whose end is checked. */
function drop(engine: EngineName, pit: Pit): number {
  const spent = cpuTime(() => {
    for (let tick = 0; tick < ticks; tick++) pit.step();
  });
  const fault = cratesFault(pit.places());
  pit.free?.();
  if (fault) throw new Error(`${engine} did not do crates-1k: ${fault}.`);
  return spent / ticks;
}

export async function raceCrates(engines: readonly EngineName[], rounds: number, rapierFile: string): Promise<Row[]> {
  const timers: (() => number)[] = [];
  for (const engine of engines) {
    console.error(`crates-1k: checking ${engine}`);
    const createPit =
      engine === 'rapier' ? await loadRapier(rapierFile) : engine === 'matter' ? loadMatter() : lostgamePit;
    drop(engine, createPit());
    timers.push(() => drop(engine, createPit()));
  }
  console.error('crates-1k: timing');
  const times = await interleave(rounds, timers);
  return engines.map((engine, index) => ({ workload: 'crates-1k', engine, ms: times[index] }));
}

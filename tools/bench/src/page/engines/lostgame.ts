// Written as a game would be: components, systems, the stock physics and the stock sprite view.
import {
  Body,
  createTerrain,
  createView,
  createWorld,
  defineComponent,
  defineResource,
  type Entity,
  Position,
  physics,
  Sensor,
  Sprite,
  sensors,
  Terrain,
  TICK_SECONDS,
  type TileMap,
  Touched,
  type World,
} from '@lostgame/engine';
import { createLoop, worldScene } from '@lostgame/engine/app';
import { createRenderer, cropFrame, drawSprites, loadSheet } from '@lostgame/engine/render';
import {
  BULLET,
  CHURN,
  FRAME_TICKS,
  HEIGHT,
  isSolid,
  MAP,
  type Mover,
  TARGET,
  TILE,
  TILE_FRAME,
  WALKER,
  WIDTH,
} from '../../workloads/movers';
import { createMap } from '../../workloads/tile-map';
import type { Entry, Task } from '../entry';

const NAMES = ['red', 'green', 'blue', 'grey'];
const Velocity = defineComponent('Velocity', { x: 0, y: 0 });
const Spin = defineComponent('Spin', { perTick: 0 });
const Score = defineResource('Score', () => ({ hits: 0 }));

function drift(world: World): void {
  const { x, y } = world.columns(Position);
  const { x: vx, y: vy } = world.columns(Velocity);
  for (const row of world.rows(Position, Velocity)) {
    x[row] += vx[row] * TICK_SECONDS;
    y[row] += vy[row] * TICK_SECONDS;
  }
}

function bounce(world: World, width: number, height: number): void {
  const { x, y } = world.columns(Position);
  const { x: vx, y: vy } = world.columns(Velocity);
  for (const row of world.rows(Position, Velocity)) {
    x[row] += vx[row] * TICK_SECONDS;
    y[row] += vy[row] * TICK_SECONDS;
    if (x[row] < 0 || x[row] > width) vx[row] = -vx[row];
    if (y[row] < 0 || y[row] > height) vy[row] = -vy[row];
  }
}

function rotate(world: World): void {
  const { rotation } = world.columns(Sprite);
  const { perTick } = world.columns(Spin);
  for (const row of world.rows(Sprite, Spin)) rotation[row] += perTick[row];
}

function addSprites(world: World, movers: readonly Mover[]): void {
  for (const { x, y, vx, vy, phase, mirrored, spin } of movers) {
    const look = Sprite({ animation: 'cycle', startTick: -phase, flipX: mirrored });
    const sprite = world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), look);
    if (spin !== 0) world.add(sprite, Spin({ perTick: spin }));
  }
  world.system('move', () => bounce(world, WIDTH, HEIGHT));
  world.system('move', rotate);
}

/** A pool: the oldest are set up again as the newest. */
function addPool(world: World, movers: readonly Mover[]): void {
  for (const _ of movers) world.spawn(Position(), Velocity(), Sprite());
  world.system('begin', function reuse(): void {
    const pool = world.rows(Position, Velocity);
    const [position, velocity, { animation }] = [
      world.columns(Position),
      world.columns(Velocity),
      world.columns(Sprite),
    ];
    const first = ((world.tick - 1) % CHURN.lifetime) * CHURN.perFrame;
    for (let slot = first; slot < first + CHURN.perFrame; slot++) {
      const { x, y, vx, vy, frame } = movers[slot];
      const row = pool[slot];
      position.x[row] = x;
      position.y[row] = y;
      velocity.x[row] = vx;
      velocity.y[row] = vy;
      animation[row] = NAMES[frame];
    }
  });
  world.system('move', drift);
}

function addChurn(world: World, movers: readonly Mover[]): void {
  const entities: Entity[] = [];
  world.system('begin', function replace(): void {
    const first = ((world.tick - 1) % CHURN.lifetime) * CHURN.perFrame;
    for (let slot = first; slot < first + CHURN.perFrame; slot++) {
      const { x, y, vx, vy, frame } = movers[slot];
      if (slot < entities.length) world.despawn(entities[slot]);
      entities[slot] = world.spawn(Position({ x, y }), Velocity({ x: vx, y: vy }), Sprite({ animation: NAMES[frame] }));
    }
  });
  world.system('move', drift);
}

function turnTargets(world: World): void {
  const { x, y } = world.columns(Position);
  const { vx, vy } = world.columns(Body);
  for (const row of world.rows(Position, Body)) {
    if (x[row] < 0 || x[row] > BULLET.field) vx[row] = -vx[row];
    if (y[row] < 0 || y[row] > BULLET.field) vy[row] = -vy[row];
  }
}

/** Bullets are sensors, and targets are bodies. */
function addBullets(world: World, movers: readonly Mover[]): void {
  world.use(sensors);
  for (const [index, { x, y, vx, vy, frame }] of movers.entries()) {
    const { size } = index < BULLET.count ? BULLET : TARGET;
    const thing = world.spawn(Position({ x, y }), Sprite({ animation: NAMES[frame], scale: size / TILE }));
    if (index < BULLET.count) world.add(thing, Velocity({ x: vx, y: vy }), Sensor({ width: size, height: size }));
    else world.add(thing, Body({ width: size, height: size, vx, vy, gravity: 0 }));
  }
  world.system('move', () => bounce(world, BULLET.field, BULLET.field));
  world.system('move', turnTargets);
  world.on(Touched, ({ sensor }) => {
    const { x, y, vx, vy } = movers[world.resource(Score).hits++ % BULLET.count];
    world.add(sensor, Position({ x, y }), Velocity({ x: vx, y: vy }));
  });
}

function addWalkers(world: World, movers: readonly Mover[]): TileMap {
  const map = createMap(MAP, isSolid);
  world.use(physics);
  world.share(Terrain, createTerrain(map));
  const { size, gravity, maxFall } = WALKER;
  for (const { x, y, vx, frame } of movers) {
    const body = Body({ width: size, height: size, vx, gravity, maxFall, bounce: 1 });
    world.spawn(Position({ x, y }), body, Sprite({ animation: NAMES[frame], scale: size / TILE }));
  }
  return map;
}

function sheetAddress(): string {
  const frames = NAMES.map((_, index) => ({
    frame: { x: index * TILE, y: 0, w: TILE, h: TILE },
    duration: (FRAME_TICKS * 1000) / 60,
  }));
  const frameTags = NAMES.map((name, index) => ({ name, from: index, to: index }));
  frameTags.push({ name: 'cycle', from: 0, to: NAMES.length - 1 });
  return URL.createObjectURL(new Blob([JSON.stringify({ frames, meta: { frameTags } })]));
}

export async function start({ kind, movers, atlas }: Task): Promise<Entry> {
  const sheet = await loadSheet(sheetAddress(), { image: atlas });
  const renderer = await createRenderer(document.body, { width: WIDTH, height: HEIGHT });
  const stage = renderer.stage();
  const world = createWorld();
  if (kind === 'walkers') {
    const map = addWalkers(world, movers);
    const tileset = { ...map.tilesets[0], columns: 1, image: { source: 'rock', width: TILE, height: TILE } };
    const rock = cropFrame(sheet.frames[TILE_FRAME], 0, 0, TILE, TILE);
    stage.tiles({ ...map, tilesets: [tileset] }, 'tiles', new Map([['rock', rock]]));
  } else if (kind !== 'crates') {
    ({ sprites: addSprites, pool: addPool, churn: addChurn, bullets: addBullets })[kind](world, movers);
  }
  const view = createView(world);
  drawSprites(view, sheet, stage.layer());
  view.system('draw', () => stage.render(view.seconds));
  createLoop(worldScene({ world, view, input: { sample: () => 0 } })).start();
  const position = world.columns(Position);
  return {
    canvas: renderer.canvas,
    ticks: () => world.tick,
    places: () => world.rows(Position, Sprite).map((row) => [position.x[row], position.y[row]]),
    hits: () => world.resource(Score).hits,
    looks: () =>
      world.rows(Sprite).map((row) => {
        const { animation, startTick, flipX, rotation } = world.get(world.entityAt(row), Sprite);
        return [sheet.frames.indexOf(sheet.frame(animation, (world.time - startTick) * TICK_SECONDS)), flipX, rotation];
      }),
  };
}

// LittleJS's quickest paths: drawTile for sprites, and engine objects where they must collide.
// It is JavaScript because LittleJS, and so its types, is only installed when the benchmark runs.
// Its units are tiles and ticks, with y up.
import * as little from 'littlejsengine';
import {
  BULLET,
  CHURN,
  frameAt,
  HEIGHT,
  isSolid,
  MAP,
  TARGET,
  TILE,
  TILE_FRAME,
  WALKER,
  WIDTH,
} from '../../workloads/movers';

const { vec2 } = little;
const TOP = MAP.rows;
const RIGHT = WIDTH / TILE;
const BOTTOM = TOP - HEIGHT / TILE;
const PER_TICK = 1 / 60 / TILE;

function convert({ x, y, vx, vy, frame, phase, mirrored, spin }, tiles) {
  const [pos, velocity] = [vec2(x / TILE, TOP - y / TILE), vec2(vx * PER_TICK, -vy * PER_TICK)];
  return { pos, velocity, tile: tiles[frame], phase, mirrored, spin, angle: 0 };
}

function sprites(movers, tiles) {
  const size = vec2(1);
  return {
    things: movers,
    looks: () => movers.map(({ tile, mirrored, angle }) => [tiles.indexOf(tile), mirrored, angle]),
    update(tick) {
      for (const mover of movers) {
        const { pos, velocity } = mover;
        mover.tile = tiles[frameAt(mover.phase, tick + 1)];
        mover.angle += mover.spin;
        pos.x += velocity.x;
        pos.y += velocity.y;
        if (pos.x < 0 || pos.x > RIGHT) velocity.x = -velocity.x;
        if (pos.y < BOTTOM || pos.y > TOP) velocity.y = -velocity.y;
      }
    },
    render() {
      for (const { pos, tile, angle, mirrored } of movers) little.drawTile(pos, size, tile, undefined, angle, mirrored);
    },
  };
}

/** A pool: the oldest are set up again as the newest. */
function pool(movers) {
  const size = vec2(1);
  const things = movers.map(({ tile }) => ({ pos: vec2(), velocity: vec2(), tile }));
  return {
    things,
    update(tick) {
      const first = (tick % CHURN.lifetime) * CHURN.perFrame;
      for (let i = first; i < first + CHURN.perFrame; i++) {
        const { pos, velocity, tile } = movers[i];
        things[i].pos.set(pos.x, pos.y);
        things[i].velocity.set(velocity.x, velocity.y);
        things[i].tile = tile;
      }
      for (const { pos, velocity } of things) {
        pos.x += velocity.x;
        pos.y += velocity.y;
      }
    },
    render() {
      for (const { pos, tile } of things) little.drawTile(pos, size, tile);
    },
  };
}

class Drifter extends little.EngineObject {
  constructor({ pos, velocity, tile }) {
    super(pos, vec2(1), tile);
    this.velocity.set(velocity.x, velocity.y);
    // With no mass it skips the collision solver.
    this.mass = 0;
  }
}

/** Objects that are made during an update move in that same tick. */
function churn(movers) {
  const things = [];
  return {
    things,
    update(tick) {
      const first = (tick % CHURN.lifetime) * CHURN.perFrame;
      for (let i = first; i < first + CHURN.perFrame; i++) {
        things[i]?.destroy();
        things[i] = new Drifter(movers[i]);
      }
    },
  };
}

function isInView({ x, y }) {
  return x < RIGHT + 1 && y > BOTTOM - 1;
}

/** LittleJS has no broad phase: its solver and its queries try every pair, as this plain loop does with less work. */
function bullets(movers) {
  const field = BULLET.field / TILE;
  const [bulletSize, targetSize] = [vec2(BULLET.size / TILE), vec2(TARGET.size / TILE)];
  const things = movers.map(({ pos, velocity, tile }) => ({ pos: pos.copy(), velocity: velocity.copy(), tile }));
  const [flying, targets] = [things.slice(0, BULLET.count), things.slice(BULLET.count)];
  const targetPlaces = targets.map(({ pos }) => pos);
  let hits = 0;
  return {
    things,
    hits: () => hits,
    update() {
      for (const { pos, velocity } of things) {
        pos.x += velocity.x;
        pos.y += velocity.y;
        if (pos.x < 0 || pos.x > field) velocity.x = -velocity.x;
        if (pos.y < TOP - field || pos.y > TOP) velocity.y = -velocity.y;
      }
      for (const { pos, velocity } of flying) {
        if (!targetPlaces.some((place) => little.isOverlapping(pos, bulletSize, place, targetSize))) continue;
        const start = movers[hits++ % BULLET.count];
        pos.set(start.pos.x, start.pos.y);
        velocity.set(start.velocity.x, start.velocity.y);
      }
    },
    render() {
      for (const { pos, tile } of flying) if (isInView(pos)) little.drawTile(pos, bulletSize, tile);
      for (const { pos, tile } of targets) if (isInView(pos)) little.drawTile(pos, targetSize, tile);
    },
  };
}

class Walker extends little.EngineObject {
  constructor({ pos, velocity, tile }) {
    super(pos, vec2(WALKER.size / TILE), tile);
    this.pace = velocity.x;
    this.velocity.x = velocity.x;
    this.friction = 1;
    this.setCollision(false, false, true, false);
  }

  update() {
    if (this.velocity.x === 0) this.pace = -this.pace;
    this.velocity.x = this.pace;
    this.velocity.y = Math.max(this.velocity.y, -WALKER.maxFall * PER_TICK);
  }

  // LittleJS does not cull objects by itself.
  render() {
    if (isInView(this.pos)) super.render();
  }
}

function walkers(movers, tiles) {
  little.setGravity(vec2(0, (-WALKER.gravity / 60) * PER_TICK));
  const layer = new little.TileCollisionLayer(vec2(), vec2(MAP.columns, MAP.rows), tiles[0]);
  for (let row = 0; row < MAP.rows; row++) {
    for (let column = 0; column < MAP.columns; column++) {
      if (!isSolid(column, row)) continue;
      layer.setData(vec2(column, TOP - 1 - row), new little.TileLayerData(TILE_FRAME));
      layer.setCollisionData(vec2(column, TOP - 1 - row), 1);
    }
  }
  layer.redraw();
  return { things: movers.map((mover) => new Walker(mover)) };
}

export async function start({ kind, movers, atlas }) {
  let ticks = 0;
  let work;
  little.setShowSplashScreen(false);
  little.setSoundEnable(false);
  little.setCanvasFixedSize(vec2(WIDTH, HEIGHT));
  const init = () => {
    little.setCameraScale(TILE);
    little.setCameraPos(vec2(RIGHT / 2, (TOP + BOTTOM) / 2));
    const tiles = [0, 1, 2, 3].map((frame) => little.tile(frame, TILE));
    work = { sprites, pool, churn, walkers, bullets }[kind](
      movers.map((mover) => convert(mover, tiles)),
      tiles,
    );
  };
  const update = () => {
    work.update?.(ticks);
    ticks++;
  };
  await little.engineInit(init, update, undefined, () => work.render?.(), undefined, [atlas]);
  return {
    canvas: little.glCanvas,
    ticks: () => ticks,
    places: () => work.things.map(({ pos }) => [pos.x * TILE, (TOP - pos.y) * TILE]),
    looks: work.looks,
    hits: work.hits,
  };
}

// LittleJS's quickest paths: drawTile for sprites, and engine objects where they must collide.
// It is JavaScript because LittleJS, and so its types, is only installed when the benchmark runs.
// Its units are tiles and ticks, with y up.
import * as little from 'littlejsengine';
import { CHURN, frameAt, HEIGHT, isSolid, MAP, TILE, TILE_FRAME, WALKER, WIDTH } from '../../workloads';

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
function churn(movers) {
  const size = vec2(1);
  const pool = movers.map(({ tile }) => ({ pos: vec2(), velocity: vec2(), tile }));
  return {
    things: pool,
    update(tick) {
      const first = (tick % CHURN.lifetime) * CHURN.perFrame;
      for (let i = first; i < first + CHURN.perFrame; i++) {
        const { pos, velocity, tile } = movers[i];
        pool[i].pos.set(pos.x, pos.y);
        pool[i].velocity.set(velocity.x, velocity.y);
        pool[i].tile = tile;
      }
      for (const { pos, velocity } of pool) {
        pos.x += velocity.x;
        pos.y += velocity.y;
      }
    },
    render() {
      for (const { pos, tile } of pool) little.drawTile(pos, size, tile);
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
    if (this.pos.x < RIGHT + 1 && this.pos.y > BOTTOM - 1) super.render();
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
    work = { sprites, churn, walkers }[kind](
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
    looks: () => work.looks(),
  };
}

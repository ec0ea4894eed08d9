// No engine at all: a loop over typed arrays, feeding pixi's particle container.
import { Assets, Container, Particle, ParticleContainer, Rectangle, Texture, WebGLRenderer } from 'pixi.js';
import {
  CHURN,
  frameAt,
  HEIGHT,
  isSolid,
  MAP,
  type Mover,
  TILE,
  TILE_FRAME,
  WALKER,
  WIDTH,
} from '../../workloads/movers';
import type { Entry, Task } from '../entry';

type Columns = Record<'x' | 'y' | 'vx' | 'vy', Float64Array>;

const HALF = WALKER.size / 2;
/** Keeps a box that rests against a tile from counting as inside it. */
const REACH = HALF - 0.001;
const SOLID = Uint8Array.from({ length: MAP.columns * MAP.rows }, (_, at) =>
  Number(isSolid(at % MAP.columns, Math.floor(at / MAP.columns))),
);

function solidAt(x: number, y: number): number {
  return SOLID[(y >> 4) * MAP.columns + (x >> 4)];
}

function bounce({ x, y, vx, vy }: Columns): void {
  for (let i = 0; i < x.length; i++) {
    x[i] += vx[i] / 60;
    y[i] += vy[i] / 60;
    if (x[i] < 0 || x[i] > WIDTH) vx[i] = -vx[i];
    if (y[i] < 0 || y[i] > HEIGHT) vy[i] = -vy[i];
  }
}

function walk({ x, y, vx, vy }: Columns): void {
  for (let i = 0; i < x.length; i++) {
    const front = x[i] + vx[i] / 60 + (vx[i] > 0 ? REACH : -REACH);
    if (solidAt(front, y[i] - REACH) | solidAt(front, y[i] + REACH)) vx[i] = -vx[i];
    else x[i] += vx[i] / 60;
    vy[i] = Math.min(WALKER.maxFall, vy[i] + WALKER.gravity / 60);
    y[i] += vy[i] / 60;
    if (solidAt(x[i] - REACH, y[i] + HALF) | solidAt(x[i] + REACH, y[i] + HALF)) {
      y[i] = ((y[i] + HALF) >> 4) * TILE - HALF;
      vy[i] = 0;
    }
  }
}

/** Starts one frame's worth afresh in the slots of the oldest. */
function reuse({ x, y, vx, vy }: Columns, movers: readonly Mover[], tick: number): void {
  const first = (tick % CHURN.lifetime) * CHURN.perFrame;
  for (let i = first; i < first + CHURN.perFrame; i++) {
    x[i] = movers[i].x;
    y[i] = movers[i].y;
  }
  for (let i = 0; i < x.length; i++) {
    x[i] += vx[i] / 60;
    y[i] += vy[i] / 60;
  }
}

function tilesInView(texture: Texture): ParticleContainer {
  const tiles = new ParticleContainer({ dynamicProperties: { position: false } });
  for (let y = 0; y < HEIGHT; y += TILE) {
    for (let x = 0; x < WIDTH; x += TILE) if (solidAt(x, y)) tiles.addParticle(new Particle({ texture, x, y }));
  }
  return tiles;
}

export async function start({ kind, movers, atlas }: Task): Promise<Entry> {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: WIDTH, height: HEIGHT });
  document.body.append(renderer.canvas);
  const { source } = await Assets.load<Texture>({ src: atlas, data: { scaleMode: 'nearest' } });
  const textures = [0, 1, 2, 3].map(
    (frame) => new Texture({ source, frame: new Rectangle(frame * TILE, 0, TILE, TILE) }),
  );
  const column = (field: keyof Columns | 'phase' | 'spin'): Float64Array =>
    Float64Array.from(movers, (mover) => mover[field]);
  const columns = { x: column('x'), y: column('y'), vx: column('vx'), vy: column('vy') };
  const scale = kind === 'walkers' ? WALKER.size / TILE : 1;
  const look = { anchorX: 0.5, anchorY: 0.5, scaleX: scale, scaleY: scale };
  const particles = movers.map(({ x, y, frame }) => new Particle({ texture: textures[frame], x, y, ...look }));
  const animated = kind === 'sprites';
  const [phases, spins] = [column('phase'), column('spin')];
  if (animated) for (const [i, { mirrored }] of movers.entries()) particles[i].scaleX = mirrored ? -1 : 1;
  const root = new Container();
  if (kind === 'walkers') root.addChild(tilesInView(textures[TILE_FRAME]));
  root
    .addChild(new ParticleContainer({ particles, dynamicProperties: { rotation: animated, uvs: animated } }))
    .update();

  let ticks = 0;
  function frame(): void {
    requestAnimationFrame(frame);
    if (kind === 'pool') reuse(columns, movers, ticks);
    else if (kind === 'walkers') walk(columns);
    else bounce(columns);
    ticks++;
    for (let i = 0; i < particles.length; i++) {
      particles[i].x = columns.x[i];
      particles[i].y = columns.y[i];
      if (!animated) continue;
      particles[i].texture = textures[frameAt(phases[i], ticks)];
      particles[i].rotation += spins[i];
    }
    renderer.render(root);
  }
  requestAnimationFrame(frame);
  return {
    canvas: renderer.canvas,
    ticks: () => ticks,
    places: () => particles.map(({ x, y }) => [x, y]),
    looks: () => particles.map(({ texture, scaleX, rotation }) => [textures.indexOf(texture), scaleX < 0, rotation]),
  };
}

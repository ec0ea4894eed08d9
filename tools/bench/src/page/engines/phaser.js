// Phaser's quickest paths: a Blitter for sprites, images for those that rotate, which a Blitter cannot, and Arcade
// bodies against a tile layer.
// It is JavaScript because Phaser, and so its types, is only installed when the benchmark runs.
import * as Phaser from 'phaser';
import {
  BULLET,
  bounce,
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

const HALF = TILE / 2;
const ARCADE = { walkers: { gravity: { y: WALKER.gravity }, useTree: false }, bullets: { useTree: true } };

/** Phaser does not cull images by itself. */
function isInView({ x, y }) {
  return x < WIDTH + TILE && y < HEIGHT + TILE;
}

function sprites(scene, movers) {
  const blitter = scene.add.blitter(-HALF, -HALF, 'atlas');
  const frames = [0, 1, 2, 3].map((frame) => scene.textures.getFrame('atlas', frame));
  const things = movers.map(({ x, y, mirrored, spin }) =>
    (spin === 0 ? blitter.create(x, y, 0) : scene.add.image(x, y, 'atlas', 0)).setFlipX(mirrored),
  );
  return {
    things,
    looks: () => things.map(({ frame, flipX, rotation = 0 }) => [frames.indexOf(frame), flipX, rotation]),
    update(tick) {
      for (let i = 0; i < movers.length; i++) {
        const mover = movers[i];
        const thing = things[i];
        const frame = frames[frameAt(mover.phase, tick + 1)];
        bounce(mover, WIDTH, HEIGHT);
        thing.x = mover.x;
        thing.y = mover.y;
        if (thing.frame !== frame) thing.setFrame(frame);
        if (mover.spin !== 0) thing.rotation += mover.spin;
      }
    },
  };
}

function drift(bobs, movers) {
  for (let i = 0; i < bobs.length; i++) {
    bobs[i].x += movers[i].vx / 60;
    bobs[i].y += movers[i].vy / 60;
  }
}

/** Each tick, `renew` gives the newest sprites in place of the oldest. */
function turnover(scene, movers, renew) {
  const blitter = scene.add.blitter(-HALF, -HALF, 'atlas');
  const bobs = [];
  return {
    things: bobs,
    update(tick) {
      const first = (tick % CHURN.lifetime) * CHURN.perFrame;
      for (let i = first; i < first + CHURN.perFrame; i++) bobs[i] = renew(blitter, bobs[i], movers[i]);
      drift(bobs, movers);
    },
  };
}

/** A pool: the oldest are not destroyed, but set up again as the newest. */
function pool(scene, movers) {
  return turnover(
    scene,
    movers,
    (blitter, old, { x, y, frame }) => old?.reset(x, y, frame) ?? blitter.create(x, y, frame),
  );
}

function churn(scene, movers) {
  return turnover(scene, movers, (blitter, old, { x, y, frame }) => {
    old?.destroy();
    return blitter.create(x, y, frame);
  });
}

/** Targets are Arcade bodies, and each bullet searches their tree, which costs less than being a body. */
function bullets(scene, movers) {
  const { size, field, count } = BULLET;
  scene.textures.get('atlas').add('bullet', 0, BULLET.frame * TILE, 0, size, size);
  const blitter = scene.add.blitter(-size / 2, -size / 2, 'atlas');
  const flying = movers.slice(0, count).map((mover) => ({ ...mover }));
  const bobs = flying.map(({ x, y }) => blitter.create(x, y, 'bullet'));
  scene.physics.world.setBounds(-TARGET.size / 2, -TARGET.size / 2, field + TARGET.size, field + TARGET.size);
  const targets = movers.slice(count).map(({ x, y, vx, vy, frame }) =>
    scene.physics.add
      .image(x, y, 'atlas', frame)
      .setScale(TARGET.size / TILE)
      .setVelocity(vx, vy)
      .setCollideWorldBounds(true, 1, 1),
  );
  let hits = 0;
  return {
    things: [...bobs, ...targets],
    hits: () => hits,
    update() {
      for (let i = 0; i < count; i++) {
        const bullet = flying[i];
        bounce(bullet, field, field);
        if (scene.physics.overlapRect(bullet.x - size / 2, bullet.y - size / 2, size, size).length > 0) {
          Object.assign(bullet, movers[hits++ % count]);
        }
        bobs[i].x = bullet.x;
        bobs[i].y = bullet.y;
        if (bobs[i].visible !== isInView(bullet)) bobs[i].visible = !bobs[i].visible;
      }
      for (const target of targets) target.visible = isInView(target);
    },
  };
}

function walkers(scene, movers) {
  const data = Array.from({ length: MAP.rows }, (_, row) =>
    Array.from({ length: MAP.columns }, (_, column) => (isSolid(column, row) ? TILE_FRAME : -1)),
  );
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  const layer = map.createLayer(0, map.addTilesetImage('atlas')).setCollision(TILE_FRAME);
  const images = movers.map(({ x, y, vx, frame }) =>
    scene.physics.add
      .image(x, y, 'atlas', frame)
      .setScale(WALKER.size / TILE)
      .setVelocityX(vx)
      .setBounce(1, 0)
      .setMaxVelocity(WALKER.maxFall),
  );
  scene.physics.add.collider(images, layer);
  return {
    things: images,
    update() {
      for (const image of images) image.visible = isInView(image);
    },
  };
}

export function start({ kind, movers, atlas }) {
  let ticks = 0;
  let work;
  return new Promise((resolve) => {
    const game = new Phaser.Game({
      type: Phaser.WEBGL,
      width: WIDTH,
      height: HEIGHT,
      pixelArt: true,
      banner: false,
      audio: { noAudio: true },
      fps: { smoothStep: false },
      physics: kind in ARCADE ? { default: 'arcade', arcade: ARCADE[kind] } : {},
      scene: {
        preload() {
          this.load.spritesheet('atlas', atlas, { frameWidth: TILE, frameHeight: TILE });
        },
        create() {
          work = { sprites, pool, churn, walkers, bullets }[kind](this, movers);
          const places = () => work.things.map(({ x, y }) => [x, y]);
          resolve({ canvas: game.canvas, ticks: () => ticks, places, looks: work.looks, hits: work.hits });
        },
        update() {
          work.update(ticks++);
        },
      },
    });
  });
}

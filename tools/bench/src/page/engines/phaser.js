// Phaser's quickest paths: a Blitter for sprites, images for those that rotate, which a Blitter cannot, and Arcade
// bodies against a tile layer.
// It is JavaScript because Phaser, and so its types, is only installed when the benchmark runs.
import * as Phaser from 'phaser';
import { bounce, CHURN, frameAt, HEIGHT, isSolid, MAP, TILE, TILE_FRAME, WALKER, WIDTH } from '../../workloads';

const HALF = TILE / 2;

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
        bounce(mover);
        thing.x = mover.x;
        thing.y = mover.y;
        if (thing.frame !== frame) thing.setFrame(frame);
        if (mover.spin !== 0) thing.rotation += mover.spin;
      }
    },
  };
}

/** A pool: the oldest are not destroyed, but set up again as the newest. */
function churn(scene, movers) {
  const blitter = scene.add.blitter(-HALF, -HALF, 'atlas');
  const bobs = [];
  return {
    things: bobs,
    update(tick) {
      const first = (tick % CHURN.lifetime) * CHURN.perFrame;
      for (let i = first; i < first + CHURN.perFrame; i++) {
        const { x, y, frame } = movers[i];
        if (bobs[i]) bobs[i].reset(x, y, frame);
        else bobs[i] = blitter.create(x, y, frame);
      }
      for (let i = 0; i < bobs.length; i++) {
        bobs[i].x += movers[i].vx / 60;
        bobs[i].y += movers[i].vy / 60;
      }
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
    // Phaser does not cull images by itself.
    update() {
      for (const image of images) image.visible = image.x < WIDTH + TILE && image.y < HEIGHT + TILE;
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
      physics:
        kind === 'walkers' ? { default: 'arcade', arcade: { gravity: { y: WALKER.gravity }, useTree: false } } : {},
      scene: {
        preload() {
          this.load.spritesheet('atlas', atlas, { frameWidth: TILE, frameHeight: TILE });
        },
        create() {
          work = { sprites, churn, walkers }[kind](this, movers);
          const places = () => work.things.map(({ x, y }) => [x, y]);
          resolve({ canvas: game.canvas, ticks: () => ticks, places, looks: work.looks });
        },
        update() {
          work.update(ticks++);
        },
      },
    });
  });
}

// One call gives a world a history, rigid bodies and all.
// Hold R to run time backwards.
import {
  createTerrain,
  createWorld,
  defineActions,
  Position,
  RigidBody,
  rigidBodies,
  Sprite,
  Terrain,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { PAD } from '@lostgame/engine/input';
import { loadAtlas, trackAngles } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const [map, props] = await Promise.all([loadTiledMap('meadow.tmx'), loadAtlas('props.json')]);

const controls = defineActions(['rewind']);
const bindings = { keyboard: { rewind: ['KeyR'] }, pad: { rewind: [PAD.west] } };
const world = createWorld({ plugins: [rigidBodies] });
world.share(Terrain, createTerrain(map));
world.allowRewind({ ticks: 1200, every: 2, when: () => world.input(controls).held('rewind') });

for (let index = 0; index < 21; index++) {
  const at = Position({ x: 190 + (index % 3) * 17, y: 152 - Math.floor(index / 3) * 16 });
  world.spawn(at, RigidBody({ width: 16, height: 16 }), Sprite({ animation: 'crate' }));
}
const boulder = RigidBody({ shape: 'circle', radius: 12, density: 12, vx: 300, vy: -300 });
world.spawn(Position({ x: 20, y: 140 }), boulder, Sprite({ animation: 'boulder' }));

const hud = (): string => `${(world.time / 60).toFixed(1)} s`;
await startGame({
  world,
  map,
  controls,
  bindings,
  hud,
  sheets: [props],
  rotation: trackAngles,
  width: 320,
  height: 180,
});

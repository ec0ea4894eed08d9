// A run is its inputs. Four seconds are recorded, then played into a new world that ends on the same hash.
// Click to drop crates while it records, and then watch the replay.
import {
  createTerrain,
  createWorld,
  defineActions,
  type PlayerInput,
  Position,
  RigidBody,
  rigidBodies,
  Sprite,
  Terrain,
  type World,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadAtlas, trackAngles, withImages } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const scenery = await loadTiledMap('meadow.tmx').then(withImages);
const props = await loadAtlas('props.json');
const controls = defineActions(['click'], { pointer: true });

function createGame(): World {
  const world = createWorld({ seed: 1, plugins: [rigidBodies] });
  world.share(Terrain, createTerrain(scenery.map));
  world.system('think', () => {
    const input = world.input(controls);
    const byChance = world.time % 20 === 0 ? { x: world.random.range(140, 180), y: 40 } : undefined;
    const at = input.pressed('click') ? input.pointer() : byChance;
    if (at) world.spawn(Position(at), RigidBody({ width: 16, height: 16, spin: 3 }), Sprite({ animation: 'crate' }));
  });
  return world;
}

/** Plays a run to its end, and gives its inputs and its hash. */
async function play(label: string, replay?: PlayerInput[]): Promise<[PlayerInput[], string]> {
  const world = createGame();
  const hud = (): string => `${label}\nTick ${world.tick}: ${world.hash()}`;
  const until = (): boolean => world.tick >= 240;
  const look = { ...scenery, sheets: [props], rotation: trackAngles, width: 320, height: 180 };
  const { loop, session, dispose } = await startGame({ world, controls, replay, until, hud, ...look });
  await new Promise<void>((resolve) => loop.onFrame(() => session.ended && resolve()));
  await new Promise((resolve) => setTimeout(resolve, 1500));
  dispose();
  return [session.inputs(), world.hash()];
}

async function recordAndReplay(): Promise<void> {
  const [inputs, hash] = await play('Recording');
  await play(`Replaying, to end on ${hash}`, inputs);
  void recordAndReplay();
}

void recordAndReplay();

// A game played with the pointer: a click drops a crate, a drag pulls the puck, and the right button clears the crates.
// The camera is zoomed and follows the puck, so the world point under a still mouse moves.
import * as engine from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { createDebugTools } from '@lostgame/engine/debug';
import { MOUSE } from '@lostgame/engine/input';

const { Position, RigidBody } = engine;
const controls = engine.defineActions(['grab', 'clear'], { pointer: true });
const Puck = engine.defineComponent('Puck');
const Clicks = engine.defineResource('Clicks', () => ({ places: [] as engine.PointerPosition[] }));
const map = engine.parseTextMap(`${`#${'.'.repeat(58)}#\n`.repeat(19)}${'#'.repeat(60)}`, {
  tileSize: 16,
  tiles: { '#': 'solid' },
});

function create(): engine.World {
  const world = engine.createWorld({ plugins: [engine.rigidBodies] });
  world.share(engine.Terrain, engine.createTerrain(map));
  const puck = world.spawn(Position({ x: 480, y: 200 }), Puck());
  world.system('think', () => {
    const input = world.input(controls);
    const pointer = input.pointer();
    if (input.pressed('clear')) world.each([RigidBody], (_, crate) => world.despawn(crate));
    if (!pointer || !input.held('grab')) return;
    world.get(puck, Position).x += (pointer.x - world.get(puck, Position).x) / 40;
    if (!input.pressed('grab')) return;
    world.spawn(Position(pointer), RigidBody());
    world.resource(Clicks).places.push(pointer);
  });
  return world;
}

const world = create();
const bindings = { keyboard: { grab: [MOUSE.left], clear: [MOUSE.right] }, pad: { grab: [], clear: [] } };
const game = await startGame({ world, map, controls, bindings, follow: world.first(Puck), backend: 'canvas' });
game.stage.camera.zoom = 2;
game.session.debug(createDebugTools(game.loop));

/** By tick, the hash of each state that live play has shown. */
const hashes = [world.hash()];
game.loop.onFrame(() => {
  hashes[world.tick] ??= world.hash();
});

/** The run so far as a replay's text. */
const record = (): string => engine.encodeReplay({ level: 'yard', setUp: null, inputs: game.session.inputs() });

function hashOfReplay(text: string): string {
  const fresh = create();
  engine.runReplay(fresh, engine.decodeReplay(text, 'run.json'));
  return fresh.hash();
}

const clicks = (): engine.PointerPosition[] => world.resource(Clicks).places;
const crates = (): number => world.rows(RigidBody).length;
Object.assign(window, { yard: { world, game, hashes, record, hashOfReplay, clicks, crates } });

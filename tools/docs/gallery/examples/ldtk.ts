// An LDtk level: its IntGrid collides, its auto-layer is drawn, and its entities have fields.
// There is nothing to press.
import {
  Body,
  centreOfObject,
  createTerrain,
  createWorld,
  defineComponent,
  defineSpawner,
  Position,
  physics,
  Sprite,
  spawnObjects,
  Terrain,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadLdtkProject } from '@lostgame/engine/ldtk';
import { loadAtlas, loadGridSheet } from '@lostgame/engine/render';

const { map } = (await loadLdtkProject('cave.ldtk')).level('Cave');
const sheets = await Promise.all([loadAtlas('props.json'), loadGridSheet('slime.png', { frameWidth: 16 })]);

const Patrol = defineComponent('Patrol', { speed: 0 });
const slime = defineSpawner('Slime', { speed: 20 }, (world, object, { speed }) => {
  world.spawn(
    Position(centreOfObject(object)),
    Body({ width: 12 }),
    Patrol({ speed }),
    Sprite({ animation: 'default' }),
  );
});
const gem = defineSpawner('Gem', {}, (world, object) => {
  world.spawn(Position(centreOfObject(object)), Sprite({ animation: 'gem' }));
});

const world = createWorld({ plugins: [physics] });
world.share(Terrain, createTerrain(map));
spawnObjects(world, map, [slime, gem]);

world.system('think', () => {
  world.each([Patrol, Body, Position], (patrol, body, { x, y }) => {
    const isAtEdge = body.grounded && !world.resource(Terrain).isSolidAt(x + 8 * Math.sign(patrol.speed), y + 12);
    if (isAtEdge || body.wall * patrol.speed > 0) patrol.speed *= -1;
    body.vx = patrol.speed;
  });
});

await startGame({ world, map, sheets, width: 320, height: 180 });

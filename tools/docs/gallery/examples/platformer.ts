// A hero with coyote time, a jump buffer and coins to collect, in a Tiled level.
// The arrows run, and Space jumps. Hold it to jump higher.
import {
  Body,
  createTerrain,
  createWorld,
  defineActions,
  defineResource,
  Platformer,
  Position,
  placesOf,
  platformer,
  Sensor,
  Sprite,
  sensors,
  Terrain,
  Touched,
} from '@lostgame/engine';
import { startGame } from '@lostgame/engine/app';
import { loadSheet } from '@lostgame/engine/render';
import { loadTiledMap } from '@lostgame/engine/tiled';

const map = await loadTiledMap('level.tmx');
const sheets = await Promise.all([loadSheet('hero.json'), loadSheet('things.json')]);

const controls = defineActions(['left', 'right', 'jump']);
const Score = defineResource('Score', () => ({ coins: 0 }));
const world = createWorld({ plugins: [platformer, sensors] });
world.share(Terrain, createTerrain(map));

const start = Position({ x: 48, y: 120 });
const hero = world.spawn(start, Body({ width: 10, height: 24 }), Platformer(), Sprite({ animation: 'idle' }));
for (const at of placesOf(map, 'coin')) world.spawn(Position(at), Sensor(), Sprite({ animation: 'coin' }));

world.system('think', () => {
  const [input, self] = [world.input(controls), world.get(hero, Platformer)];
  self.move = input.axis('left', 'right');
  self.jump = input.held('jump');
  self.jumpPressed = input.pressed('jump');
  if (world.get(hero, Position).y > 300) world.add(hero, start);
});
world.system('end', () => {
  const [sprite, body, self] = [world.get(hero, Sprite), world.get(hero, Body), world.get(hero, Platformer)];
  if (body.grounded) sprite.animation = self.move === 0 ? 'idle' : 'run';
  else sprite.animation = body.vy < 0 ? 'jump' : 'fall';
  sprite.flipX = self.facing < 0;
});
world.on(Touched, ({ sensor }) => {
  world.despawn(sensor);
  world.resource(Score).coins++;
});

const hud = (): string => `Coins: ${world.resource(Score).coins}`;
await startGame({ world, map, controls, sheets, hud, follow: hero, width: 320, height: 180 });

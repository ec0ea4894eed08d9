// A level with every kind of physics, and a rewind. Run as a program, it takes up the stored runs on its input.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { decodeSnapshot, defineActions, Position, runReplay, type World } from '../core';
import * as upright from '.';
import { arena } from './arena.fixture';
import * as rigid from './rigid';

const physics = { ...upright, ...rigid };
const { Attractor, Ball, Body, Bumper, HitBox, Joint, Platform, Platformer, RigidBody, Rope, Sensor } = physics;
const Controls = defineActions(['left', 'right', 'jump', 'strike', 'rewind']);

export function fairground(): World {
  const world = arena([
    '########################',
    ...new Array<string>(4).fill('#......................#'),
    '####......##...===.....#',
    '#......................#',
    '#......................#',
    '#......./L............/#',
    '#....../##L........../##',
    '############IIII########',
  ]);
  for (const y of [150, 130, 110]) world.spawn(Position({ x: 60, y }), RigidBody());
  const boulder = world.spawn(Position({ x: 300, y: 40 }), RigidBody({ shape: 'circle' }));
  world.spawn(Joint({ a: boulder, bx: 270, by: 20, length: 40 }), Rope());
  physics.spawnBridge(world, { x0: 64, y0: 80, x1: 160, y1: 80, planks: 6 });
  physics.spawnSeeSaw(world, { x: 232, y: 140 });
  world.spawn(Position({ x: 200, y: 50 }), Bumper(), Sensor({ width: 90, height: 60 }));
  world.spawn(Position({ x: 320, y: 120 }), Attractor());
  const ball = world.spawn(Position({ x: 150, y: 40 }), Ball({ vx: 300 }));
  const lift = world.spawn(Position({ x: 330, y: 90 }), Platform({ width: 32 }));
  world.spawn(Position({ x: 330, y: 70 }), Body());
  const hero = world.spawn(Position({ x: 100, y: 40 }), Body({ width: 10, height: 22 }), Platformer());
  const input = world.input(Controls);
  world.allowRewind({ ticks: 60, every: 3, when: () => input.held('rewind') });
  world.on(physics.Touched, () => world.hold(1));
  world.on(physics.Struck, () => physics.applyImpulse(world, ball, world.random.range(-1e5, 1e5), -5e4));
  world.system('think', () => {
    const buttons = { jump: input.held('jump'), jumpPressed: input.pressed('jump'), move: input.axis('left', 'right') };
    Object.assign(world.get(hero, Platformer), buttons);
    if (input.pressed('strike')) world.spawn(Position(), HitBox({ owner: hero, width: 60, height: 60, ticks: 20 }));
    world.get(lift, Platform).vy = world.time % 80 < 40 ? 30 : -30;
  });
  return world;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const runs: { text: string; inputs: number[] }[] = JSON.parse(readFileSync(0, 'utf8'));
  const hashes = runs.map(({ text, inputs }) => {
    const world = fairground();
    world.restore(decodeSnapshot(text, world));
    runReplay(world, { inputs });
    return world.hash();
  });
  console.log(JSON.stringify(hashes));
}

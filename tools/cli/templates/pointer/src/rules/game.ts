// Makes a level's world.
import {
  createWorld,
  Joint,
  Platform,
  Position,
  RigidBody,
  RigidGravity,
  Sprite,
  sin,
  type World,
} from '@lostgame/engine';
import { type Level, SHORE } from '../levels';
import { HANDLING, WIND } from '../tuning';
import { lighting } from './lamp';
import { moves } from './moves';
import { handling, spawnPiece } from './pieces';
import { sea } from './sea';
import { Ring } from './state';

/** Deeper than anything sinks. */
const ROCK_HEIGHT = 400;
/** Radians each way. */
const SEE_SAW_TILT = 0.2;

function spawnSeeSaw(world: World, { x, y }: { x: number; y: number }): void {
  const body = RigidBody({ width: 360, height: 16, density: 2, friction: HANDLING.friction, airFriction: 2 });
  const beam = world.spawn(Position({ x, y }), body, Sprite({ animation: 'beam' }));
  world.spawn(Joint({ a: beam, bx: x, by: y, minAngle: -SEE_SAW_TILT, maxAngle: SEE_SAW_TILT }));
}

export function createGame({ rocks, pieces, ring, seeSaw, wind }: Level): World {
  const world = createWorld({ plugins: [handling, sea, lighting, moves] });
  for (const [left, right] of rocks) {
    const at = Position({ x: (left + right) / 2, y: SHORE + ROCK_HEIGHT / 2 });
    world.spawn(at, Platform({ width: right - left, height: ROCK_HEIGHT }));
  }
  for (const [kind, x, lift = 0] of pieces) spawnPiece(world, kind, x, SHORE - lift);
  world.spawn(Ring(), Position(ring));
  if (seeSaw) spawnSeeSaw(world, seeSaw);
  if (wind) {
    world.system('think', function gust(): void {
      world.resource(RigidGravity).x = wind * Math.max(0, sin((2 * Math.PI * world.time) / WIND.gustTicks));
    });
  }
  return world;
}

// Rigid bodies and joints, put together in proportions that are known to be stable and good to walk on.

import { atan2, type Entity, hypot, lerp, Position, rowOf, type World } from '../../core';
import { RigidBody } from '../components';
import { Joint } from './components';

/** A rope bridge between two points, which are usually the corners of two ledges. */
export interface BridgeOptions {
  readonly x0: number;
  readonly y0: number;
  readonly x1: number;
  readonly y1: number;
  readonly planks: number;
  /** 6 unless given. */
  readonly thickness?: number;
  readonly layer?: number;
}

/** A beam that turns about its centre. */
export interface SeeSawOptions {
  readonly x: number;
  readonly y: number;
  /** 96 by 8 unless given. */
  readonly width?: number;
  readonly height?: number;
  /** How far it tips each way: 0.35 radians unless given. */
  readonly maxAngle?: number;
  readonly layer?: number;
}

/** The sag of an empty bridge's middle, as a share of its span. */
const SAG = 0.02;

/** Spawns the planks and joints of a rope bridge, and returns the planks from (x0, y0) to (x1, y1). */
export function spawnBridge(world: World, options: BridgeOptions): Entity[] {
  const { x0, y0, x1, y1, planks: count, thickness = 6, layer } = options;
  if (!Number.isInteger(count) || count < 2) throw new Error(`A bridge needs two planks or more, not ${count}.`);
  if (x0 === x1) throw new Error('A bridge needs two ends that are side by side, but x0 equals x1.');
  if (x0 > x1) return spawnBridge(world, { ...options, x0: x1, y0: y1, x1: x0, y1: y0 }).reverse();
  const sag = SAG * (x1 - x0);
  const knot = (index: number): [number, number] => {
    const along = index / count;
    return [lerp(x0, x1, along), lerp(y0, y1, along) + 4 * sag * along * (1 - along)];
  };
  // Planks are tied by their top corners, so the deck has no steps however it bends.
  const top = -thickness / 2;
  const planks: Entity[] = [];
  let previous = { b: 0, bx: x0, by: y0 };
  for (let index = 0; index < count; index++) {
    const [fromX, fromY] = knot(index);
    const [toX, toY] = knot(index + 1);
    const width = hypot(toX - fromX, toY - fromY);
    const x = (fromX + toX) / 2 + (top * (toY - fromY)) / width;
    const y = (fromY + toY) / 2 - (top * (toX - fromX)) / width;
    const plank = world.spawn(Position({ x, y }));
    const group = -rowOf(planks[0] ?? plank);
    const angle = atan2(toY - fromY, toX - fromX);
    const material = { density: 0.3, airFriction: 10, friction: 0.8 };
    world.add(plank, RigidBody({ width, height: thickness, angle, group, layer, thin: true, ...material }));
    world.spawn(Joint({ ay: top, a: plank, ax: -width / 2, ...previous }));
    if (index === count - 1) world.spawn(Joint({ ay: top, a: plank, ax: width / 2, bx: x1, by: y1 }));
    previous = { b: plank, bx: width / 2, by: top };
    planks.push(plank);
  }
  return planks;
}

/** Spawns a level see-saw with its pivot at (x, y), and returns the beam. */
export function spawnSeeSaw(world: World, options: SeeSawOptions): Entity {
  const { x, y, width = 96, height = 8, maxAngle = 0.35, layer } = options;
  const material = { density: 2, airFriction: 2, friction: 0.8 };
  const beam = world.spawn(Position({ x, y }), RigidBody({ width, height, layer, asleep: true, ...material }));
  world.spawn(Joint({ a: beam, bx: x, by: y, minAngle: -maxAngle, maxAngle }));
  return beam;
}

// Her body. Only the head is steered: it leaves a wake, and the twelve mirrors lie along that.
import {
  approach,
  atan2,
  clamp,
  cos,
  defineComponent,
  defineResource,
  type Entity,
  hypot,
  lerp,
  type Point,
  Position,
  sin,
  TICK_SECONDS,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { BossPart, bossOf } from '../../state/boss';
import { angleTo, distanceTo, type Lair, RING, wrapAngle } from './lair';

export const SEGMENTS = 12;
/** Pixels: from her head's middle to the first mirror and to her mouth, between mirrors, and from her head to the last. */
export const BODY = { neck: 38, mouth: 34, pitch: 33, length: 38 + (SEGMENTS - 1) * 33 };
/** A cracked mirror is a little larger to a ball, so that a shot which looks true is true. */
const RADIUS = { head: 20, mirror: 14, cracked: 19 };
/** Pixels between the points of her wake, and how many are kept: enough for her tail's fin. */
const WAKE = { step: 8, points: 58 };
/** Pixels: her tightest turn, and the least height of her head above the floor. */
const TIGHTEST = 30;
const CLEARANCE = 16;
/** px/s gained or lost in a tick, and radians that her head turns in one. */
const ACCELERATION = 30;
const NECK_TURN = 0.16;
/** Off her circle, she steers toward it by so many radians a pixel, up to `max`. */
const CORRECTION = { perPixel: 0.04, max: 1.2 };

export interface SegmentFields {
  /** From 0 at her neck. */
  index: number;
  glass: 'whole' | 'cracked' | 'broken';
  /** The world time at which it sounded its note, or -1. */
  rungAt: number;
}

export const Segment = defineComponent<SegmentFields>('WyrmSegment', { index: 0, glass: 'whole', rungAt: -1 });

/** Where her head has been, the latest first. */
const Wake = defineResource('WyrmWake', () => ({ x: [] as number[], y: [] as number[] }));

/** From her neck to her tail. */
export function segmentsOf(world: WorldReader): Entity[] {
  const { index } = world.columns(Segment);
  return [...world.rows(Segment)].sort((a, b) => index[a] - index[b]).map((row) => world.entityAt(row));
}

/** The place on her body that is so many pixels behind her head. */
export function pointBehind(world: WorldReader, behind: number): Point {
  const { x, y } = world.resource(Wake);
  const head = world.get(bossOf(world), Position);
  const first = hypot(head.x - x[0], head.y - y[0]);
  if (behind < first) return { x: lerp(head.x, x[0], behind / first), y: lerp(head.y, y[0], behind / first) };
  const steps = (behind - first) / WAKE.step;
  const index = Math.min(Math.floor(steps), WAKE.points - 2);
  return { x: lerp(x[index], x[index + 1], steps - index), y: lerp(y[index], y[index + 1], steps - index) };
}

export function mouthOf(head: Point, gaze: number): Point {
  return { x: head.x + cos(gaze) * BODY.mouth, y: head.y + sin(gaze) * BODY.mouth };
}

/** Lays her clockwise round the star, with her head on top of it. */
export function spawnBody(world: World, entity: Entity, star: Point): void {
  const wake = world.resource(Wake);
  for (let point = 0; point < WAKE.points; point++) {
    wake.x.push(star.x - sin((point * WAKE.step) / RING) * RING);
    wake.y.push(star.y - cos((point * WAKE.step) / RING) * RING);
  }
  world.add(entity, Position({ x: wake.x[0], y: wake.y[0] }), BossPart({ radius: RADIUS.head }));
  for (let index = 0; index < SEGMENTS; index++)
    world.spawn(Position(pointBehind(world, BODY.neck + index * BODY.pitch)), BossPart(), Segment({ index }));
}

export function look({ wyrm }: Lair, angle: number): void {
  wyrm.gaze = wrapAngle(wyrm.gaze + clamp(wrapAngle(angle - wyrm.gaze), -NECK_TURN, NECK_TURN));
}

/** Swims for a tick, turning toward a heading. */
export function swim({ world, wyrm, head }: Lair, heading: number, speed: number): void {
  wyrm.speed = approach(wyrm.speed, speed, ACCELERATION);
  const step = wyrm.speed * TICK_SECONDS;
  wyrm.heading = wrapAngle(wyrm.heading + clamp(wrapAngle(heading - wyrm.heading), -step / TIGHTEST, step / TIGHTEST));
  head.x += cos(wyrm.heading) * step;
  head.y = Math.min(head.y + sin(wyrm.heading) * step, wyrm.floor - CLEARANCE);
  const { x, y } = world.resource(Wake);
  for (let gap = hypot(head.x - x[0], head.y - y[0]); gap >= WAKE.step; gap -= WAKE.step) {
    x.unshift(lerp(x[0], head.x, WAKE.step / gap));
    y.unshift(lerp(y[0], head.y, WAKE.step / gap));
    x.pop();
    y.pop();
  }
}

export function swimTo(lair: Lair, to: Point, speed: number): void {
  swim(lair, angleTo(lair.head, to), speed);
  look(lair, lair.wyrm.heading);
}

/** Swims round the star on an ellipse with these radii, and counts the way that she has kept to it. */
export function orbit(lair: Lair, speed: number, across: number, down = across): void {
  const { wyrm, head } = lair;
  const [u, v] = [(head.x - wyrm.starX) / across, (head.y - wyrm.starY) / down];
  const outside = (hypot(u, v) - 1) * down;
  const tangent = atan2(wyrm.turn * u * down, -wyrm.turn * v * across);
  swim(lair, tangent + wyrm.turn * clamp(outside * CORRECTION.perPixel, -CORRECTION.max, CORRECTION.max), speed);
  const isOnCourse = Math.abs(outside) < WAKE.step && cos(wyrm.heading - tangent) > 0;
  wyrm.travelled = isOnCourse ? wyrm.travelled + wyrm.speed * TICK_SECONDS : 0;
}

/** The same, looking where she goes. */
export function cruise(lair: Lair, speed: number, across: number, down = across): void {
  orbit(lair, speed, across, down);
  look(lair, lair.wyrm.heading);
}

export function lookAtTail(lair: Lair): void {
  look(lair, angleTo(lair.head, pointBehind(lair.world, BODY.length)));
}

/** Of the mirrors, the one that is nearest a place. */
export function segmentNear(world: WorldReader, place: Point): Entity {
  const gap = (segment: Entity): number => distanceTo(world.get(segment, Position), place);
  return segmentsOf(world).reduce((best, segment) => (gap(segment) < gap(best) ? segment : best));
}

export function placeBody({ world, entity, boss }: Lair): void {
  // She gives way to a putt, and in the last phase to the ball that she is chasing.
  const solid = boss.state === 'fight' && boss.phase < 2;
  world.get(entity, BossPart).solid = solid;
  world.each([Segment, BossPart, Position], ({ index, glass }, part, position) => {
    const weak = glass === 'cracked';
    Object.assign(position, pointBehind(world, BODY.neck + index * BODY.pitch));
    Object.assign(part, { solid, weak, radius: weak ? RADIUS.cracked : RADIUS.mirror });
  });
}

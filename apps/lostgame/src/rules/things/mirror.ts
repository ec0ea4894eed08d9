// Balls bank off either face of a mirror. A swing or Pip turns it an eighth of a turn clockwise.
import {
  Ball,
  BallBounced,
  type BallTrace,
  balls,
  Cushion,
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  hypot,
  Position,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { whole } from '../level/properties';
import { blowBoxes } from '../state/blow';
import { nearHero } from '../state/hero';
import { Pip, pipOf } from '../state/pip';
import { PIP, TILE } from '../tuning';
import { defineThing, LONGEST_STEP } from './thing';

const SIZE = { width: 40, height: 4 };
/** Pixels from its hub beyond which it cannot touch Pip, however it is turned. */
const SWEEP = SIZE.width / 2 + PIP.radius + 1;
const HUB_RADIUS = 8;
/** Longer than a blow lasts, and shorter than the time from one to the next. */
const REST_TICKS = 10;

/** `eighths` is 0 to 3, clockwise from level, and `turnedAt` a world time. `struck` is a turn that Pip has earned. */
export const Mirror = defineComponent('Mirror', { eighths: 0, turnedAt: -1000, struck: false });
export const MirrorTurned = defineEvent<{ readonly x: number; readonly y: number }>('MirrorTurned');

function isSwungAt(world: WorldReader, x: number, y: number): boolean {
  return blowBoxes(world).some(
    (box) => Math.abs(box.x - x) <= box.width / 2 + HUB_RADIUS && Math.abs(box.y - y) <= box.height / 2 + HUB_RADIUS,
  );
}

function turnMirrors(world: World): void {
  world.each([Mirror, Cushion, Position], (glass, cushion, { x, y }) => {
    const pip = world.get(pipOf(world), Position);
    const { vx, vy } = world.get(pipOf(world), Ball);
    // It waits until he is clear, or it would swing into him and be turned again.
    const byPip = glass.struck && (hypot(pip.x - x, pip.y - y) > SWEEP || (vx === 0 && vy === 0));
    if (!byPip && (world.time - glass.turnedAt < REST_TICKS || !isSwungAt(world, x, y))) return;
    Object.assign(glass, { eighths: (glass.eighths + 1) % 4, turnedAt: world.time, struck: false });
    cushion.angle = (glass.eighths * Math.PI) / 4;
    world.emit(MirrorTurned, { x, y });
  });
}

/** Pip's line ends where he comes back to a mirror that he has turned. */
function exactTicks(world: WorldReader, ball: Entity, { points, bounces, jumps }: BallTrace): number {
  const turns = [...bounces, ...jumps];
  let exact = Infinity;
  for (const { tick, other } of bounces) {
    if (!world.has(ball, Pip) || !world.has(other, Mirror)) continue;
    const { x, y } = world.get(other, Position);
    const distanceAt = (at: number): number => hypot(points[2 * at] - x, points[2 * at + 1] - y);
    let at = tick;
    while (distanceAt(at) <= SWEEP) at++;
    const goesStraightOn = (): boolean => !turns.some((turn) => turn.tick === at + 1);
    while (distanceAt(at) > SWEEP + LONGEST_STEP || (distanceAt(at + 1) > distanceAt(at) && goesStraightOn())) at++;
    exact = Math.min(exact, at + 1);
  }
  return exact;
}

const rules = definePlugin('mirrors', [balls], (world) => {
  world.system('react', turnMirrors);
  world.on(BallBounced, ({ ball, other }) => {
    if (world.has(other, Mirror) && world.has(ball, Pip)) world.get(other, Mirror).struck = true;
  });
});

export const mirror = defineThing({
  kind: 'mirror',
  icon: 'mirror/1',
  keepClear: 'all',
  /** `angle` is in degrees, clockwise from level. */
  properties: { angle: whole(45, 0, 135, 45) },
  rules,
  spawn(world, { x, y }, { angle }) {
    if (angle % 45 !== 0) throw new Error(`"angle" must be 0, 45, 90 or 135, but is ${angle}`);
    const eighths = angle / 45;
    world.spawn(Position({ x, y }), Cushion({ ...SIZE, angle: (eighths * Math.PI) / 4 }), Mirror({ eighths }));
  },
  exactTicks,
  solver: {
    key: (world) => world.rows(Mirror).reduce((digits, row) => digits + world.columns(Mirror).eighths[row], ''),
    target: (world) => nearHero(world, Mirror, 3 * TILE),
  },
});

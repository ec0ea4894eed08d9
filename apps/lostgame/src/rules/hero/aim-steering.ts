// How each device sets a shot's direction and power. The direction is a whole number of steps, so a player, the aim
// line and the solver all mean exactly the same by it.
import {
  atan2,
  clamp,
  defineComponent,
  type Entity,
  hypot,
  NO_ENTITY,
  Position,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { Controls } from '../controls';
import { AIM, POWERS } from '../tuning';

export interface AimFields {
  target: Entity;
  /** Steps clockwise from the right. */
  direction: number;
  /** 1 to 3. */
  power: number;
  /** What steered it last. */
  device: 'keys' | 'pointer' | 'drag' | 'stick';
  /** The ball was in flight when she took hold of it, so its stroke goes on. */
  volley: boolean;
  /** A drag has come back to where it began, so letting go cancels. */
  isHome: boolean;
  /** Bits of the direction keys that were down, for running, when the aim began. They count once pressed anew. */
  ignoredKeys: number;
  /** How long a turn key has been held, or the stick has asked for less power. */
  steerTicks: number;
  /** How long attack has been held. */
  heldTicks: number;
  /** An aim has ended while attack is still held: it must be let go before the next. */
  spent: boolean;
  /** Whether she hangs in the air for this aim, and whether she has done so with Pip since she last stood. */
  hangs: boolean;
  hasHung: boolean;
}

export const Aim = defineComponent<AimFields>(
  'Aim',
  {
    target: NO_ENTITY,
    direction: 0,
    power: POWERS.length,
    device: 'keys',
    volley: false,
    isHome: false,
    ignoredKeys: 0,
    steerTicks: 0,
    heldTicks: 0,
    spent: false,
    hangs: true,
    hasHung: false,
  },
  { entities: ['target'] },
);

/** Pixels from the ball at which the pointer gives the second and the third power. */
export const POINTER_RINGS = [56, 112];
/** Pixels. Nearer to the ball than this, the pointer has no direction worth taking. */
const POINTER_DEAD_ZONE = 6;
/** Shares of a full drag: within `home` it is no aim, and beyond each of `rings` it is one power more. */
export const DRAG = { home: 0.18, rings: [0.45, 0.75] };
/**
 * Shares of the stick's tilt, as for a drag. A stick that is let go springs back through every lesser tilt, so power
 * falls only once it has been asked for during `settleTicks`.
 */
const STICK = { rest: 0.2, rings: [0.5, 0.85], settleTicks: 8 };
const DIRECTION_KEYS = ['left', 'right', 'up', 'down'] as const;

export function wrapped(direction: number): number {
  return ((direction % AIM.steps) + AIM.steps) % AIM.steps;
}

export function directionOf(x: number, y: number): number {
  return wrapped(Math.round((atan2(y, x) / (2 * Math.PI)) * AIM.steps));
}

function powerAt(length: number, rings: readonly number[]): number {
  return 1 + rings.filter((ring) => length >= ring).length;
}

export function heldDirections(world: WorldReader): number {
  const input = world.input(Controls);
  return Controls.pack(...DIRECTION_KEYS.filter((key) => input.held(key)));
}

/** Whether a finger has been dragged far enough to mean an aim. */
export function isDragging(world: WorldReader): boolean {
  const input = world.input(Controls);
  return hypot(input.axis('dragX'), input.axis('dragY')) > DRAG.home;
}

function byPointer(aim: AimFields, x: number, y: number): void {
  aim.device = 'pointer';
  if (hypot(x, y) >= POINTER_DEAD_ZONE) aim.direction = directionOf(x, y);
  aim.power = powerAt(hypot(x, y), POINTER_RINGS);
}

function byDrag(aim: AimFields, x: number, y: number): void {
  aim.device = 'drag';
  aim.isHome = hypot(x, y) <= DRAG.home;
  if (aim.isHome) return;
  aim.direction = directionOf(x, y);
  aim.power = powerAt(hypot(x, y), DRAG.rings);
}

/** In the slow mode the aim only creeps toward the stick's angle, and the power stays. */
function byStick(aim: AimFields, x: number, y: number, slow: boolean): void {
  aim.device = 'stick';
  if (slow) {
    const half = AIM.steps / 2;
    const remaining = wrapped(directionOf(x, y) - aim.direction + half) - half;
    aim.steerTicks = (aim.steerTicks + 1) % AIM.slowTicks;
    if (aim.steerTicks === 0) aim.direction = wrapped(aim.direction + Math.sign(remaining));
    return;
  }
  const power = powerAt(hypot(x, y), STICK.rings);
  aim.steerTicks = power < aim.power ? aim.steerTicks + 1 : 0;
  if (power >= aim.power || aim.steerTicks >= STICK.settleTicks) {
    aim.direction = directionOf(x, y);
    aim.power = power;
  }
}

/** The steps that a key turns the aim once it has been held for `ticks`. A tap turns once; held on, it repeats ever faster. */
export function keyTurn(ticks: number): number {
  if (ticks < AIM.repeatTicks) return ticks === 0 ? AIM.tapSteps : 0;
  return Math.min(1 + Math.floor((ticks - AIM.repeatTicks) / AIM.quickenTicks), AIM.fastestTurn);
}

function byKeys(world: World, aim: AimFields): void {
  const input = world.input(Controls);
  const isDown = (key: (typeof DIRECTION_KEYS)[number]): number =>
    Number(input.held(key) && !(aim.ignoredKeys & Controls.bit(key)));
  const turn = isDown('right') - isDown('left');
  const more = Number(input.pressed('up')) * isDown('up') - Number(input.pressed('down')) * isDown('down');
  if (turn !== 0 || more !== 0) aim.device = 'keys';
  aim.power = clamp(aim.power + more, 1, POWERS.length);
  if (turn === 0) {
    aim.steerTicks = 0;
    return;
  }
  aim.direction = wrapped(aim.direction + turn * keyTurn(aim.steerTicks++));
}

/** Follows this tick's input, from whichever device is giving any. */
export function steerAim(world: World, entity: Entity): void {
  const aim = world.get(entity, Aim);
  const input = world.input(Controls);
  const pointer = input.pointer();
  const ball = world.get(aim.target, Position);
  const [stickX, stickY] = [input.axis('stickX'), input.axis('stickY')];
  aim.ignoredKeys &= heldDirections(world);
  if (pointer) byPointer(aim, pointer.x - ball.x, pointer.y - ball.y);
  else if (aim.device === 'drag' || isDragging(world)) byDrag(aim, input.axis('dragX'), input.axis('dragY'));
  else if (hypot(stickX, stickY) > STICK.rest) byStick(aim, stickX, stickY, input.held('dash'));
  else byKeys(world, aim);
}

// A switch opens the gates on its channel when a blow, a Bolt or a ball touches it. So do a lit star, a plate
// with a weight on it, and the defeat of the channel's last guard.
import {
  Ball,
  defineComponent,
  defineEvent,
  definePlugin,
  hypot,
  overlapping,
  Platform,
  Position,
  TICKS_PER_SECOND,
  type World,
} from '@lostgame/engine';
import { number, whole } from '../level/properties';
import { blowCovers } from '../state/blow';
import { nearHero } from '../state/hero';
import { LAYER, TILE } from '../tuning';
import { beatFallenGuards, guardsOf } from './guard';
import { Plate } from './plate-state';
import { projectileRules, Shot } from './projectiles';
import { NO_CHANNEL, Star } from './star-state';
import { SWITCH_RADIUS, Switch } from './switch';
import { defineThing } from './thing';

export const GATE_SLIDE_TICKS = 10;

/** It is solid, with a Platform, only while it is not `open`. */
export const Gate = defineComponent('Gate', {
  channel: 0,
  width: TILE,
  height: TILE,
  open: false,
  /** From 0, shut, to GATE_SLIDE_TICKS, open. */
  slide: 0,
  /** How many guards it has had, and how many still hold it. */
  guards: 0,
  held: 0,
});

export const SwitchFlipped = defineEvent<{ readonly x: number; readonly y: number; readonly on: boolean }>(
  'SwitchFlipped',
);
export const GateMoved = defineEvent<{ readonly x: number; readonly y: number; readonly open: boolean }>('GateMoved');
/** It is at the gate that the guard held. */
export const GuardBeaten = defineEvent<{ readonly x: number; readonly y: number }>('GuardBeaten');

/** Pixels, so that rounding never hides a touch. */
const SLACK = 1;

/** Spares most switches a query, which would read every collider. */
function isBallNear(world: World, x: number, y: number): boolean {
  const position = world.columns(Position);
  const { radius } = world.columns(Ball);
  for (const row of world.rows(Position, Ball)) {
    const reach = SWITCH_RADIUS + radius[row] + SLACK;
    if (Math.abs(position.x[row] - x) <= reach && Math.abs(position.y[row] - y) <= reach) return true;
  }
  return false;
}

function isStruck(world: World, x: number, y: number): boolean {
  if (blowCovers(world, x, y, SWITCH_RADIUS)) return true;
  const size = 2 * SWITCH_RADIUS;
  if (isBallNear(world, x, y) && overlapping(world, x, y, size, size, LAYER.formation | LAYER.pip).length > 0)
    return true;
  const position = world.columns(Position);
  const { friendly } = world.columns(Shot);
  for (const row of world.rows(Shot)) {
    if (friendly[row] && hypot(position.x[row] - x, position.y[row] - y) <= size) return true;
  }
  return false;
}

function runGates(world: World): void {
  const live: number[] = [];
  world.each([Switch, Position], (lever, { x, y }) => {
    const forGood = lever.on && lever.ticks === 0;
    const struck = !forGood && isStruck(world, x, y);
    if (struck) lever.offAt = world.time + lever.ticks;
    const on = forGood || struck || world.time < lever.offAt;
    if (on !== lever.on) world.emit(SwitchFlipped, { x, y, on });
    lever.on = on;
    if (on) live.push(lever.channel);
  });
  world.each([Star], (star) => {
    if (star.litAt >= 0 && star.channel !== NO_CHANNEL) live.push(star.channel);
  });
  world.each([Plate], ({ on, channel }) => {
    if (on) live.push(channel);
  });
  beatFallenGuards(world);
  world.each([Gate, Position], (door, { x, y }, entity) => {
    const { width, height } = door;
    const held = guardsOf(world, door.channel).length;
    if (held < door.held) world.emit(GuardBeaten, { x, y });
    door.held = held;
    door.guards = Math.max(door.guards, held);
    const isDriven = live.includes(door.channel) || (door.guards > 0 && held === 0);
    // It never shuts on anything.
    const open = isDriven || (door.open && overlapping(world, x, y, width, height).length > 0);
    door.slide = Math.max(0, Math.min(GATE_SLIDE_TICKS, door.slide + (open ? 1 : -2)));
    if (open === door.open) return;
    door.open = open;
    if (open) world.remove(entity, Platform);
    else world.add(entity, Platform({ width, height }));
    world.emit(GateMoved, { x, y, open });
  });
}

const rules = definePlugin('gates', [projectileRules], (world) => world.system('react', runGates));

const channel = whole(1, 0, 9999);

export const gateSwitch = defineThing({
  kind: 'switch',
  icon: 'switch/off',
  keepClear: 'all',
  /** `seconds` is how long it stays on; 0 is for good. */
  properties: { channel, seconds: number(0, 0, 600) },
  rules,
  spawn(world, { x, y }, values) {
    world.spawn(Position({ x, y }), Switch({ channel: values.channel, ticks: values.seconds * TICKS_PER_SECOND }));
  },
  solver: {
    target: (world) => nearHero(world, Switch, 3 * TILE),
    worthAShot: (world) => world.rows(Switch).filter((row) => !world.columns(Switch).on[row]),
  },
});

export const gate = defineThing({
  kind: 'gate',
  icon: 'gate/segment',
  /** `width` and `height` are in tiles, from the top left cell. */
  properties: { channel, width: number(1, 0.25, 64), height: number(3, 0.25, 64) },
  rules,
  spawn(world, { x, y }, values) {
    const size = { width: values.width * TILE, height: values.height * TILE };
    const place = { x: x + (size.width - TILE) / 2, y: y + (size.height - TILE) / 2 };
    world.spawn(Position(place), Platform(size), Gate({ channel: values.channel, ...size }));
  },
  solver: {
    cells: (world, mark) =>
      world.each([Gate, Position], ({ width, height, open }, { x, y }) => {
        if (open) return;
        mark('wall', x, width, y - height / 2, y + height / 2 - 1);
        mark('floor', x, width, y - height / 2 - 1);
      }),
    key: (world) => world.rows(Gate).reduce((bits, row) => bits + world.columns(Gate).open[row], ''),
  },
});

// The hero's body: her actions run their course, input steers the platformer controller, and damage throws her back.
// The pickaxe and the skills start their own actions.

import {
  Body,
  Crushed,
  Dashed,
  defineEvent,
  definePlugin,
  Jumped,
  Landed,
  Platformer,
  Position,
  platformer,
  type World,
} from '@lostgame/engine';
import { CONTROL_NAMES, Controls } from '../controls';
import { loseHero } from '../state/hazards';
import { Damaged, Health, Status } from '../state/health';
import { begin, Hero, type HeroAction, type HeroFields, heroOf } from '../state/hero';
import { CurrentLevel, Run } from '../state/run';
import { AIM, HERO, PICKAXE, STATUS } from '../tuning';
import { Aim } from './aim-steering';

export const HeroReturned = defineEvent<{ readonly x: number; readonly y: number }>('HeroReturned');

/** Actions that simply end after this many ticks. */
const LENGTHS: Partial<Record<HeroAction, () => number>> = {
  start: () => HERO.openingTicks,
  shoot: () => AIM.followThroughTicks,
  cast: () => HERO.castTicks,
  hurt: () => HERO.hurtTicks,
};

const STEERABLE: ReadonlySet<HeroAction> = new Set(['free', 'swing', 'cast', 'shoot']);

function returnToSafety(world: World): void {
  const entity = heroOf(world);
  const hero = world.get(entity, Hero);
  const { canDash, canWallJump, facing } = world.get(entity, Platformer);
  const place = { x: hero.safeX, y: hero.safeY };
  world.add(entity, Position(place), Platformer({ canDash, canWallJump, facing }), Status());
  Object.assign(world.get(entity, Body), { vx: 0, vy: 0 });
  world.get(entity, Health).invincibleTicks = HERO.invincibleTicks;
  begin(hero, 'start');
  world.emit(HeroReturned, place);
}

/** A chamber is retried often, so any control ends its opening. */
function skipsOpening(world: World, { action }: HeroFields): boolean {
  if (action !== 'start' || world.time > HERO.openingTicks) return false;
  const input = world.input(Controls);
  return world.resource(CurrentLevel).kind === 'chamber' && CONTROL_NAMES.some((name) => input.held(name));
}

function advanceAction(world: World): void {
  const hero = world.get(heroOf(world), Hero);
  hero.ticks++;
  if (hero.ticks >= (LENGTHS[hero.action]?.() ?? Infinity) || skipsOpening(world, hero)) begin(hero, 'free');
  else if (hero.action === 'fallen' && hero.ticks >= HERO.fallenTicks) returnToSafety(world);
  else if (hero.action === 'dying' && hero.ticks >= HERO.dyingTicks) world.resource(Run).phase = 'lost';
  else if (hero.action === 'cheer' && hero.ticks >= HERO.cheerTicks) world.resource(Run).phase = 'won';
}

function steer(world: World): void {
  const entity = heroOf(world);
  const { action, ticks } = world.get(entity, Hero);
  const body = world.get(entity, Body);
  const control = world.get(entity, Platformer);
  const status = world.get(entity, Status);
  const input = world.input(Controls);
  const steerable = STEERABLE.has(action) && status.stunned === 0;
  control.move = steerable ? input.axis('left', 'right') : 0;
  control.jump = input.held('jump');
  control.jumpPressed = steerable && input.pressed('jump');
  control.drop = steerable && input.held('down');
  control.dashPressed = steerable && input.pressed('dash');
  control.speedScale =
    (status.chilled > 0 ? STATUS.chilledSpeedScale : 1) *
    (action === 'swing' && body.grounded ? PICKAXE.groundSpeedScale : 1);
  const planted = action === 'ready' || action === 'aim';
  // Out of the level she stays where she left it, so that the camera does too.
  const gone = action === 'fallen' || (action === 'dying' && control.gravityScale === 0 && !body.grounded);
  const hanging = action === 'ready' || (action === 'aim' && world.get(entity, Aim).hangs);
  if (hanging || gone || (planted && body.grounded)) body.vx = 0;
  // A win in mid-air holds her there, since there may be nothing below.
  const held = action === 'cheer' && !body.grounded;
  if (held) body.vy = 0;
  if (gone || held) control.gravityScale = 0;
  else if (hanging && !body.grounded) control.gravityScale = ticks < AIM.hangTicks ? 0 : AIM.sinkGravityScale;
  else control.gravityScale = 1;
}

function reactToDamage(world: World): void {
  world.on(Damaged, ({ entity, fatal, cause, push }) => {
    if (!world.has(entity, Hero)) return;
    const hero = world.get(entity, Hero);
    const control = world.get(entity, Platformer);
    world.hold(fatal ? 6 : 5);
    if (fatal) {
      begin(hero, 'dying');
      world.resource(Run).phase = 'dying';
      control.gravityScale = cause === 'edge' ? 0 : 1;
    }
    if (cause === 'edge' || cause === 'burn') return;
    if (!fatal) begin(hero, 'hurt');
    Object.assign(world.get(entity, Body), { vx: push * HERO.knockSpeedX, vy: -HERO.knockSpeedY });
    control.dashTicks = 0;
    control.stunTicks = HERO.hurtTicks;
  });
}

export const movementRules = definePlugin('hero', [platformer], (world) => {
  world.system('begin', advanceAction);
  reactToDamage(world);
  world.on(Jumped, ({ entity }) => {
    world.get(entity, Hero).jumpedAt = world.time;
  });
  world.on(Landed, ({ entity }) => {
    if (world.has(entity, Hero)) world.get(entity, Hero).landedAt = world.time;
  });
  world.on(Dashed, ({ entity }) => {
    world.get(entity, Status).burning = 0;
  });
  world.on(Crushed, ({ entity }) => {
    if (world.has(entity, Hero)) loseHero(world);
  });
});

/** Installed after the rules that start actions, so that it steers by this tick's action. */
export const steeringRules = definePlugin('steering', [movementRules], (world) => world.system('think', steer));

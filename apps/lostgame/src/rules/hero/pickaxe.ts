// What the attack button does. A tap is a swing. A hold aims the formation in reach, or else Pip. Beside a formation
// she waits a moment to tell the two apart; elsewhere she swings at once, and the hold takes over from the swing.
import { Body, definePlugin, type Entity, NO_ENTITY, Platformer, Struck, sensors, type World } from '@lostgame/engine';
import { Controls } from '../controls';
import { Blocked, Status } from '../state/health';
import { begin, Hero, heroOf } from '../state/hero';
import { Pip, pipOf, recallPip } from '../state/pip';
import { AIM, PICKAXE } from '../tuning';
import { ballInReach, continueAim, holdsTarget, incomingBall, isEmptyHanded, startAim } from './aim';
import { Aim, isDragging } from './aim-steering';
import { movementRules } from './movement';
import { isPipAtHand } from './pip';
import { continueSwing, landBlow, Swing, startSwing } from './swing';

/** px/s, when a shield throws her back. */
const RECOIL_SPEED = 150;

function isHolding(world: World, entity: Entity): boolean {
  return world.input(Controls).held('attack') && !world.get(entity, Aim).spent;
}

function isLongHold(world: World, entity: Entity): boolean {
  return isHolding(world, entity) && (world.get(entity, Aim).heldTicks > AIM.holdTicks || isDragging(world));
}

/** Aims the ball in reach, or else Pip. With a ball on its way to her she waits for that, and is free to move. */
function followHold(world: World, entity: Entity): void {
  const target = ballInReach(world, entity);
  const pip = pipOf(world);
  if (target !== NO_ENTITY) startAim(world, entity, target);
  else if (incomingBall(world, entity, AIM.awaitRange) !== NO_ENTITY) return;
  else if (isPipAtHand(world)) startAim(world, entity, pip);
  else if (world.get(pip, Pip).ticks > 0) recallPip(world);
}

function followPress(world: World, entity: Entity): void {
  const aim = world.get(entity, Aim);
  // Striking down in the air is always the bounce, which a pause would spoil.
  const bouncing = world.input(Controls).held('down') && !world.get(entity, Body).grounded;
  const target = isHolding(world, entity) && !bouncing ? ballInReach(world, entity) : NO_ENTITY;
  if (bouncing) aim.spent = true;
  if (target === NO_ENTITY) {
    startSwing(world, entity);
    return;
  }
  world.get(entity, Swing).pressedUntil = -1;
  // A ball in flight would be gone before a hold could be told from a tap.
  if (incomingBall(world, entity, AIM.reach) === target) startAim(world, entity, target);
  else {
    aim.target = target;
    world.get(entity, Platformer).dashTicks = 0;
    begin(world.get(entity, Hero), 'ready');
  }
}

/** A swing reaches further than an aim. One begun a step early, and still held, must not nudge what she meant to aim. */
function strike(world: World, target: Entity): void {
  const entity = heroOf(world);
  const hero = world.get(entity, Hero);
  const meantToAim = isHolding(world, entity) && world.get(entity, Swing).pressedUntil < 0 && hero.action === 'swing';
  if (meantToAim && target === ballInReach(world, entity, AIM.leash)) {
    world.get(entity, Aim).target = target;
    hero.action = 'ready';
  } else if (hero.action !== 'aim') landBlow(world, target);
}

function noteButton(world: World, entity: Entity): void {
  const input = world.input(Controls);
  const aim = world.get(entity, Aim);
  if (input.pressed('attack')) world.get(entity, Swing).pressedUntil = world.time + PICKAXE.bufferTicks;
  if (input.pressed('cancel')) aim.spent = true;
  if (world.get(entity, Body).grounded) aim.hasHung = false;
  const tapped = input.released('attack') && !aim.spent && aim.heldTicks <= AIM.holdTicks;
  if (tapped && world.get(entity, Hero).action !== 'ball') recallPip(world);
  aim.heldTicks = input.held('attack') ? aim.heldTicks + 1 : 0;
  if (!input.held('attack')) aim.spent = false;
}

function wield(world: World): void {
  const entity = heroOf(world);
  const hero = world.get(entity, Hero);
  noteButton(world, entity);
  if (hero.action === 'swing') continueSwing(world, entity);
  else if (hero.action === 'aim') continueAim(world, entity);
  else if (hero.action === 'ready') {
    if (isEmptyHanded(world)) begin(hero, 'free');
    else if (!world.input(Controls).held('attack') || !holdsTarget(world, entity)) startSwing(world, entity);
    else if (isLongHold(world, entity)) startAim(world, entity, world.get(entity, Aim).target);
  }
  if (world.get(entity, Status).stunned > 0) return;
  if (hero.action === 'free' && world.get(entity, Swing).pressedUntil >= world.time) followPress(world, entity);
  if (hero.action !== 'free' && hero.action !== 'swing') return;
  const catching = isHolding(world, entity) && incomingBall(world, entity, AIM.reach) !== NO_ENTITY;
  if (catching || isLongHold(world, entity)) followHold(world, entity);
}

export const pickaxeRules = definePlugin('pickaxe', [movementRules, sensors], (world) => {
  world.system('think', wield);
  world.on(Struck, ({ target }) => strike(world, target));
  world.on(Blocked, ({ cause }) => {
    const entity = heroOf(world);
    if (cause !== 'pickaxe') return;
    world.get(entity, Body).vx = -world.get(entity, Swing).facing * RECOIL_SPEED;
    world.get(entity, Platformer).stunTicks = 6;
  });
});

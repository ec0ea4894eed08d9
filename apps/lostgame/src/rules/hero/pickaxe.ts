// What the attack button does. Away from formations a press swings at once. Beside one she waits a moment:
// a tap is still a swing, which only nudges it, and a hold becomes an aim.
import { Body, definePlugin, type Entity, NO_ENTITY, Platformer, Struck, sensors, type World } from '@lostgame/engine';
import { Controls } from '../controls';
import { Blocked, Status } from '../state/health';
import { begin, Hero, heroOf } from '../state/hero';
import { AIM, PICKAXE } from '../tuning';
import { Aim, continueAim, formationInReach, holdsTarget, isEmptyHanded, nearestFormation, startAim } from './aim';
import { movementRules } from './movement';
import { continueSwing, landBlow, Swing, startSwing } from './swing';

/** px/s, when a shield throws her back. */
const RECOIL_SPEED = 150;

function startAttack(world: World, entity: Entity): void {
  const input = world.input(Controls);
  const aim = world.get(entity, Aim);
  const pressed = world.get(entity, Swing).pressedUntil >= world.time;
  const holding = input.held('attack') && !aim.spent;
  if (!pressed && !holding) return;
  // Striking down in the air is always the bounce, which a pause would spoil.
  const bouncing = pressed && input.held('down') && !world.get(entity, Body).grounded;
  aim.target = holding && !bouncing ? formationInReach(world, entity) : NO_ENTITY;
  if (aim.target === NO_ENTITY) {
    if (pressed) startSwing(world, entity);
    return;
  }
  world.get(entity, Swing).pressedUntil = -1;
  world.get(entity, Platformer).dashTicks = 0;
  if (pressed) begin(world.get(entity, Hero), 'ready');
  else startAim(world, entity);
}

/** A swing reaches further than an aim. One begun a step early, and still held, must not nudge what she meant to aim. */
function strike(world: World, target: Entity): void {
  const entity = heroOf(world);
  const hero = world.get(entity, Hero);
  const aim = world.get(entity, Aim);
  const { name, pressedUntil } = world.get(entity, Swing);
  const stillHeld = world.input(Controls).held('attack') && pressedUntil < 0 && !aim.spent;
  const meantToAim = stillHeld && hero.action === 'swing' && name !== 'air-down';
  if (meantToAim && target === nearestFormation(world, entity, AIM.leash, AIM.catchSpeed)) {
    aim.target = target;
    // Not begun afresh: the ticks of the swing count toward the hold.
    hero.action = 'ready';
  } else landBlow(world, target);
}

function wield(world: World): void {
  const entity = heroOf(world);
  const hero = world.get(entity, Hero);
  const input = world.input(Controls);
  if (input.pressed('attack')) world.get(entity, Swing).pressedUntil = world.time + PICKAXE.bufferTicks;
  if (!input.held('attack')) world.get(entity, Aim).spent = false;
  if (hero.action === 'swing') continueSwing(world, entity);
  else if (hero.action === 'aim') continueAim(world, entity);
  else if (hero.action === 'ready') {
    if (isEmptyHanded(world)) begin(hero, 'free');
    else if (!input.held('attack') || !holdsTarget(world, entity)) startSwing(world, entity);
    else if (hero.ticks >= AIM.holdTicks) startAim(world, entity);
  }
  if (hero.action === 'free' && world.get(entity, Status).stunned === 0) startAttack(world, entity);
}

export const pickaxeRules = definePlugin('pickaxe', [movementRules, sensors], (world) => {
  world.system('think', wield);
  world.on(Struck, ({ target }) => strike(world, target));
  world.on(Blocked, () => {
    const entity = heroOf(world);
    if (world.get(entity, Hero).action !== 'swing') return;
    world.get(entity, Body).vx = -world.get(entity, Swing).facing * RECOIL_SPEED;
    world.get(entity, Platformer).stunTicks = 6;
  });
});

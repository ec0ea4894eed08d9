// Wren: walking, the sword, and being hurt.
import {
  after,
  Body,
  type ComponentValues,
  Door,
  definePlugin,
  defineSignal,
  FACINGS,
  Floating,
  HitBox,
  knockBack,
  leaveRoom,
  NO_ENTITY,
  nearest,
  overlapping,
  Position,
  playAnimation,
  rooms,
  Sprite,
  Touched,
  timers,
  Walker,
  type World,
  walkers,
} from '@lostgame/engine';
import { HERO } from '../tuning';
import { talk } from './quest';
import { Controls, Fainted, Glow, Hero, Hurt, LAYERS, Swung } from './state';

/** The room and the entrance at which she starts, and wakes after fainting. */
export const HOME = ['glade', 'start'] as const;

const Woke = defineSignal('Woke');

export function newHero(): ComponentValues[] {
  return [
    Hero({ hearts: HERO.hearts }),
    Body({ width: 10, height: 8, layer: LAYERS.feet | LAYERS.hero }),
    // A crowd of slimes would carry a pushable hero off.
    Floating({ mask: LAYERS.feet, pushable: false }),
    Walker(),
    Sprite({ animation: 'idle-down' }),
    Glow({ radius: 76, colour: 0x906040 }),
  ];
}

/** It runs after the move, so that a swing goes the way that she has just turned. */
function swing(world: World): void {
  world.each([Hero, Walker, Sprite], ({ swingTicks }, { facing }, sprite, owner) => {
    if (swingTicks !== HERO.swingTicks) return;
    const { swingReach: reach, swingSize: size } = HERO;
    const box = { width: size, height: size, offsetX: FACINGS[facing].x * reach, offsetY: FACINGS[facing].y * reach };
    world.spawn(Position(), HitBox({ ...box, owner, ticks: 8, mask: LAYERS.enemy }));
    sprite.startTick = world.time;
    world.emit(Swung, undefined);
  });
}

function steer(world: World): void {
  const input = world.input(Controls);
  world.each([Hero, Walker, Position], (hero, walker, { x, y }, entity) => {
    hero.swingTicks = Math.max(0, hero.swingTicks - 1);
    hero.listener = nearest(world, x, y, { mask: LAYERS.friend, maxDistance: HERO.talkReach });
    // She may swing again in the second half of a swing, so that quick presses are not lost.
    if (input.pressed('act') && hero.hearts > 0 && hero.swingTicks <= HERO.swingTicks / 2) {
      if (hero.listener === NO_ENTITY) hero.swingTicks = HERO.swingTicks;
      else talk(world, entity);
    }
    const isFree = hero.hearts > 0 && (hero.swingTicks === 0 || hero.swingTicks === HERO.swingTicks);
    walker.speed = HERO.speed;
    walker.moveX = isFree ? input.axis('left', 'right') || input.axis('moveX') : 0;
    walker.moveY = isFree ? input.axis('up', 'down') || input.axis('moveY') : 0;
  });
}

function suffer(world: World): void {
  world.each([Hero, Position, Body], (hero, { x, y }, { width, height }, entity) => {
    hero.safeTicks = Math.max(0, hero.safeTicks - 1);
    // Bodies touch but never overlap, so the box is a little larger than hers.
    const [enemy] = overlapping(world, x, y, width + 2, height + 2, LAYERS.enemy);
    if (enemy === undefined || hero.safeTicks > 0 || hero.hearts === 0) return;
    hero.hearts--;
    hero.safeTicks = HERO.safeTicks;
    knockBack(world, entity, world.get(enemy, Position), { speed: 170, ticks: 6 });
    world.emit(Hurt, { x, y });
    if (hero.hearts > 0) return;
    after(world, 1.8, Woke, entity);
    world.emit(Fainted, undefined);
  });
}

function animate(world: World): void {
  world.each([Hero, Walker, Sprite], ({ hearts, swingTicks, safeTicks }, { moveX, moveY, facing }, sprite, entity) => {
    const pose = swingTicks > 0 ? 'swing' : moveX || moveY ? 'walk' : 'idle';
    playAnimation(world, entity, hearts > 0 ? `${pose}-${facing}` : 'faint');
    sprite.alpha = safeTicks > 0 && hearts > 0 ? 0.55 : 1;
  });
}

export const hero = definePlugin('hero', [walkers, rooms, timers], (world) => {
  world.system('think', steer);
  world.system('move', swing);
  world.system('react', suffer);
  world.system('end', animate);
  // Enemies stay where she left them, which may be right by the door.
  world.on(Touched, ({ sensor, other }) => {
    if (world.has(sensor, Door) && world.has(other, Hero)) world.get(other, Hero).safeTicks = HERO.safeTicks;
  });
  world.on(Woke, (entity) => {
    Object.assign(world.get(entity, Hero), { hearts: HERO.hearts, safeTicks: HERO.safeTicks });
    leaveRoom(world, ...HOME);
  });
});

import { Platformer, Position } from '@lostgame/engine';
import { Controls } from '../controls';
import { beginStroke } from '../state/flight';
import { begin, Hero } from '../state/hero';
import { fire } from '../things/projectiles';
import { CAST_HEIGHT, pay, type Skill } from './skill';

/** px/s. */
const SPEED = 380;
const DAMAGE = 15;

/** A projectile, sideways or straight up, that hurts enemies and knocks formations. */
export const bolt: Skill<'bolt'> = {
  name: 'bolt',
  cost: 20,
  cast(world, hero) {
    if (!pay(world, bolt)) return;
    beginStroke(world);
    const input = world.input(Controls);
    const { x, y } = world.get(hero, Position);
    const facing = input.axis('left', 'right') || world.get(hero, Platformer).facing;
    const [vx, vy] = input.held('up') ? [0, -SPEED] : [facing * SPEED, 0];
    fire(world, 'bolt', x, y - CAST_HEIGHT, vx, vy, DAMAGE);
    begin(world.get(hero, Hero), 'cast');
  },
};

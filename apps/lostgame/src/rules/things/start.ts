import { Ball, Body, Platformer, Position } from '@lostgame/engine';
import { Flight } from '../state/flight';
import { Health, Status } from '../state/health';
import { Hero } from '../state/hero';
import { Pip } from '../state/pip';
import { CurrentLevel, SetUp } from '../state/run';
import { HERO, LAYER, PIP } from '../tuning';
import { defineThing, standingAt } from './thing';

/** The hero and Pip, where they begin. Their rules are in ../hero. */
export const start = defineThing({
  kind: 'start',
  mark: 'S',
  icon: 'hero/idle',
  keepClear: 'all',
  spawn(world, at) {
    const { canDash, canWallJump } = world.resource(CurrentLevel);
    const place = standingAt(at, HERO.height);
    world.spawn(
      Position(place),
      Body({ width: HERO.width, height: HERO.height, layer: LAYER.hero }),
      Platformer({ canDash, canWallJump }),
      Hero({ safeX: place.x, safeY: place.y }),
      Health({
        points: HERO.health,
        max: HERO.health,
        invincibleTicks: HERO.invincibleTicks,
        graceTicks: HERO.invincibleTicks,
        immune: world.resource(SetUp).invincible,
      }),
      Status(),
    );
    const { radius, drag, restitution, mass } = PIP;
    world.spawn(
      Position({ x: place.x - PIP.behind, y: place.y - PIP.above }),
      Ball({ radius, drag, restitution, mass, layer: LAYER.pip, ghost: true }),
      Flight(),
      Pip(),
    );
  },
});

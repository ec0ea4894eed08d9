import { Body, Platformer, Position } from '@lostgame/engine';
import { Health, Status } from '../state/health';
import { Hero } from '../state/hero';
import { CurrentLevel, SetUp } from '../state/run';
import { HERO, LAYER } from '../tuning';
import { defineThing, standingAt } from './thing';

/** The hero, where she begins. Her rules are in ../hero. */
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
  },
});

// Damage numbers and status effects, for the hero and enemies alike.
import { Body, Platformer } from '@lostgame/engine';
import type { Theatre } from '../../play/theatre';
import { INK, RAMPS } from '../effects/palette';
import { PARTICLES } from '../effects/presets';
import { heroOf } from '../hero/hero';
import { Afflicted, Damaged, Healed, Status } from './rules';

const HEALING = { ...PARTICLES.rising, colours: RAMPS.life };
/** Pixels. A blow throws her upward, so its number starts high. */
const ABOVE_BUBBLE = 42;

export function healthView({ view, world, effects, layers, art, stage }: Theatre): void {
  let side = 1;
  // Her bubble is behind her head, so her numbers go in front.
  const clearOfBubble = (): number => 16 * world.get(heroOf(world), Platformer).facing;
  view.on(Damaged, ({ entity, amount, x, y }) => {
    const isHero = entity === heroOf(world);
    if (!isHero && !stage.camera.sees(x, y)) return;
    // Alternate sides, so that the numbers of quick blows do not pile up.
    side = -side;
    if (isHero) effects.popWound(String(amount), x + clearOfBubble(), y - ABOVE_BUBBLE);
    else effects.pop(String(amount), x + side * 9, y - 14, INK.paper);
  });
  view.on(Healed, (at) => {
    effects.pop(`+${at.amount}`, at.x + clearOfBubble(), at.y - 14, INK.healed);
    effects.sound('heal', at);
    layers.effects.emit(HEALING, at.x, at.y);
  });
  view.on(Afflicted, (at) => effects.sound(at.status, at));
  view.system('draw', function drawStatuses(): void {
    world.each([Status, Body], ({ burning, chilled, stunned }, body, entity) => {
      if (burning + chilled + stunned === 0) return;
      const x = view.x(entity);
      const y = view.y(entity);
      if (burning > 0) {
        layers.effects.draw(art.actors.frame('status/burning', view.elapsed), x, y);
        stage.lights.point(x, y, 60, INK.star, 0.7);
      }
      if (chilled > 0) layers.effects.draw(art.actors.frame('status/chilled', view.elapsed), x, y);
      if (stunned > 0)
        layers.effects.draw(art.actors.frame('status/stunned', view.elapsed), x, y - body.height / 2 - 7);
    });
  });
}

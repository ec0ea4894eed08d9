// Damage numbers and status effects, for the hero and enemies alike.
import { Body, Platformer } from '@lostgame/engine';
import { Afflicted, Damaged, Healed, Status } from '../../rules/state/health';
import { heroOf } from '../../rules/state/hero';
import type { ViewContext } from '../context/view-context';
import { INK, RAMPS } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

const HEALING = { ...PARTICLES.rising, colours: RAMPS.life };
/** Pixels. A blow throws her upward, so its number starts high. */
const ABOVE_BUBBLE = 42;

export function healthView({ view, world, effects, layers, art, stage }: ViewContext): void {
  // Her bubble is behind her head, so her numbers go in front.
  const clearOfBubble = (): number => 16 * world.get(heroOf(world), Platformer).facing;
  view.on(Damaged, ({ entity, amount, x, y }) => {
    const isHero = entity === heroOf(world);
    if (!isHero && !stage.camera.sees(x, y)) return;
    if (isHero) effects.popWound(String(amount), x + clearOfBubble(), y - ABOVE_BUBBLE);
    else effects.pop(String(amount), x, y - 18, INK.paper);
  });
  view.on(Healed, (at) => {
    effects.pop(`+${at.amount}`, at.x + clearOfBubble(), at.y - 14, INK.healed);
    effects.sound('heal', at);
    layers.effects.emit(HEALING, at.x, at.y);
  });
  view.on(Afflicted, (at) => effects.sound(at.status, at));
  view.system('draw', function drawStatuses(): void {
    for (const row of world.rows(Status)) {
      const entity = world.entityAt(row);
      const { burning, chilled, stunned } = world.get(entity, Status);
      if (burning + chilled + stunned === 0) continue;
      const x = view.x(entity);
      const y = view.y(entity);
      if (burning > 0) {
        layers.effects.draw(art.actors.frame('status/burning', view.elapsed), x, y);
        stage.lights.point(x, y, 60, INK.hurt, 0.7);
      }
      if (chilled > 0) layers.effects.draw(art.actors.frame('status/chilled', view.elapsed), x, y);
      if (stunned > 0)
        layers.effects.draw(
          art.actors.frame('status/stunned', view.elapsed),
          x,
          y - world.get(entity, Body).height / 2 - 11,
        );
    }
  });
}

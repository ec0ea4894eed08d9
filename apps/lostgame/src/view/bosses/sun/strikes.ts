// Beams and flares.
import { Position, type Sheet, TICK_SECONDS } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { STRIKE_TICKS, Strike } from '../../../rules/bosses/sun/strikes';
import { WARNING_TICKS } from '../../../rules/bosses/warning';
import type { ViewContext } from '../../context/view-context';
import { INK } from '../../effects/palette';
import { PARTICLES } from '../../effects/presets';

/** From the outside in: each band's share of the beam's width, its colour and its opacity. */
const BANDS = [
  [1.5, INK.danger, 0.25],
  [1, INK.danger, 1],
  [0.7, 0xff8078, 1],
  [0.4, 0xffffff, 1],
] as const;

export function strikesView({ view, world, layers, stage }: ViewContext, sheet: Sheet<Frame>): void {
  view.system('draw', function drawStrikes(): void {
    world.each([Strike, Position], ({ toX, toY, radius, ticks, isBeam }, { x, y }) => {
      const age = ticks - WARNING_TICKS;
      if (age < 0) {
        // A red warning needs something dark behind it under this red sky.
        if (isBeam) layers.pickups.line(x, y, toX, toY, INK.night, 0.75, 2 * radius + 4);
        if (isBeam) layers.effects.line(x, y, toX, toY, INK.hurt, ticks / WARNING_TICKS);
        else layers.pickups.draw(sheet.frame('shade'), x, y, { alpha: 0.75 });
        return;
      }
      stage.lights.point(toX, toY, 150, INK.danger, 1.3);
      layers.effects.emit(PARTICLES.sparks, toX, toY, { count: 90 * view.seconds });
      const width = 2 * radius * Math.min(1, (age + 1) / 3, (STRIKE_TICKS - age) / 5) + 2 * Math.sin(age * 1.7);
      if (isBeam)
        for (const [share, colour, alpha] of BANDS) layers.effects.line(x, y, toX, toY, colour, alpha, width * share);
      layers.effects.draw(sheet.frame('flare', age * TICK_SECONDS * 1.3), toX, toY, { scale: isBeam ? 0.7 : 1 });
      if (isBeam) layers.effects.draw(sheet.frame('flare', (age % 6) * TICK_SECONDS), x, y, { scale: width / 36 });
    });
  });
}

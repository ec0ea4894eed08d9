// An iron formation in play. The formations' view shows it counted, lost and forming again.
import { Position } from '@lostgame/engine';
import { Banked } from '../../rules/things/flights';
import { Formation } from '../../rules/things/formation-state';
import { Iron } from '../../rules/things/iron';
import { FORMATION } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

/** Pixels that it rolls in one loop of its frames. */
const QUARTER_TURN = (Math.PI / 2) * FORMATION.radius;
const GLOW = 64;

export function ironView({ view, world, art, layers, effects, stage }: ViewContext): void {
  const roll = art.actors.animation('iron/roll');
  view.on(Banked, (bank) => {
    if (!world.has(bank.entity, Iron)) return;
    effects.sound('iron-clang', bank, Math.min(1, bank.speed / 220));
    if (bank.speed < 120) return;
    layers.effects.emit(PARTICLES.sparks, bank.x, bank.y);
    stage.camera.shake(2, 0.12);
  });
  view.system('draw', function drawIron(): void {
    world.each([Iron, Formation, Position], (_iron, { state }, _position, entity) => {
      const [x, y] = [view.x(entity), view.y(entity)];
      if ((state !== 'loose' && state !== 'homing') || !stage.camera.sees(x, y, GLOW)) return;
      stage.lights.point(x, y, GLOW, INK.formation, 0.6 + 0.12 * Math.sin(view.elapsed * 3));
      const frame = roll.at((Math.abs(x) / QUARTER_TURN) * roll.seconds);
      layers.actors.draw(frame, x, y, { alpha: state === 'homing' ? 0.5 : 1 });
    });
  });
}

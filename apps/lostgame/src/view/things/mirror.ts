import { Position, TICK_SECONDS } from '@lostgame/engine';
import { Banked } from '../../rules/things/flights';
import { Mirror, MirrorTurned } from '../../rules/things/mirror';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

const GLOW = 44;
const EIGHTHS = [0, 1, 2, 3];

export function mirrorsView({ view, world, art, layers, effects, stage }: ViewContext): void {
  const resting = EIGHTHS.map((eighths) => art.actors.animation(`mirror/${eighths}`));
  const turning = EIGHTHS.map((eighths) => art.actors.animation(`mirror/turn-${eighths}`));
  view.on(MirrorTurned, (at) => {
    effects.sound('mirror-turn', at);
    layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
  view.on(Banked, (bank) => {
    if (!world.has(bank.other, Mirror)) return;
    effects.sound('mirror-bank', bank);
    effects.flash(bank.x, bank.y, 90, INK.paper, 0.2);
  });
  view.system('draw', function drawMirrors(): void {
    world.each([Mirror, Position], ({ eighths, turnedAt }, { x, y }) => {
      if (!stage.camera.sees(x, y, GLOW)) return;
      const age = (world.time - turnedAt) * TICK_SECONDS;
      const turn = turning[eighths];
      layers.pickups.draw(age < turn.seconds ? turn.at(age) : resting[eighths].at(view.elapsed + x * 0.01), x, y);
      stage.lights.point(x, y, GLOW, INK.paper, 0.35);
    });
  });
}

import { Position } from '@lostgame/engine';
import { panAt } from '../../platform/audio/sounds';
import { PlateMoved } from '../../rules/things/plate';
import { Plate } from '../../rules/things/plate-state';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';
import { drawCables } from './gate';

export function platesView(context: ViewContext): void {
  const { view, world, art, layers, stage, audio } = context;
  view.on(PlateMoved, ({ x, y, on }) => {
    audio.play('plate', { rate: on ? 1 : 1.33, pan: panAt(x, stage.camera.x) });
    if (on) layers.effects.emit(PARTICLES.chips, x, y);
  });
  view.system('draw', function drawPlates(): void {
    world.each([Plate, Position], ({ channel, width, on }, { x, y }) => {
      drawCables(context, channel, { x, y: y + 4 }, on ? INK.healed : INK.hurt, on);
      if (!stage.camera.sees(x, y, width + 40)) return;
      const frame = art.actors.frame(on ? 'plate/down' : 'plate/up', view.elapsed);
      for (let along = TILE / 2; along < width; along += TILE) layers.pickups.draw(frame, x - width / 2 + along, y);
      stage.lights.point(x, y, 40, on ? INK.healed : INK.hurt, 0.5);
    });
  });
}

import { Position, TICK_SECONDS } from '@lostgame/engine';
import { Checkpoint, CheckpointLit } from '../../rules/things/checkpoint';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

const LAMP_HEIGHT = 29;
const LAMP_REACH = 110;

export function checkpointsView({ view, world, art, layers, effects, stage }: ViewContext): void {
  const lighting = art.props.animation('checkpoint/lighting');
  view.on(CheckpointLit, (at) => {
    effects.sound('checkpoint', at);
    effects.play('fx/ring', at.x, at.y - LAMP_HEIGHT, { tint: INK.healed });
    layers.effects.emit(PARTICLES.rising, at.x, at.y - LAMP_HEIGHT, { colour: INK.healed });
  });
  view.system('draw', function drawCheckpoints(): void {
    world.each([Checkpoint, Position], ({ litAt }, { x, y }) => {
      if (!stage.camera.sees(x, y - LAMP_HEIGHT, LAMP_REACH)) return;
      const age = (world.time - litAt) * TICK_SECONDS;
      const state = litAt < 0 ? 'unlit' : age < lighting.seconds ? 'lighting' : 'lit';
      layers.props.draw(art.props.frame(`checkpoint/${state}`, age), x, y);
      if (litAt >= 0)
        stage.lights.point(x, y - LAMP_HEIGHT, LAMP_REACH, INK.healed, 0.6 * Math.min(1, age / lighting.seconds));
    });
  });
}

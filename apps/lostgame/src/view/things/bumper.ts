import { Position, TICK_SECONDS } from '@lostgame/engine';
import { BumperHit, Springy } from '../../rules/things/bumper';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

/** Pixels. Its green light tells a bumper from a coin at a glance. */
const GLOW = 40;

export function bumpersView({ view, world, art, layers, effects, stage }: ViewContext): void {
  const hit = art.props.animation('bumper/hit');
  view.on(BumperHit, (at) => {
    effects.sound('bumper', at);
    effects.play('fx/ring', at.x, at.y);
  });
  view.system('draw', function drawBumpers(): void {
    world.each([Springy, Position], ({ hitAt }, { x, y }) => {
      if (!stage.camera.sees(x, y, GLOW)) return;
      const age = (world.time - hitAt) * TICK_SECONDS;
      layers.pickups.draw(age < hit.seconds ? hit.at(age) : art.props.frame('bumper/idle', view.elapsed), x, y);
      stage.lights.point(x, y, GLOW, INK.healed, age < hit.seconds ? 1 : 0.6);
    });
  });
}

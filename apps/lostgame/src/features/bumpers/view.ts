import { Position, TICK_SECONDS } from '@lostgame/engine';
import type { Theatre } from '../../play/theatre';
import { BumperHit, Springy } from './rules';

export function bumpersView({ view, world, art, layers, effects }: Theatre): void {
  const hit = art.props.animation('bumper/hit');
  view.on(BumperHit, (at) => {
    effects.sound('bumper', at);
    effects.play('fx/ring', at.x, at.y);
  });
  view.system('draw', function drawBumpers(): void {
    world.each([Springy, Position], ({ hitAt }, { x, y }) => {
      const age = (world.time - hitAt) * TICK_SECONDS;
      layers.pickups.draw(age < hit.seconds ? hit.at(age) : art.props.frame('bumper/idle', view.elapsed), x, y);
    });
  });
}

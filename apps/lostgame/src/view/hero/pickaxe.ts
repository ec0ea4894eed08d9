import { BlowLanded, Bounced, Swung } from '../../rules/hero/swing';
import { Blocked } from '../../rules/state/health';
import type { ViewContext } from '../context/view-context';
import { PARTICLES } from '../effects/presets';

export function pickaxeView({ view, effects, layers, stage }: ViewContext): void {
  view.on(Swung, (swing) =>
    effects.sound(swing.name === 'attack-3' ? 'swing-3' : swing.name === 'attack-2' ? 'swing-2' : 'swing-1', swing),
  );
  view.on(BlowLanded, (blow) => {
    effects.sound(blow.on === 'prop' ? 'crate-knock' : 'swing-hit', blow);
    effects.play('fx/hit', blow.x, blow.y);
    layers.effects.emit(blow.on === 'prop' ? PARTICLES.chips : PARTICLES.sparks, blow.x, blow.y);
    stage.camera.shake(2, 0.14);
  });
  view.on(Bounced, (at) => {
    effects.sound('down-bounce', at);
    effects.play('fx/ring', at.x, at.y);
    layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
  view.on(Blocked, (at) => {
    effects.sound('shield-clang', at);
    layers.effects.emit(PARTICLES.sparks, at.x, at.y);
  });
}

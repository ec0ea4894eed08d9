import { Swallowed } from '../../rules/state/hazards';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

/** The edge itself is scenery; this is its answer to whatever falls in. */
export function edgeView({ view, effects, layers }: ViewContext): void {
  view.on(Swallowed, (at) => {
    effects.sound(at.hero ? 'edge-fall' : 'edge-swallow', at, at.hero ? 1 : 0.5);
    effects.play('fx/ring', at.x, at.y, { tint: INK.edge });
    effects.flash(at.x, at.y, 130, INK.edge, 0.5);
    layers.effects.emit(PARTICLES.rift, at.x, at.y);
  });
}

import { Position } from '@lostgame/engine';
import { Hint } from '../../rules/things/hint';
import type { ViewContext } from '../context/view-context';

/** The signposts. The panel that speaks for them is in ../hints. */
export function signpostsView({ view, world, art, layers }: ViewContext): void {
  view.system('draw', function drawSignposts(): void {
    const { x, y } = world.columns(Position);
    for (const row of world.rows(Hint))
      layers.props.draw(art.props.frame('signpost', view.elapsed + x[row]), x[row], y[row]);
  });
}

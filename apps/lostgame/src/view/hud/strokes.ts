// Between the pips and the score: strokes against par.
import { StrokeTaken } from '../../rules/state/flight';
import { Run } from '../../rules/state/run';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { STROKES } from './layout';

const BUMP_SECONDS = 0.25;

export function createStrokes({ view, world, level, art, layers }: ViewContext): () => void {
  const { x, y, width, height } = STROKES;
  const style = { colour: INK.paper as number, scale: 2, align: 'center' as const };
  let takenAt = -Infinity;
  view.on(StrokeTaken, () => {
    takenAt = view.elapsed;
  });
  return () => {
    const { strokes } = world.resource(Run);
    const bump = Math.max(0, 1 - (view.elapsed - takenAt) / BUMP_SECONDS);
    style.colour = strokes > level.par ? INK.muted : INK.paper;
    layers.panels.nineSlice(art.hud.frame('panel'), x, y, width, height, 8);
    layers.panels.draw(art.hud.frame('icon/strokes'), x + 14, y + 12);
    layers.panels.text(art.font, `${strokes}/${level.par}`, x + 48, y + 3 - Math.round(3 * bump), style);
  };
}

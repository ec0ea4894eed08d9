// Top middle: where formations must go, and a pip for each of them.

import { Run } from '../../rules/state/run';
import type { ViewContext } from '../context/view-context';
import type { Flights } from './flights';
import { pipPanel, pipPlace } from './layout';

interface Pips {
  readonly panel: ReturnType<typeof pipPanel>;
  placeOf(index: number): { readonly x: number; readonly y: number };
  draw(): void;
}

export function createPips({ world, level, art, layers, view }: ViewContext, flights: Flights): Pips {
  const symbols = (level.rule === 'either' ? ['star', 'edge'] : [level.rule]).map((name) => `symbol/${name}`);
  const panel = pipPanel(level.total, symbols.length);
  const { x, y, width, height } = panel;
  const placeOf: Pips['placeOf'] = (index) => pipPlace(index, level.total, symbols.length);
  const places = Array.from({ length: level.total }, (_, index) => placeOf(index));
  function draw(): void {
    const run = world.resource(Run);
    const counted = run.counted - flights.pending('pip');
    layers.panels.nineSlice(art.hud.frame('panel'), x, y, width, height, 8);
    for (let index = 0; index < symbols.length; index++) {
      layers.panels.draw(art.hud.frame(symbols[index]), x + 14 + index * 14, y + Math.floor(height / 2));
    }
    for (let index = 0; index < level.total; index++) {
      const unmet = index >= level.total - run.lost ? 'pip/lost' : index < level.pass ? 'pip/needed' : 'pip/extra';
      const bump = index === counted - 1 ? flights.bump('pip') : 0;
      const frame = art.hud.frame(index < counted ? 'pip/counted' : unmet, view.elapsed);
      layers.panels.draw(
        frame,
        places[index].x,
        places[index].y,
        bump > 0 ? { scale: 1 + bump, flash: bump } : undefined,
      );
    }
  }
  return { panel, placeOf, draw };
}

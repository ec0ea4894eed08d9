import type { Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import type { ViewContext } from '../../context/view-context';
import { chainView } from './chain';
import { darknessView } from './darkness';
import { dawnView } from './dawn';
import { globeView } from './globe';
import { respondToSun } from './responses';
import { rideView } from './ride';
import { strikesView } from './strikes';

export function sunView(context: ViewContext, sheet: Sheet<Frame>): void {
  respondToSun(context, sheet);
  // The darkness comes first, so that the Sun and all that shines are drawn over it.
  const lightOn = darknessView(context);
  globeView(context, sheet);
  chainView(context, lightOn);
  rideView(context, sheet);
  strikesView(context, sheet);
  dawnView(context, sheet);
}

import type { Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import type { ViewContext } from '../../context/view-context';
import { attacksView } from './attacks';
import { auroraView } from './aurora';
import { bodyView } from './body';
import { floodView } from './flood';
import { marksView } from './marks';
import { respondToWyrm } from './responses';

export function wyrmView(context: ViewContext, sheet: Sheet<Frame>): void {
  respondToWyrm(context, sheet);
  auroraView(context);
  floodView(context, sheet);
  marksView(context, sheet);
  bodyView(context, sheet);
  attacksView(context, sheet);
}

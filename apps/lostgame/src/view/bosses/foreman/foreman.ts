import type { Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import type { ViewContext } from '../../context/view-context';
import { bankGuideView } from './bank-guide';
import { createClouds } from './clouds';
import { downfallView } from './downfall';
import { respondToForeman } from './responses';
import { rigView } from './rig';
import { rocksView } from './rocks';

export function foremanView(context: ViewContext, sheet: Sheet<Frame>): void {
  const cloud = createClouds(context, sheet);
  respondToForeman(context, cloud);
  rigView(context, sheet, cloud);
  rocksView(context, sheet);
  bankGuideView(context);
  downfallView(context, sheet, cloud);
}

import type { Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { loadWithRetry } from '../../../platform/offline/load-with-retry';
import { BOSSES } from '../../../rules/bosses/all/list';
import type { Level } from '../../../rules/level/level';
import type { ViewPlugin } from '../../context/view-context';
import { BOSS_VIEWS } from './list';

/** A boss's own view, which goes behind the usual ones, and what every fight shows, which goes in front. */
export interface BossViews {
  readonly behind: ViewPlugin;
  readonly inFront: ViewPlugin;
}

/** Fetches the code and art of a level's boss, if it has one. Its sounds follow when the level starts. */
export async function loadBoss(
  { things }: Level,
  loadAtlas: (name: string) => Promise<Sheet<Frame>>,
): Promise<BossViews | undefined> {
  const name = BOSSES.find(({ kind }) => things.some((thing) => thing.kind === kind))?.kind;
  if (name === undefined) return undefined;
  const [show, { fightView }, sheet] = await Promise.all([
    loadWithRetry('The boss', BOSS_VIEWS[name]),
    loadWithRetry('The boss', () => import('../fight')),
    loadAtlas(`boss-${name}`),
  ]);
  return { behind: (context) => show(context, sheet), inFront: (context) => fightView(context, name) };
}

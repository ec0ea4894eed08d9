import type { Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import type { BossName } from '../../../rules/bosses/all/list';
import type { ViewContext } from '../../context/view-context';

/** Draws a boss from its atlas, `boss-<name>`, behind the hero. */
export type BossView = (context: ViewContext, sheet: Sheet<Frame>) => void;

/** Each is fetched only with its level. */
export const BOSS_VIEWS: Readonly<Record<BossName, () => Promise<BossView>>> = {
  foreman: async () => (await import('../foreman/foreman')).foremanView,
  wyrm: async () => (await import('../wyrm/wyrm')).wyrmView,
  sun: async () => (await import('../sun/sun')).sunView,
};

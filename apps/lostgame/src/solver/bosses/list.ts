import type { BossName } from '../../rules/bosses/all/list';
import { foremanBot } from './foreman';
import type { BossBot } from './tactics';

export const BOSS_BOTS: Readonly<Record<BossName, BossBot>> = {
  foreman: foremanBot,
};

import type { BossName } from '../../rules/bosses/all/list';
import { foremanBot } from './foreman';
import { sunBot } from './sun';
import type { BossBot } from './tactics';

export const BOSS_BOTS: Readonly<Record<BossName, BossBot>> = {
  foreman: foremanBot,
  sun: sunBot,
};

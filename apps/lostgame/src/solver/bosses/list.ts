import type { BossName } from '../../rules/bosses/all/list';
import { foremanBot } from './foreman';
import { sunBot } from './sun';
import type { BossBot } from './tactics';
import { wyrmBot } from './wyrm';

export const BOSS_BOTS: Readonly<Record<BossName, BossBot>> = {
  foreman: foremanBot,
  wyrm: wyrmBot,
  sun: sunBot,
};

import { foreman } from '../foreman/foreman';
import { sun } from '../sun/sun';
import { wyrm } from '../wyrm/wyrm';

export const BOSSES = [foreman, wyrm, sun] as const;

export type BossName = (typeof BOSSES)[number]['kind'];

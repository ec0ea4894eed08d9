import { foreman } from '../foreman/foreman';
import { sun } from '../sun/sun';

export const BOSSES = [foreman, sun] as const;

export type BossName = (typeof BOSSES)[number]['kind'];

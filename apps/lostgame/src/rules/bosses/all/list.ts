import { foreman } from '../foreman/foreman';

export const BOSSES = [foreman] as const;

export type BossName = (typeof BOSSES)[number]['kind'];

import type { BossKind } from './boss';

export const BOSSES: readonly BossKind[] = [];

export type BossName = (typeof BOSSES)[number]['kind'];

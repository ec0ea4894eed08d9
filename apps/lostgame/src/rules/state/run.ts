// The run as a whole: what it was set up with, how far it has got, and what it has earned.
import { defineResource, defineShared, type WorldReader } from '@lostgame/engine';
import type { Level } from '../level/level';

/** The assists that change the simulation or what it shows. With the level and the input they decide the run. */
export interface RunSetUp {
  readonly seed: number;
  readonly invincible: boolean;
  readonly longAim: boolean;
}

export const PLAIN_SET_UP: RunSetUp = { seed: 1, invincible: false, longAim: false };

export const CurrentLevel = defineShared<Level>('CurrentLevel', {
  identity: ({ landmark: _, ...level }) => ({ ...level, file: '' }),
});
export const SetUp = defineShared<RunSetUp>('SetUp');

interface RunState {
  /** `cleared` and `dying` last while their animations play; `won` and `lost` are final. */
  phase: 'playing' | 'cleared' | 'dying' | 'won' | 'lost';
  counted: number;
  /** Formations that are gone for good. */
  lost: number;
  strokes: number;
  coins: number;
  /** A bit for each relic found. */
  relics: number;
}

export const Run = defineResource<RunState>('Run', () => ({
  phase: 'playing',
  counted: 0,
  lost: 0,
  strokes: 0,
  coins: 0,
  relics: 0,
}));

export const Score = defineResource('Score', () => ({ formations: 0, enemies: 0, treasure: 0, time: 0 }));

export function totalScore(world: WorldReader): number {
  const { formations, enemies, treasure, time } = world.resource(Score);
  return formations + enemies + treasure + time;
}

export function isOver(world: WorldReader): boolean {
  const { phase } = world.resource(Run);
  return phase === 'won' || phase === 'lost';
}

export function canStillPass(world: WorldReader): boolean {
  const { total, pass } = world.resource(CurrentLevel);
  return total - world.resource(Run).lost >= pass;
}

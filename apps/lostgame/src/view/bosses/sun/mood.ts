// The Sun's expression, which follows from the state of the fight.
import { TICK_SECONDS, type WorldReader } from '@lostgame/engine';
import { PHASE } from '../../../rules/bosses/sun/body';
import { isAloft, Ride } from '../../../rules/bosses/sun/ride';
import { OUTER_STARS } from '../../../rules/bosses/sun/stars';
import { Strike } from '../../../rules/bosses/sun/strikes';
import { Boss, bossOf } from '../../../rules/state/boss';
import { ENTRANCE, SWALLOWED } from './moments';

export interface Mood {
  readonly eyes: 'shut' | 'sad' | 'angry' | 'wide' | 'wince';
  readonly mouth: 'breathe' | 'gape' | 'pinch' | 'charge';
  /** The corona's scale, and pixels of trembling. */
  readonly blaze: number;
  readonly tremble: number;
  /** Seconds into the mouth's animation, if that does not simply loop. */
  readonly seconds?: number;
}

const MOODS = {
  asleep: { eyes: 'shut', mouth: 'pinch', blaze: 0.9, tremble: 0 },
  longing: { eyes: 'sad', mouth: 'breathe', blaze: 1, tremble: 0 },
  roaring: { eyes: 'angry', mouth: 'gape', blaze: 1.3, tremble: 2 },
  charging: { eyes: 'angry', mouth: 'charge', blaze: 1.14, tremble: 0 },
  gulping: { eyes: 'shut', mouth: 'pinch', blaze: 1.1, tremble: 1 },
  inhaling: { eyes: 'wide', mouth: 'gape', blaze: 0.82, tremble: 1 },
  hurt: { eyes: 'wince', mouth: 'gape', blaze: 0.85, tremble: 3 },
  amazed: { eyes: 'wide', mouth: 'pinch', blaze: 1, tremble: 0 },
  begging: { eyes: 'sad', mouth: 'gape', blaze: 0.9, tremble: 0 },
  bursting: { eyes: 'wide', mouth: 'charge', blaze: 1.2, tremble: 2, seconds: 1 },
} as const satisfies Record<string, Mood>;

const HURT_TICKS = 40;

function entranceMood(ticks: number): Mood {
  if (ticks < ENTRANCE.wakes) return MOODS.asleep;
  if (ticks < ENTRANCE.roars) return MOODS.amazed;
  return ticks < ENTRANCE.calm ? MOODS.roaring : MOODS.longing;
}

export function moodOf(world: WorldReader, isGulping: boolean): Mood {
  const { state, ticks, phase, wounds, woundedAt } = world.get(bossOf(world), Boss);
  if (state === 'entrance') return entranceMood(ticks);
  if (state === 'defeat' || state === 'gone') return MOODS.bursting;
  if (state === 'stagger' || world.time - woundedAt < HURT_TICKS) return MOODS.hurt;
  if (phase === PHASE.chain && state === 'fight' && ticks < SWALLOWED) return MOODS.inhaling;
  const oldest = Math.max(-1, ...world.rows(Strike).map((row) => world.columns(Strike).ticks[row]));
  if (oldest >= 0) return { ...MOODS.charging, seconds: oldest * TICK_SECONDS };
  if (isGulping) return MOODS.gulping;
  if (phase === PHASE.ride && wounds >= OUTER_STARS) return MOODS.begging;
  return isAloft(world.get(bossOf(world), Ride)) ? MOODS.amazed : MOODS.longing;
}

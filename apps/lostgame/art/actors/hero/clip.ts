import type { Animation, Raster } from '@lostgame/pipeline/art';
import { drawHero, HERO_PIVOT, type Pose } from './rig';

/** How long poses last, and what they have in common. */
interface Clip extends Pick<Pose, 'face' | 'wind'> {
  /** At 60 a second, for every pose or for each. */
  ticks: number | readonly number[];
  /** How many waves run down the scarf while the clip plays. */
  waves?: number;
  /** Worn in place of the pit helmet. */
  helmet: Raster | undefined;
}

/** Converts simulation ticks to frame durations. */
export function milliseconds(ticks: number | readonly number[]): number | number[] {
  return typeof ticks === 'number' ? (ticks * 1000) / 60 : ticks.map((count) => (count * 1000) / 60);
}

/** Draws poses as an animation that repeats. */
export function looped({ ticks, waves = 1, helmet, ...shared }: Clip, poses: readonly Pose[]): Animation {
  const frames = poses.map((pose, index) => drawHero({ ...shared, ...pose }, (index / poses.length) * waves, helmet));
  return { frames, durations: milliseconds(ticks), pivot: HERO_PIVOT };
}

/** Draws poses as an animation that holds its last frame. */
export function once(clip: Clip, poses: readonly Pose[]): Animation {
  return { ...looped(clip, poses), loop: false };
}

// The hero's track: where she was and what she looked like, every few ticks. A ghost needs nothing else,
// so it still runs after a release has changed the rules or the level.
import { Platformer, Position, type WorldReader } from '@lostgame/engine';
import { poseOf } from '../hero/pose';
import { heroOf } from '../state/hero';

export const TRACK_STEP = 3;

export interface Track {
  readonly animations: string[];
  /** Three whole numbers a sample: the changes in x and y, and twice the animation's index, plus one if she faces left. */
  readonly samples: number[];
}

export interface TrackPoint {
  readonly x: number;
  readonly y: number;
  readonly animation: string;
  /** The run's tick at which that animation began. */
  readonly since: number;
  readonly flipped: boolean;
}

export interface Tracker {
  readonly track: Track;
  /** Samples the tracker's world, or a copy of it that has run ahead. */
  record(from?: WorldReader): void;
}

/**
 * Call `record` before each tick. If the world has been put back to an earlier tick, the later samples go.
 * A run that is taken up again passes its track so far.
 */
export function createTracker(tracked: WorldReader, track: Track = { animations: [], samples: [] }): Tracker {
  const { x: lastX = 0, y: lastY = 0 } = pointsOf(track).at(-1) ?? {};
  const last = { x: lastX, y: lastY };
  function cutBack(length: number): void {
    const { samples, animations } = track;
    if (samples.length <= length) return;
    while (samples.length > length) {
      const [across, down] = samples.splice(-3);
      Object.assign(last, { x: last.x - across, y: last.y - down });
    }
    animations.length = samples.reduce(
      (used, value, at) => (at % 3 === 2 ? Math.max(used, (value >> 1) + 1) : used),
      0,
    );
  }
  return {
    track,
    record(world = tracked) {
      cutBack(3 * Math.ceil(world.tick / TRACK_STEP));
      if (world.tick < (track.samples.length / 3) * TRACK_STEP) return;
      const hero = heroOf(world);
      const { animation } = poseOf(world);
      if (!track.animations.includes(animation)) track.animations.push(animation);
      const x = Math.round(world.get(hero, Position).x);
      const y = Math.round(world.get(hero, Position).y);
      const left = world.get(hero, Platformer).facing < 0 ? 1 : 0;
      track.samples.push(x - last.x, y - last.y, 2 * track.animations.indexOf(animation) + left);
      Object.assign(last, { x, y });
    },
  };
}

export function pointsOf({ animations, samples }: Track): TrackPoint[] {
  const points: TrackPoint[] = [];
  for (let i = 0; i + 2 < samples.length; i += 3) {
    const last = points.at(-1);
    const animation = animations[samples[i + 2] >> 1] ?? 'idle';
    const since = last?.animation === animation ? last.since : points.length * TRACK_STEP;
    points.push({
      x: (last?.x ?? 0) + samples[i],
      y: (last?.y ?? 0) + samples[i + 1],
      animation,
      since,
      flipped: samples[i + 2] % 2 === 1,
    });
  }
  return points;
}

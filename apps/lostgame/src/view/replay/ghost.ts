import { lerp, TICK_SECONDS, type View } from '@lostgame/engine';
import { pointsOf, TRACK_STEP, type Track } from '../../rules/run/track';
import { HERO, TILE } from '../../rules/tuning';
import { framing } from '../camera/framing';
import { wholeRoom } from '../camera/room';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

/** Pixels. A longer step between two samples is a return from a fall, not a slide. */
const LONGEST_STEP = 60;
const PALE = { alpha: 0.75, flash: 0.55, tint: INK.mana };

/** The recorded hero at one moment. `seconds` is how long her animation has been playing. */
export interface TrackPose {
  readonly x: number;
  readonly y: number;
  readonly animation: string;
  readonly seconds: number;
  readonly flipped: boolean;
}

/** Returns a function that gives the track's pose at the moment being drawn. An empty track has none. */
export function followTrack(view: View, track: Track): () => TrackPose | undefined {
  const points = pointsOf(track);
  return (): TrackPose | undefined => {
    const tick = Math.max(0, view.world.tick - 1 + view.alpha);
    const index = Math.floor(tick / TRACK_STEP);
    const from = points[Math.min(index, points.length - 1)];
    if (!from) return undefined;
    const next = points[index + 1] ?? from;
    const to = Math.hypot(next.x - from.x, next.y - from.y) > LONGEST_STEP ? from : next;
    const share = tick / TRACK_STEP - index;
    const seconds = (tick - from.since) * TICK_SECONDS;
    return { ...from, x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), seconds };
  };
}

function drawPose({ art, layers }: ViewContext, pose: TrackPose, style?: typeof PALE): void {
  const name = art.actors.has(`hero/${pose.animation}`) ? `hero/${pose.animation}` : 'hero/idle';
  const frame = art.actors.frame(name, pose.seconds);
  layers.actors.draw(frame, pose.x, pose.y + HERO.height / 2, { ...style, flipX: pose.flipped });
}

/** A pale hero who runs a recorded track, in step with this run's clock. */
export function ghostView(context: ViewContext, track: Track): void {
  const poseNow = followTrack(context.view, track);
  context.view.system('draw', function drawGhost(): void {
    const pose = poseNow();
    if (pose) drawPose(context, pose, PALE);
  });
}

/** A recorded track in the hero's place, with her lamp and the camera. */
export function trackView(context: ViewContext, poseNow: () => TrackPose | undefined): void {
  const { view, stage, level } = context;
  const { camera } = stage;
  camera.bounds = { x: 0, y: 0, width: level.map.width * TILE, height: level.map.height * TILE };
  camera.smoothingX = camera.smoothingY = 0.25;
  const whole = wholeRoom(level);
  camera.zoom = whole?.zoom ?? 1;
  view.system('present', function followPose(): void {
    const pose = poseNow();
    if (whole) camera.moveTo(whole.x, whole.y);
    else if (pose) camera.follow(pose.x, pose.y, view.seconds, 0, framing(0).y);
  });
  view.system('draw', function drawTrack(): void {
    const pose = poseNow();
    if (!pose) return;
    drawPose(context, pose);
    stage.lights.point(pose.x, pose.y, 84, INK.lamp, 0.5);
  });
}

// The ride: the next star and its ring, the time left on a perch, and the ball that she becomes.
import { Attractor, Ball, Position, type Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { PHASE, SUN_RADIUS, Sun } from '../../../rules/bosses/sun/body';
import { PATTERNS } from '../../../rules/bosses/sun/patterns';
import { PERCH, Ride } from '../../../rules/bosses/sun/ride';
import { outerStars } from '../../../rules/bosses/sun/stars';
import { Boss, BossPart, bossOf } from '../../../rules/state/boss';
import { heroOf } from '../../../rules/state/hero';
import { pipOf } from '../../../rules/state/pip';
import { isLit } from '../../../rules/things/star-state';
import { HERO } from '../../../rules/tuning';
import type { ViewContext } from '../../context/view-context';
import { INK, RAMPS } from '../../effects/palette';
import { PARTICLES } from '../../effects/presets';
import { drawTarget, isOnTarget } from '../target';
import { drawClock } from './clock';

const WAKE = {
  ...PARTICLES.shards,
  life: [0.5, 1.1],
  speed: [0, 30],
  areaX: 7,
  areaY: 7,
  size: [2, 4],
  colours: RAMPS.pearl,
} as const;
/** Radians a second at which she tumbles. */
const TUMBLE = 16;

function drawBall({ view, world, art, layers, stage, comfort }: ViewContext, sheet: Sheet<Frame>): void {
  const [x, y] = [view.x(heroOf(world)), view.y(heroOf(world))];
  const { vx, vy } = world.get(pipOf(world), Ball);
  layers.effects.draw(sheet.frame('comet', view.elapsed), x, y, { rotation: Math.atan2(vy, vx) });
  const rotation = comfort().reducedMotion ? 0 : view.elapsed * TUMBLE * Math.sign(vx);
  // Her frames pivot on her feet.
  const feet = { x: x - (Math.sin(rotation) * HERO.height) / 2, y: y + (Math.cos(rotation) * HERO.height) / 2 };
  layers.effects.draw((art.helmet ?? art.actors).frame('hero/land'), feet.x, feet.y, { rotation, flipX: vx < 0 });
  layers.glow.emit(WAKE, x, y, { count: 150 * view.seconds });
  stage.lights.point(x, y, 130, INK.pip, 1);
}

export function rideView(context: ViewContext, sheet: Sheet<Frame>): void {
  const { view, world, level, art, layers } = context;
  view.system('draw', function drawRide(): void {
    const { state, phase } = world.get(bossOf(world), Boss);
    if (state !== 'fight' || phase !== PHASE.ride) return;
    const { body, target } = world.get(bossOf(world), Sun);
    const ride = world.get(bossOf(world), Ride);
    const isDive = world.get(body, BossPart).weak;
    const at = world.get(isDive ? body : target, Position);
    const isDark = outerStars(world).some((star) => !isLit(world, star) && world.get(star, Position).x === at.x);
    if (!isDive && isDark) layers.pickups.draw(art.actors.frame('star/dark', view.elapsed), at.x, at.y);
    drawTarget(context, at.x, at.y, isDive ? SUN_RADIUS + 6 : 26, isOnTarget(context) || ride.state === 'awaited');
    if (!isDive && world.has(target, Attractor))
      drawClock(layers.pickups, at, world.get(target, Attractor).radius, 1, INK.star);
    if (ride.state === 'flying') drawBall(context, sheet);
    if (ride.state !== 'perched') return;
    const { x, y } = world.get(ride.ledge, Position);
    const left = 1 - ride.ticks / PATTERNS[level.difficulty].perchTicks;
    drawClock(layers.pickups, { x, y: y + PERCH.up - 2 }, 34, left, left < 0.3 ? INK.danger : INK.paper);
  });
}

import type { Camera } from '@lostgame/engine/render';
import { Hero, heroOf } from '../../rules/state/hero';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { watchCloseness } from './close-up';
import { type Framed, keepInSight } from './framing';
import { watchLean } from './lean';
import { watchWideness, wholeRoom } from './room';

/** Pixels beyond a room's walls that may come into view, or a picture that fills the screen could not shake. */
const SHAKE_ROOM = 8;

/** Takes the camera a share of the way to another view, eased at both ends. */
function blend(camera: Camera, to: Framed, share: number): void {
  if (share === 0) return;
  const eased = share * share * (3 - 2 * share);
  // The view's width changes evenly with its centre, so that nothing slides out of the picture and back.
  camera.zoom = eased === 1 ? to.zoom : 1 / (1 / camera.zoom + (1 / to.zoom - 1 / camera.zoom) * eased);
  camera.moveTo(camera.x + (to.x - camera.x) * eased, camera.y + (to.y - camera.y) * eased);
}

export function cameraView(context: ViewContext): void {
  const { view, world, stage, level, comfort, aimed } = context;
  const { camera } = stage;
  const whole = wholeRoom(level);
  const spare = whole ? SHAKE_ROOM : 0;
  const [width, height] = [level.map.width * TILE + 2 * spare, level.map.height * TILE + 2 * spare];
  camera.bounds = { x: -spare, y: -spare, width, height };
  camera.smoothingX = 0.08;
  camera.smoothingY = 0.16;
  const lean = watchLean(view, aimed);
  const kept = { x: 0, y: 0 };
  function followHero(): void {
    const hero = heroOf(world);
    const x = view.x(hero);
    const y = view.y(hero);
    const { screenShake, reducedMotion } = comfort();
    camera.shakeScale = screenShake && !reducedMotion ? 1 : 0;
    camera.follow(x, y, view.seconds, lean.x, lean.y);
    // After a return from a fall she is invincible, so the camera may take its time.
    if (world.get(hero, Hero).action === 'start') return;
    kept.x = camera.x - x;
    kept.y = camera.y - y;
    keepInSight(kept);
    if (kept.x !== camera.x - x || kept.y !== camera.y - y) camera.moveTo(x + kept.x, y + kept.y);
  }
  const followed = { x: 0, y: 0, isCovered: false };
  const focus = { x: 0, y: 0, zoom: 1 };
  const closeness = watchCloseness(context, focus);
  const wideness = whole && watchWideness(context, whole);
  // She is always followed. The whole room, and then a finale's close-up, are laid over the result.
  view.system('present', function moveCamera(): void {
    camera.zoom = 1;
    if (followed.isCovered) camera.moveTo(followed.x, followed.y);
    followHero();
    const wide = wideness?.() ?? 0;
    const close = closeness();
    followed.x = camera.x;
    followed.y = camera.y;
    followed.isCovered = wide + close > 0;
    if (whole) blend(camera, whole, wide);
    blend(camera, focus, close);
  });
}

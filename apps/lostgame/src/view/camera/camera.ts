import { Hero, heroOf } from '../../rules/state/hero';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { createCloseUp } from './close-up';
import { keepInSight } from './framing';
import { watchLean } from './lean';

export function cameraView(context: ViewContext): void {
  const { view, world, stage, level, comfort, aimed } = context;
  const { camera } = stage;
  camera.bounds = { x: 0, y: 0, width: level.map.width * TILE, height: level.map.height * TILE };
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
  const withCloseUp = createCloseUp(context);
  view.system('present', function moveCamera(): void {
    withCloseUp(followHero);
  });
}

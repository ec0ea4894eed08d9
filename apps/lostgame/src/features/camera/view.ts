// The camera follows the hero, looks the way she faces, and leans toward the shot that she is aiming or has made.
import { Ball, Body, NO_ENTITY, Platformer } from '@lostgame/engine';
import type { Theatre } from '../../play/theatre';
import { TILE } from '../../tuning';
import { Formation, FormationKnocked } from '../formations/formation';
import { Hero, heroOf } from '../hero/hero';
import { framing, keepInSight, type Offset } from './framing';

/** Seconds. The lean eases more slowly than the follow, so that turning round does not swing the picture. */
const LEAN_LAG = 0.32;
/** Seconds for which it stays on the spot where a shot ended. */
const LINGER = 0.7;
/** px/s. In a faster fall it looks down. */
const LONG_FALL = 330;

export function cameraView({ view, world, stage, level, comfort, aimed }: Theatre): void {
  const { camera } = stage;
  camera.bounds = { x: 0, y: 0, width: level.map.width * TILE, height: level.map.height * TILE };
  camera.smoothingX = 0.08;
  camera.smoothingY = 0.16;
  const lean = framing(1, undefined);
  const shot = { entity: NO_ENTITY, x: 0, y: 0, until: 0 };
  view.on(FormationKnocked, ({ entity, by }) => {
    if (by !== 'nudge') shot.entity = entity;
  });

  function interest(x: number, y: number): Offset | undefined {
    const path = aimed()?.points;
    if (path && path.length >= 2) {
      const [endX, endY] = path.slice(-2);
      // A bank off a roof is shown with its roof, unless it ends below her.
      const highest = path.reduce((least, value, index) => (index % 2 === 1 ? Math.min(least, value) : least), endY);
      return { x: endX - x, y: (endY > y ? endY : highest) - y };
    }
    if (world.has(shot.entity, Formation)) {
      const { vx, vy } = world.get(shot.entity, Ball);
      if (vx === 0 && vy === 0) shot.entity = NO_ENTITY;
      else
        Object.assign(shot, {
          x: view.x(shot.entity) + vx * 0.3,
          y: view.y(shot.entity) + vy * 0.3,
          until: view.elapsed + LINGER,
        });
    }
    return view.elapsed < shot.until ? { x: shot.x - x, y: shot.y - y } : undefined;
  }

  view.system('present', function followHero(): void {
    const hero = heroOf(world);
    const x = view.x(hero);
    const y = view.y(hero);
    const wanted = framing(world.get(hero, Platformer).facing, interest(x, y));
    if (world.get(hero, Body).vy > LONG_FALL) wanted.y += 70;
    const share = 1 - Math.exp(-view.seconds / LEAN_LAG);
    lean.x += (wanted.x - lean.x) * share;
    lean.y += (wanted.y - lean.y) * share;
    camera.shakeScale = comfort().screenShake && !comfort().reducedMotion ? 1 : 0;
    camera.follow(x, y, view.seconds, lean.x, lean.y);
    // After a return from a fall she is invincible, so the camera may take its time.
    if (world.get(hero, Hero).action === 'start') return;
    const offset = { x: camera.x - x, y: camera.y - y };
    const kept = keepInSight(offset);
    if (kept.x !== offset.x || kept.y !== offset.y) camera.moveTo(x + kept.x, y + kept.y);
  });
}

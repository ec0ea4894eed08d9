// How far the camera stands off from the hero: the way she faces, or toward her shot and the star that it is meant for.

import {
  Ball,
  BallsCollided,
  Body,
  NO_ENTITY,
  Platformer,
  Position,
  type View,
  type WorldReader,
} from '@lostgame/engine';
import { Controls } from '../../rules/controls';
import { ballInReach } from '../../rules/hero/aim';
import { Aim } from '../../rules/hero/aim-steering';
import { BallKnocked } from '../../rules/state/flight';
import { Hero, heroOf } from '../../rules/state/hero';
import { Pip } from '../../rules/state/pip';
import { counts, type ShotTrace } from '../../rules/things/destination';
import { Formation } from '../../rules/things/formation-state';
import { Star } from '../../rules/things/star-state';
import { framing, type Offset } from './framing';

/** Seconds. Turning round must not swing the picture, but a quick shot must not outrun it. */
const LAG = { walking: 0.32, shooting: 0.16 };
/** Seconds for which it stays on the spot where a shot ended, and by which it leads one in flight. */
const LINGER = 0.7;
const LEAD = 0.3;
/** In a fall faster than `speed` (px/s) it looks down by `pixels`. */
const LONG_FALL = { speed: 330, pixels: 70 };
/** Pixels. A star this near the end of a shot, or this near a formation that she stands by, is taken for its goal. */
const GOAL_REACH = { shot: 150, formation: 340 };
/** Seconds for which she must stand by a formation, or hold up, before the camera answers. */
const PAUSE = 0.25;
/** Pixels above her that the camera shows when she looks up: as far as Bolt flies. */
const LOOK_UP = 256;

/** Writes to `star` the place of the one nearest to (x, y), if it is within `reach` and stars count. */
function findStar(world: WorldReader, x: number, y: number, reach: number, star: Offset): boolean {
  if (!counts(world, 'star')) return false;
  const position = world.columns(Position);
  let least = reach ** 2;
  for (const row of world.rows(Star)) {
    const distance = (position.x[row] - x) ** 2 + (position.y[row] - y) ** 2;
    if (distance >= least) continue;
    least = distance;
    star.x = position.x[row];
    star.y = position.y[row];
  }
  return least < reach ** 2;
}

/** Returns the camera's offset from the hero, which a system of the view eases each frame. */
export function watchLean(view: View, aimed: () => ShotTrace | undefined): Readonly<Offset> {
  const { world } = view;
  const lean = framing(1);
  const wanted = framing(1);
  const interest = { x: 0, y: 0 };
  const star = { x: 0, y: 0 };
  const shot = { entity: NO_ENTITY, x: 0, y: 0, until: 0 };
  let stoodFor = 0;
  let hasStar = false;
  view.on(BallKnocked, ({ entity, by }) => {
    if (by !== 'nudge' && world.has(entity, Formation)) shot.entity = entity;
  });
  view.on(BallsCollided, ({ a, b }) => {
    if (world.has(a, Pip)) shot.entity = b;
  });

  function attendToAim(heroY: number): boolean {
    const path = aimed()?.points;
    if (!path || path.length < 2) return false;
    const { device, target } = world.get(heroOf(world), Aim);
    // A picture that followed the aim would slide under the pointer and turn the aim again.
    if (device === 'pointer') {
      hasStar =
        world.has(target, Formation) && findStar(world, view.x(target), view.y(target), GOAL_REACH.formation, star);
      return false;
    }
    interest.x = path[path.length - 2];
    interest.y = path[path.length - 1];
    hasStar = findStar(world, interest.x, interest.y, GOAL_REACH.shot, star);
    // A bank off a roof is shown with its roof, unless it ends below her.
    if (interest.y <= heroY) for (let at = 1; at < path.length; at += 2) interest.y = Math.min(interest.y, path[at]);
    return true;
  }

  function attendToShot(): boolean {
    if (world.has(shot.entity, Formation)) {
      const { vx, vy } = world.get(shot.entity, Ball);
      if (vx === 0 && vy === 0) shot.entity = NO_ENTITY;
      else {
        shot.x = view.x(shot.entity) + vx * LEAD;
        shot.y = view.y(shot.entity) + vy * LEAD;
        shot.until = view.elapsed + LINGER;
      }
    }
    if (view.elapsed >= shot.until) return false;
    interest.x = shot.x;
    interest.y = shot.y;
    hasStar = findStar(world, shot.x, shot.y, GOAL_REACH.shot, star);
    return true;
  }

  view.system('present', function easeLean(): void {
    const hero = heroOf(world);
    const x = view.x(hero);
    const y = view.y(hero);
    const { grounded, vy } = world.get(hero, Body);
    const { facing, move } = world.get(hero, Platformer);
    const { action } = world.get(hero, Hero);
    stoodFor = grounded && move === 0 ? stoodFor + view.seconds : 0;
    hasStar = false;
    const shooting = action === 'aim' ? attendToAim(y) : attendToShot();
    if (!shooting && action !== 'aim' && (stoodFor > PAUSE || action === 'ready')) {
      const near = ballInReach(world, hero);
      if (world.input(Controls).held('up')) {
        hasStar = true;
        star.x = x;
        star.y = y - LOOK_UP;
      } else if (near !== NO_ENTITY) hasStar = findStar(world, view.x(near), view.y(near), GOAL_REACH.formation, star);
    }
    interest.x -= x;
    interest.y -= y;
    star.x -= x;
    star.y -= y;
    framing(facing, shooting ? interest : undefined, hasStar ? star : undefined, wanted);
    if (vy > LONG_FALL.speed) wanted.y += LONG_FALL.pixels;
    const share = 1 - Math.exp(-view.seconds / (shooting ? LAG.shooting : LAG.walking));
    lean.x += (wanted.x - lean.x) * share;
    lean.y += (wanted.y - lean.y) * share;
  });
  return lean;
}

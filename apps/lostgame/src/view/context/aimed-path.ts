import type { View, WorldReader } from '@lostgame/engine';
import { Aim } from '../../rules/hero/aim';
import { Hero, heroOf } from '../../rules/state/hero';
import { SetUp } from '../../rules/state/run';
import { type ShotTrace, traceShot } from '../../rules/things/destination';
import { AIM } from '../../rules/tuning';

/** The path that the aim line shows, or undefined while she is not aiming. */
export function aimedPath(world: WorldReader): ShotTrace | undefined {
  const hero = heroOf(world);
  if (world.get(hero, Hero).action !== 'aim') return undefined;
  const { target, direction } = world.get(hero, Aim);
  return traceShot(world, target, direction, world.resource(SetUp).longAim ? AIM.assistedBounces : AIM.bounces);
}

/** Traces the path once a frame, for all the views that are set up after this. */
export function watchAim(view: View): () => ShotTrace | undefined {
  let path: ShotTrace | undefined;
  view.system('present', function traceAim(): void {
    path = aimedPath(view.world);
  });
  return () => path;
}

// Slow motion. It scales the loop's clock and never the tick, so a run's inputs and result do not depend on it.
import { NO_ENTITY } from '@lostgame/engine';
import { Controls } from '../../rules/controls';
import { incomingBall } from '../../rules/hero/aim';
import { Hero, heroOf } from '../../rules/state/hero';
import type { ViewContext } from '../context/view-context';

/** While a ball that she means to volley is within `range` pixels, time runs at `pace`. */
const VOLLEY = { range: 96, pace: 0.35 };
const FINALE_PACE = 0.28;
/** Seconds of real time in which the pace goes most of the way to what is wanted. */
const LAG = 0.05;

export function paceView({ view, world, setPace, finale }: ViewContext): void {
  let pace = 1;
  view.system('present', function easePace(): void {
    const hero = heroOf(world);
    const waiting = world.input(Controls).held('attack') && world.get(hero, Hero).action !== 'aim';
    const volleying = waiting && incomingBall(world, hero, VOLLEY.range) !== NO_ENTITY;
    const wanted = finale() ? FINALE_PACE : volleying ? VOLLEY.pace : 1;
    pace += (wanted - pace) * (1 - Math.exp(-view.seconds / pace / LAG));
    setPace(Math.abs(pace - 1) < 0.01 ? 1 : pace);
  });
}

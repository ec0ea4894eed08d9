import { Position } from '@lostgame/engine';
import { Pickup, type PickupFields, PickupTaken } from '../../rules/things/pickups';
import { SCORE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

const ANIMATIONS = { coin: 'pickup/coin', health: 'pickup/health', mana: 'pickup/mana' };
const RELIC_ANIMATIONS = ['pickup/relic-1', 'pickup/relic-2', 'pickup/relic-3'];
const GLOW = { health: INK.hurt, mana: INK.mana, relic: INK.gold };
/** Coins taken within this many seconds of each other ring higher and higher. */
const STREAK_SECONDS = 0.6;

export function pickupAnimation({ kind, index }: Readonly<PickupFields>): string {
  return kind === 'relic' ? RELIC_ANIMATIONS[index] : ANIMATIONS[kind];
}

export function pickupsView({ view, world, art, layers, effects, stage, audio }: ViewContext): void {
  const streak = { length: 0, at: -Infinity };
  view.on(PickupTaken, (taken) => {
    const { kind, x, y } = taken;
    // A large burst goes behind her, or it would hide her holding up the find.
    effects.play(`burst/${kind}`, x, y, undefined, kind === 'coin' ? layers.effects : layers.pickups);
    if (kind === 'coin') {
      streak.length = view.elapsed - streak.at < STREAK_SECONDS ? Math.min(streak.length + 1, 7) : 0;
      streak.at = view.elapsed;
      audio.play('coin', { rate: 2 ** (streak.length / 12) });
      return;
    }
    // Healing has its own sound.
    if (kind !== 'health') effects.sound(kind, taken);
    effects.flash(x, y, 120, GLOW[kind], 0.6);
    layers.effects.emit(PARTICLES.rising, x, y);
    if (kind !== 'relic') return;
    effects.play('fx/ring-big', x, y, { tint: INK.gold }, layers.pickups);
    effects.pop(`+${SCORE.relic}`, x, y - 20, INK.gold);
  });
  view.system('draw', function drawPickups(): void {
    const { x, y } = world.columns(Position);
    for (const row of world.rows(Pickup)) {
      if (!stage.camera.sees(x[row], y[row], 50)) continue;
      const pickup = world.get(world.entityAt(row), Pickup);
      // A wave runs along a row of coins.
      const seconds = view.elapsed + 100 - x[row] * 0.004;
      const bob = Math.round(Math.sin(seconds * 3) * 1.4);
      layers.pickups.draw(art.actors.frame(pickupAnimation(pickup), seconds), x[row], y[row] + bob);
      if (pickup.kind !== 'coin') stage.lights.point(x[row], y[row], 50, GLOW[pickup.kind], 0.7);
    }
  });
}

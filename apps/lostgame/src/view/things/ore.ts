import { Position } from '@lostgame/engine';
import type { ParticlePreset } from '@lostgame/engine/render';
import { Ore, OreBroken } from '../../rules/things/ore';
import { TILE } from '../../rules/tuning';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

const BLOCKS = ['ore/0', 'ore/1', 'ore/2', 'ore/3'];
const GOLD_DUST: ParticlePreset = { ...PARTICLES.chips, count: 10, colours: [INK.paper, INK.gold] };
/** Seconds for which a coin hops out of a broken cell. */
const HOP = 0.5;

export function oreView({ view, world, art, layers, effects, stage }: ViewContext): void {
  const coins: { x: number; y: number; drift: number; at: number }[] = [];
  view.on(OreBroken, (cell) => {
    const { x, y } = cell;
    effects.sound('ore-break', cell);
    effects.play('ore/break', x, y);
    layers.effects.emit(PARTICLES.chips, x, y);
    stage.camera.shake(2, 0.12);
    if (cell.coins === 0) return;
    effects.sound('coin', cell, 0.7);
    effects.flash(x, y, 60, INK.gold, 0.25);
    layers.effects.emit(GOLD_DUST, x, y);
    for (let coin = 0; coin < cell.coins; coin++) {
      coins.push({ x, y, drift: ((coin + 0.5) / cell.coins - 0.5) * 48, at: view.elapsed });
    }
  });
  view.system('draw', function drawOre(): void {
    world.each([Ore, Position], (_, { x, y }) => {
      if (!stage.camera.sees(x, y, TILE)) return;
      // Its place gives each cell its own look and its own moment to glint.
      const mixed = Math.floor(x * 0.37 + y * 0.83 + ((x * y) % 7));
      layers.pickups.draw(art.actors.frame(BLOCKS[mixed % BLOCKS.length], view.elapsed + mixed * 0.61), x, y);
    });
    while (coins.length > 0 && view.elapsed - coins[0].at > HOP) coins.shift();
    for (const { x, y, drift, at } of coins) {
      const age = (view.elapsed - at) / HOP;
      const frame = art.actors.frame('pickup/coin', 3 * view.elapsed);
      layers.effects.draw(frame, x + drift * age, y - 80 * age + 56 * age * age, { alpha: Math.min(1, 4 - 4 * age) });
    }
  });
}

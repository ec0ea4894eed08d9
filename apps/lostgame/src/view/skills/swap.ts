// A mark over Pip while she could swap with him, and the streak that a swap leaves between the two places.
import { Swapped, swapPlace } from '../../rules/skills/swap';
import { Hero, heroOf } from '../../rules/state/hero';
import { chosenSkill } from '../../rules/state/mana';
import { pipOf } from '../../rules/state/pip';
import type { ViewContext } from '../context/view-context';
import { INK, RAMPS } from '../effects/palette';
import { PARTICLES } from '../effects/presets';

const STREAK = { ...PARTICLES.rising, count: 1, areaX: 2, areaY: 2, colours: RAMPS.pearl };
/** Pixels between the streak's motes. */
const STREAK_PITCH = 5;
const MARK = { alpha: 0.85 };

export function swapView({ view, world, art, layers, effects, audio }: ViewContext): void {
  view.on(Swapped, ({ from, to }) => {
    audio.play('swap');
    for (const { x, y } of [from, to]) effects.play('fx/ring-big', x, y, { tint: INK.pip });
    effects.flash(to.x, to.y, 140, INK.pip, 0.4);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    for (let along = 0; along < length; along += STREAK_PITCH) {
      const share = along / length;
      layers.effects.emit(STREAK, from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
    }
  });
  view.system('draw', function markPip(): void {
    if (chosenSkill(world) !== 'swap' || world.get(heroOf(world), Hero).action === 'ball' || !swapPlace(world)) return;
    layers.labels.draw(art.hud.frame('skill/swap'), view.x(pipOf(world)), view.y(pipOf(world)) - 22, MARK);
  });
}

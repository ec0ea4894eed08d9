// Magnet's beam, and the mark over the formation that it would pull.
import { NO_ENTITY } from '@lostgame/engine';
import { Aim } from '../../rules/hero/aim-steering';
import { magnetTarget } from '../../rules/skills/magnet';
import { CAST_HEIGHT } from '../../rules/skills/skill';
import { Hero, heroOf } from '../../rules/state/hero';
import { chosenSkill } from '../../rules/state/mana';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';
import { holdSound } from './held-sound';

const TARGET_MARK = { alpha: 0.85 };

function drawBeam({ view, layers, stage }: ViewContext, fromX: number, fromY: number, toX: number, toY: number): void {
  const length = Math.hypot(toX - fromX, toY - fromY) || 1;
  const alongX = (toX - fromX) / length;
  const alongY = (toY - fromY) / length;
  for (let along = 6; along < length; along += 2) {
    const wave = Math.sin(along * 0.18 + view.elapsed * 20) * 7 * Math.sin((along / length) * Math.PI);
    for (let side = -1; side <= 1; side += 2) {
      const x = fromX + alongX * along - alongY * wave * side;
      layers.effects.rect(x, fromY + alongY * along + alongX * wave * side, 2, 2, side < 0 ? INK.hurt : INK.paper);
    }
  }
  stage.lights.point((fromX + toX) / 2, (fromY + toY) / 2, length, INK.mana, 0.6);
}

export function magnetView(context: ViewContext): void {
  const { view, world, art, layers } = context;
  const isPulling = (): boolean => world.get(heroOf(world), Hero).action === 'magnet';
  holdSound(context, 'magnet', () => isPulling() && !world.rewinding);
  view.system('draw', function drawMagnet(): void {
    const hero = heroOf(world);
    if (isPulling()) {
      const { target } = world.get(hero, Aim);
      drawBeam(context, view.x(hero), view.y(hero) - CAST_HEIGHT, view.x(target), view.y(target));
      return;
    }
    const target = chosenSkill(world) === 'magnet' ? magnetTarget(world) : NO_ENTITY;
    if (target !== NO_ENTITY)
      layers.labels.draw(art.hud.frame('skill/magnet'), view.x(target), view.y(target) - 26, TARGET_MARK);
  });
}

// Magnet's beam, and the look of the world running backwards. Bolt is drawn with the other shots.
import { NO_ENTITY } from '@lostgame/engine';
import type { EffectHandle } from '@lostgame/engine/audio';
import { Aim } from '../../rules/hero/aim';
import { chosenSkill, magnetTarget, SkillRefused, SkillSwitched, SkillUsed } from '../../rules/skills/casting';
import { Hero, heroOf } from '../../rules/state/hero';
import { SKILLS } from '../../rules/tuning';
import { SCREEN } from '../camera/framing';
import type { ViewContext } from '../context/view-context';
import { INK } from '../effects/palette';

const TARGET_MARK = { alpha: 0.85 };
const HOURGLASS = { scale: 2, alpha: 1 };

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

function drawRewind({ view, world, layers, art, comfort }: ViewContext, strength: number): void {
  const { veil, hud } = layers;
  veil.rect(0, 0, SCREEN.width, SCREEN.height, 0x3a3fa8, 0.25 * strength);
  for (let band = 0; band < 7 && !comfort().reducedMotion; band++) {
    const y = SCREEN.height - ((view.elapsed * 240 + band * 53) % SCREEN.height);
    veil.rect(0, y, SCREEN.width, 1 + (band % 3), INK.paper, 0.1 * strength);
  }
  const width = 96;
  const left = (SCREEN.width - width) / 2;
  HOURGLASS.alpha = strength;
  hud.draw(art.hud.frame('skill/rewind'), SCREEN.width / 2, 70, HOURGLASS);
  hud.rect(left - 1, 91, width + 2, 6, INK.night, strength);
  hud.rect(left, 92, (width * world.rewindableTicks) / SKILLS.rewindTicks, 4, INK.mana, strength);
}

export function skillsView(context: ViewContext): void {
  const { view, world, audio, effects, art, layers } = context;
  view.on(SkillUsed, (cast) => {
    if (cast.skill === 'bolt') effects.sound('bolt-cast', cast);
    effects.play('fx/ring', cast.x, cast.y, { tint: INK.mana });
  });
  view.on(SkillRefused, () => audio.play('no-mana'));
  view.on(SkillSwitched, () => audio.play('skill-switch'));

  let held: { readonly name: string; readonly sound: EffectHandle } | undefined;
  const hold = (name: 'magnet' | 'rewind' | undefined): void => {
    if (held?.name === name) return;
    held?.sound.stop();
    held = name && { name, sound: audio.play(name) };
  };
  view.onDispose(() => hold(undefined));

  let rewindStrength = 0;
  view.system('draw', function drawSkills(): void {
    const hero = heroOf(world);
    const pulling = world.get(hero, Hero).action === 'magnet';
    hold(world.rewinding ? 'rewind' : pulling ? 'magnet' : undefined);
    rewindStrength = world.rewinding ? 1 : Math.max(0, rewindStrength - view.seconds * 5);
    if (rewindStrength > 0) drawRewind(context, rewindStrength);
    const target = pulling
      ? world.get(hero, Aim).target
      : chosenSkill(world) === 'magnet'
        ? magnetTarget(world)
        : NO_ENTITY;
    if (target === NO_ENTITY) return;
    if (pulling) drawBeam(context, view.x(hero), view.y(hero) - 3, view.x(target), view.y(target));
    else layers.labels.draw(art.hud.frame('skill/magnet'), view.x(target), view.y(target) - 26, TARGET_MARK);
  });
}

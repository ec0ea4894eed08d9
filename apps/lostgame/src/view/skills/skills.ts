import type { SkillName } from '../../rules/skills/list';
import { SkillRefused, SkillSwitched, SkillUsed } from '../../rules/skills/skill';
import type { ViewContext, ViewPlugin } from '../context/view-context';
import { INK } from '../effects/palette';
import { magnetView } from './magnet';
import { rewindView } from './rewind';
import { swapView } from './swap';

/** Bolt itself is drawn with the other projectiles. */
function boltView({ view, effects }: ViewContext): void {
  view.on(SkillUsed, (cast) => cast.skill === 'bolt' && effects.sound('bolt-cast', cast));
}

const SKILL_VIEWS: Readonly<Record<SkillName, ViewPlugin>> = {
  bolt: boltView,
  magnet: magnetView,
  rewind: rewindView,
  swap: swapView,
};

export function skillsView(context: ViewContext): void {
  const { view, audio, effects } = context;
  view.on(SkillUsed, ({ x, y }) => effects.play('fx/ring', x, y, { tint: INK.mana }));
  view.on(SkillRefused, () => audio.play('no-mana'));
  view.on(SkillSwitched, () => audio.play('skill-switch'));
  for (const show of Object.values(SKILL_VIEWS)) show(context);
}

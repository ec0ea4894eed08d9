import { defineEffects, type EffectSource } from '@lostgame/pipeline/sound';
import type { Effect } from '../../src/platform/audio/sounds';
import { BALL_PLAY_EFFECTS } from './ball-play';
import { ENEMY_EFFECTS } from './enemies';
import { FORMATION_EFFECTS } from './formations';
import { HERO_EFFECTS } from './hero';
import { MENU_EFFECTS } from './menus';
import { PIP_EFFECTS } from './pip';
import { REWARD_EFFECTS } from './rewards';
import { SKILL_EFFECTS } from './skills';
import { TARGET_EFFECTS } from './targets';
import { WORLD_EFFECTS } from './world';

export default defineEffects({
  ...MENU_EFFECTS,
  ...HERO_EFFECTS,
  ...REWARD_EFFECTS,
  ...FORMATION_EFFECTS,
  ...PIP_EFFECTS,
  ...SKILL_EFFECTS,
  ...ENEMY_EFFECTS,
  ...BALL_PLAY_EFFECTS,
  ...TARGET_EFFECTS,
  ...WORLD_EFFECTS,
} satisfies Record<Effect, EffectSource>);

// For someone whose first sight of the game is a link: she has had none of the first level's lessons.
import { element } from '@lostgame/ui';
import type { GameAction } from '../../platform/controls';
import { controlName } from '../../platform/controls/control-name';
import type { Level } from '../../rules/level/level';
import type { Menus } from '../shell/menus';
import type { LinkText } from './text';

const AIMING = { keyboard: 'hint.aim', pad: 'hint.aimStick', touch: 'hint.aimDrag' } as const;

/** It follows the device in use and its bindings. `level` says which further moves there are, once it has loaded. */
export function howToPlay(menus: Menus, words: LinkText, level: () => Level | undefined): HTMLElement {
  const { input, t } = menus;

  function control(action: GameAction): string {
    const { device } = input;
    if (device === 'touch') return words.t('how.pickaxe');
    const [first] = input.bindings[device][action];
    return first === undefined ? t('controls.unbound') : controlName(menus, device, first);
  }

  function controls(): string {
    const { canDash, skills = [] } = level() ?? {};
    const granted = { jump: true, dash: canDash, skill: skills.length > 0, retry: true };
    const actions = (['jump', 'dash', 'skill', 'retry'] as const).filter((action) => granted[action]);
    const move = `${t('action.move')}: ${control('left')}/${control('right')}.`;
    return [move, ...actions.map((action) => `${t(`action.${action}`)}:\u00a0${control(action)}.`)].join(' ');
  }

  // The pad's own hint ends with a picture of a button.
  const aiming = (): string => t(AIMING[input.device]).split('. ')[0];
  const mouse = (): string => (input.device === 'keyboard' ? ` ${t('hint.mouse')}.` : '');
  return element(
    'div',
    'how-to-play',
    element('h2', 'best-title', () => words.t('how.title')),
    element('p', {}, () => `${words.t('how.shoot', { attack: control('attack') })} ${aiming()}.${mouse()}`),
    // Touch controls are on the screen, and show what they do.
    element('p', { class: 'detail', hidden: () => input.device === 'touch' }, controls),
  );
}

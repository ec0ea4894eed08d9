// Rebinding: a row for each action, with two keys and two pad buttons.
import { type BindableDevice, findConflicts, rebind } from '@lostgame/engine/input';
import { button, type Child, element, keyBinding } from '@lostgame/ui';
import { DEFAULT_BINDINGS, GAME_ACTIONS, type GameAction } from '../../platform/controls';
import { controlName } from '../../platform/controls/control-name';
import type { Menus } from '../shell/menus';

const DEVICES = ['keyboard', 'pad'] as const;
const SLOTS = [0, 1];

/** Names the other actions on the same controls as `action`, optionally on one control only. */
function clashes({ save, t }: Menus, action: GameAction, only?: string): string | undefined {
  const others = findConflicts(save.settings.bindings)
    .filter(({ control, actions }) => actions.includes(action) && (only ?? control) === control)
    .flatMap(({ actions }) => actions.filter((other) => other !== action));
  if (others.length === 0) return undefined;
  return t('controls.conflict', { actions: [...new Set(others)].map((other) => t(`action.${other}`)).join(', ') });
}

function slotButton(menus: Menus, action: GameAction, device: BindableDevice, slot: number): HTMLElement {
  const { ui, save, input, t } = menus;
  const bound = (): string => save.settings.bindings[device][action].at(slot) ?? '';

  function capture(done: () => void): () => void {
    const listening = new AbortController();
    void input.capture(device, listening.signal).then((control): void => {
      if (listening.signal.aborted) return;
      if (control)
        save.changeSettings(({ bindings }) => ({ bindings: rebind(bindings, device, action, slot, control) }));
      done();
    });
    return () => listening.abort();
  }

  const made = keyBinding(ui, {
    name: () => `${t(`action.${action}`)}, ${t(`controls.${device}`)} ${slot + 1}`,
    value: () => (bound() ? controlName(menus, device, bound()) : t('controls.unbound')),
    prompt: () => t(device === 'pad' ? 'controls.pressButton' : 'controls.pressKey'),
    conflict: () => clashes(menus, action, bound()),
    capture,
  });
  return element('div', { 'data-unbound': () => !bound() }, made);
}

export function controlsPage(menus: Menus): Child[] {
  const { ui, save, t } = menus;
  const rows = GAME_ACTIONS.map((action) =>
    element(
      'div',
      'binding-row',
      element('span', {}, () => t(`action.${action}`)),
      ...DEVICES.flatMap((device) => SLOTS.map((slot) => slotButton(menus, action, device, slot))),
      element('p', { class: 'conflict', hidden: () => !clashes(menus, action) }, () => clashes(menus, action) ?? ''),
    ),
  );
  const reset = button(ui, {
    label: () => t('controls.reset'),
    onPress: () => save.changeSettings({ bindings: DEFAULT_BINDINGS }),
  });
  const titles = DEVICES.map((device) => element('span', {}, () => t(`controls.${device}`)));
  return [element('div', 'binding-row binding-titles', ...titles), ...rows, element('div', 'button-row', reset)];
}

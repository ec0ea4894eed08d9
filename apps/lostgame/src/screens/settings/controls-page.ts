// Rebinding: a row for each action, with two keys and two pad buttons.
import { type BindableDevice, type ControlEvent, findConflicts, PAD, rebind } from '@lostgame/engine/input';
import { button, type Child, element, keyBinding } from '@lostgame/ui';
import { DEFAULT_BINDINGS, GAME_ACTIONS, type GameAction } from '../../platform/controls';
import { controlName } from '../../platform/controls/control-name';
import type { Menus } from '../shell/menus';

const DEVICES = ['keyboard', 'pad'] as const;
const CLEARING_KEYS = ['Delete', 'Backspace'];

interface Slot {
  readonly action: GameAction;
  readonly device: BindableDevice;
  readonly index: number;
}

export interface ControlsPage {
  readonly content: readonly Child[];
  /** Shows while a slot waits, so that a mouse or a finger can clear it. */
  readonly clearButton: HTMLElement;
  /** Clears the highlighted slot on Delete, Backspace or the pad's west button. */
  onControl(event: ControlEvent<GameAction>): boolean;
}

function actionNames({ t }: Menus, actions: readonly GameAction[]): string {
  return [...new Set(actions)].map((action) => t(`action.${action}`)).join(', ');
}

/** Names the other actions that share a control with `action`, or one given control. Only a save can hold these. */
function clashes(menus: Menus, action: GameAction, only?: string): string | undefined {
  const others = findConflicts(menus.input.bindings)
    .filter(({ control, actions }) => actions.includes(action) && (only ?? control) === control)
    .flatMap(({ actions }) => actions.filter((other) => other !== action));
  return others.length > 0 ? menus.t('controls.conflict', { actions: actionNames(menus, others) }) : undefined;
}

/** Names the devices on which `action` has no control. */
function missing({ input, t }: Menus, action: GameAction): string | undefined {
  const devices = DEVICES.filter((device) => input.bindings[device][action].length === 0);
  if (devices.length === 0) return undefined;
  return t('controls.missing', { devices: devices.map((device) => t(`controls.${device}`)).join(', ') });
}

function line(className: string, text: () => string | undefined): HTMLElement {
  return element('p', { class: className, hidden: () => !text() }, () => text() ?? '');
}

export function controlsPage(menus: Menus): ControlsPage {
  const { ui, save, input, t } = menus;
  const slots = new Map<Element | null, Slot>();
  let waiting: { readonly slot: Slot; readonly button: HTMLElement; done(): void } | undefined;
  /** The action last bound, and those that lost the control to it. */
  let taken: { readonly by: GameAction; readonly from: readonly GameAction[] } | undefined;

  function bind({ action, device, index }: Slot, control?: string): void {
    const { bindings } = input;
    const from = GAME_ACTIONS.filter(
      (other) => other !== action && control && bindings[device][other].includes(control),
    );
    taken = from.length > 0 ? { by: action, from } : undefined;
    save.changeSettings({ bindings: rebind(bindings, device, action, index, control) });
    waiting?.done();
  }

  function capture(slot: Slot, made: HTMLElement, done: () => void): () => void {
    const listening = new AbortController();
    waiting = { slot, button: made, done };
    void input
      .capture(slot.device, listening.signal, { bindsEscape: slot.action === 'pause' })
      .then((control): void => {
        if (listening.signal.aborted) return;
        if (control === undefined) done();
        else bind(slot, CLEARING_KEYS.includes(control) ? undefined : control);
      });
    return (): void => {
      waiting = undefined;
      listening.abort();
    };
  }

  function slotButton(slot: Slot): HTMLElement {
    const { action, device, index } = slot;
    const bound = (): string => input.bindings[device][action].at(index) ?? '';
    const made: HTMLElement = keyBinding(ui, {
      name: () => `${t(`action.${action}`)}, ${t(`controls.${device}`)} ${index + 1}`,
      value: () => (bound() ? controlName(menus, device, bound()) : t('controls.unbound')),
      prompt: () => t(device === 'pad' ? 'controls.pressButton' : 'controls.pressKey'),
      conflict: () => clashes(menus, action, bound()),
      capture: (done) => capture(slot, made, done),
    });
    slots.set(made, slot);
    return element('div', { 'data-unbound': () => !bound() }, made);
  }

  function row(action: GameAction): HTMLElement {
    return element(
      'div',
      'binding-row',
      element('span', {}, () => t(`action.${action}`)),
      ...DEVICES.flatMap((device) => [0, 1].map((index) => slotButton({ action, device, index }))),
      line('binding-taken', () =>
        taken?.by === action ? t('controls.taken', { actions: actionNames(menus, taken.from) }) : undefined,
      ),
      line('conflict', () => clashes(menus, action) ?? missing(menus, action)),
    );
  }

  const reset = button(ui, {
    label: () => t('controls.reset'),
    onPress(): void {
      taken = undefined;
      save.changeSettings({ bindings: DEFAULT_BINDINGS });
    },
  });
  const clear = button(ui, {
    label: () => t('controls.clear'),
    onPress(): void {
      waiting?.button.focus({ preventScroll: true });
      if (waiting) bind(waiting.slot);
    },
  });
  const titles = DEVICES.map((device) => element('span', {}, () => t(`controls.${device}`)));
  return {
    content: [
      element('div', 'binding-row binding-titles', ...titles),
      ...GAME_ACTIONS.map(row),
      element('p', 'note', () => t('controls.howToClear')),
      element('div', 'button-row', reset),
    ],
    clearButton: element('div', { 'data-keeps-waiting': true, hidden: () => !waiting }, clear),
    onControl({ control, down }): boolean {
      const slot = waiting?.slot ?? slots.get(document.activeElement);
      if (!slot || !down || !(CLEARING_KEYS.includes(control) || control === PAD.west)) return false;
      ui.sound('change');
      bind(slot);
      return true;
    },
  };
}

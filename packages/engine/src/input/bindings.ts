// Bindings are plain data, so a game can save them as they are. A control is a string: a key's physical position
// (`KeyboardEvent.code`), a mouse button such as `Mouse0`, or a pad's `button3`, `axis0-` or `axis0+`.

/** The kinds of device whose controls a player can rebind. */
export type BindableDevice = 'keyboard' | 'pad';

/** What a player is playing with. */
export type Device = BindableDevice | 'touch';

/** For each device, the controls of each action. The first control is the one to show in hints. */
export type Bindings<Action extends string = string> = {
  readonly [Kind in BindableDevice]: { readonly [Name in Action]: readonly string[] };
};

/** Bindings as a game writes them: the keyboard lists every action, and the pad only those that it has controls for. */
export interface PartialBindings<Action extends string = string> {
  readonly keyboard: Bindings<Action>['keyboard'];
  readonly pad?: NoInfer<Partial<Bindings<Action>['pad']>>;
}

/** A control that more than one action is bound to. */
export interface Conflict<Action extends string = string> {
  readonly device: BindableDevice;
  readonly control: string;
  readonly actions: readonly Action[];
}

/** The controls of a pad with the standard layout. The face buttons are named by compass point. */
export const PAD = {
  south: 'button0',
  east: 'button1',
  west: 'button2',
  north: 'button3',
  leftBumper: 'button4',
  rightBumper: 'button5',
  leftTrigger: 'button6',
  rightTrigger: 'button7',
  select: 'button8',
  start: 'button9',
  up: 'button12',
  down: 'button13',
  left: 'button14',
  right: 'button15',
  stickLeft: 'axis0-',
  stickRight: 'axis0+',
  stickUp: 'axis1-',
  stickDown: 'axis1+',
} as const;

/** The analog controls of a pad with the standard layout. Sticks run from -1 to 1, with y down, and triggers from 0. */
export const PAD_AXIS = {
  leftX: 'axis0',
  leftY: 'axis1',
  rightX: 'axis2',
  rightY: 'axis3',
  leftTrigger: 'button6',
  rightTrigger: 'button7',
} as const;

/** The mouse's buttons, which are bound among the keyboard's controls. */
export const MOUSE = { left: 'Mouse0', middle: 'Mouse1', right: 'Mouse2' } as const;

const BINDABLE_DEVICES: readonly BindableDevice[] = ['keyboard', 'pad'];

/** Gives an empty list to each action that the pad leaves out. Bindings that are complete come back as they are. */
export function completeBindings<Action extends string>(given: PartialBindings<Action>): Bindings<Action> {
  const { keyboard, pad }: PartialBindings = given;
  const missing = Object.keys(keyboard).filter((action) => !pad?.[action]);
  if (pad && missing.length === 0) return given as Bindings<Action>;
  return { keyboard, pad: { ...pad, ...Object.fromEntries(missing.map((action) => [action, []])) } } as Bindings;
}

/** The actions that one control of a device is bound to. */
export function actionsOf<Action extends string>(
  bindings: Bindings<Action>,
  device: BindableDevice,
  control: string,
): Action[] {
  const table = bindings[device];
  return (Object.keys(table) as Action[]).filter((action) => table[action].includes(control));
}

/**
 * Returns bindings in which an action's `slot`-th control is `control`, or is removed if that is `undefined`.
 * Any other action loses the control. If it was that action's only one, it gets the slot's old control in exchange,
 * unless that is Escape, which players expect only to pause or go back.
 */
export function rebind<Action extends string>(
  bindings: Bindings<Action>,
  device: BindableDevice,
  action: Action,
  slot: number,
  control: string | undefined,
): Bindings<Action> {
  const table: Record<Action, readonly string[]> = { ...bindings[device] };
  const controls = [...table[action]];
  if (control === undefined) controls.splice(slot, 1);
  else {
    const target = Math.min(slot, controls.length);
    const previous = controls.indexOf(control);
    // Choosing a control that the action already has swaps the two slots, so neither is lost.
    if (previous >= 0) controls[previous] = controls[target] ?? control;
    controls[target] = control;
    const freed = table[action].filter((old) => !controls.includes(old) && old !== 'Escape');
    for (const other of actionsOf(bindings, device, control)) {
      const kept = table[other].filter((old) => old !== control);
      if (other !== action) table[other] = kept.length > 0 ? kept : freed.splice(0);
    }
  }
  return { ...bindings, [device]: { ...table, [action]: [...new Set(controls)] } };
}

/** Lists the controls that are bound to more than one action. */
export function findConflicts<Action extends string>(bindings: Bindings<Action>): Conflict<Action>[] {
  return BINDABLE_DEVICES.flatMap((device) =>
    [...new Set(Object.values<readonly string[]>(bindings[device]).flat())]
      .map((control) => ({ device, control, actions: actionsOf(bindings, device, control) }))
      .filter(({ actions }) => actions.length > 1),
  );
}

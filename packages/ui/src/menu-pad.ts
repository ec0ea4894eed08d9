import { type Command, KEYS, type Ui } from './core/ui';

/** A control going down or up. Pads name theirs by the Gamepad API's indices, as in `button0` and `axis1-`. */
export interface PadEvent {
  /** Only `pad` is heard. */
  readonly device: string;
  readonly control: string;
  readonly down: boolean;
}

/** Fixed, so that no rebinding can make the menus unusable. Axes 6 and 7 are the D-pad of many non-standard pads. */
const CONTROLS: readonly (readonly [Command, ...string[]])[] = [
  ['up', 'button12', 'axis1-', 'axis7-'],
  ['down', 'button13', 'axis1+', 'axis7+'],
  ['left', 'button14', 'axis0-', 'axis6-'],
  ['right', 'button15', 'axis0+', 'axis6+'],
  ['confirm', 'button0', 'button9'],
  ['back', 'button1'],
];

/** What a pad's control, or a key by its `code`, does in the menus. A game's own shortcuts should leave these alone. */
export function menuCommand(control: string): Command | undefined {
  return KEYS[control] ?? CONTROLS.find((row) => row.includes(control, 1))?.[0];
}

const FIRST_REPEAT_MS = 420;
const REPEAT_MS = 130;

/** Returns a listener that turns a pad's presses into menu commands. A held direction repeats, as a held key does. */
export function createMenuPad(ui: Pick<Ui, 'clock' | 'command'>): (event: PadEvent) => void {
  let held: { readonly control: string; readonly stop: () => void } | undefined;

  function give(control: string, command: Command, wait: number): void {
    const repeats = command !== 'confirm' && command !== 'back';
    held = repeats ? { control, stop: ui.clock.after(wait, () => give(control, command, REPEAT_MS)) } : undefined;
    ui.command(command);
  }

  return ({ device, control, down }: PadEvent): void => {
    const command = menuCommand(control);
    if (device !== 'pad' || !command) return;
    if (down || held?.control === control) held?.stop();
    if (down) give(control, command, FIRST_REPEAT_MS);
  };
}

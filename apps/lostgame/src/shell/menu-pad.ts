import { type ControlEvent, PAD } from '@lostgame/engine/input';
import type { Command, Ui } from '@lostgame/ui';

/** Fixed, so that no rebinding can make the menus unusable. Axes 6 and 7 are the D-pad of many non-standard pads. */
const COMMANDS: Readonly<Record<string, Command | undefined>> = {
  [PAD.up]: 'up',
  [PAD.down]: 'down',
  [PAD.left]: 'left',
  [PAD.right]: 'right',
  [PAD.stickUp]: 'up',
  [PAD.stickDown]: 'down',
  [PAD.stickLeft]: 'left',
  [PAD.stickRight]: 'right',
  'axis7-': 'up',
  'axis7+': 'down',
  'axis6-': 'left',
  'axis6+': 'right',
  [PAD.south]: 'confirm',
  [PAD.start]: 'confirm',
  [PAD.east]: 'back',
};

const FIRST_REPEAT_MS = 420;
const REPEAT_MS = 130;

/** Turns a pad's presses into menu commands. A held direction repeats, as a held key does. */
export function createMenuPad(ui: Pick<Ui, 'clock' | 'command'>): (event: ControlEvent<string>) => void {
  let held: { readonly control: string; readonly stop: () => void } | undefined;

  function give(control: string, command: Command, wait: number): void {
    const repeats = command !== 'confirm' && command !== 'back';
    held = repeats ? { control, stop: ui.clock.after(wait, () => give(control, command, REPEAT_MS)) } : undefined;
    ui.command(command);
  }

  return ({ device, control, down }: ControlEvent<string>): void => {
    const command = COMMANDS[control];
    if (device !== 'pad' || !command) return;
    if (down || held?.control === control) held?.stop();
    if (down) give(control, command, FIRST_REPEAT_MS);
  };
}

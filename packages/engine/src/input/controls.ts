// The names that devices really report. A binding to any other name could never be pressed.

import { MAX_PLAYERS } from '../core/input-frame';
import { type BindableDevice, type Bindings, PAD_AXIS } from './bindings';

/** The values of `KeyboardEvent.code` in the UI Events standard, and those that only some browsers send. */
const KEY_CODES = [
  'Key[A-Z]|Digit\\d|F([1-9]|[12]\\d|3[0-5])|Arrow(Left|Right|Up|Down)|(Shift|Control|Alt|Meta|OS|Bracket)(Left|Right)',
  'Space|Enter|Escape|Tab|Backspace|Delete|Insert|Home|End|Page(Up|Down)|(Caps|Num|Scroll|Fn)Lock|Fn|Pause|PrintScreen',
  'Backquote|Backslash|Comma|Equal|Minus|Period|Quote|Semicolon|Slash|Intl(Backslash|Ro|Yen)|ContextMenu|Help',
  'Numpad(\\d|Add|Subtract|Multiply|Divide|Decimal|Enter|Equal|Comma|Backspace|Clear(Entry)?|Hash|Star|ChangeSign)',
  'NumpadParen(Left|Right)|NumpadMemory(Add|Clear|Recall|Store|Subtract)',
  'Convert|NonConvert|KanaMode|Lang[1-5]|Hiragana|Katakana',
  'Browser(Back|Favorites|Forward|Home|Refresh|Search|Stop)|Launch(App[12]|Mail)|(Audio)?Volume(Down|Mute|Up)',
  'Media(PlayPause|Play|Pause|Record|FastForward|Rewind|Select|Stop|TrackNext|TrackPrevious)|Eject|Power|Sleep|WakeUp',
  'Hyper|Super|Turbo|Abort|Resume|Suspend|Again|Copy|Cut|Find|Open|Paste|Props|Select|Undo',
];

const NAMES: Readonly<Record<BindableDevice, RegExp>> = {
  keyboard: new RegExp(`^(${KEY_CODES.join('|')}|Mouse[0-2])$`),
  pad: /^(button(0|[1-9]\d*)|axis(0|[1-9]\d*)[+-])$/,
};

const EXPECTED: Readonly<Record<BindableDevice, string>> = {
  keyboard: 'a KeyboardEvent.code, such as "KeyA", "Digit1", "ArrowLeft", "ShiftLeft" or "Space", or one of MOUSE',
  pad: 'a pad control, such as "button0", "axis1-" or one of PAD',
};

/** Whether a device has a control of this name. Use it to filter bindings that come from a file. */
export function isControl(device: BindableDevice, control: string): boolean {
  return NAMES[device].test(control);
}

/** Throws for the first bound control that no device has. */
export function checkControls(bindings: Bindings): void {
  for (const device of ['keyboard', 'pad'] as const) {
    for (const [action, controls] of Object.entries(bindings[device])) {
      for (const control of controls) {
        if (isControl(device, control)) continue;
        throw new Error(`The action "${action}" is bound to "${control}", which is not ${EXPECTED[device]}.`);
      }
    }
  }
}

/** Each axis that a pad drives, with its control. Throws for an axis or a control that does not exist. */
export function padAxesOf(
  names: readonly string[],
  chosen: Readonly<Record<string, string | undefined>> = {},
): [name: string, control: string][] {
  const usual = { moveX: PAD_AXIS.leftX, moveY: PAD_AXIS.leftY, aimX: PAD_AXIS.rightX, aimY: PAD_AXIS.rightY };
  for (const [name, control] of Object.entries(chosen)) {
    if (!names.includes(name)) throw new Error(`The axis "${name}" is bound, but is not an axis of these actions.`);
    if (control !== undefined && !/^(axis|button)\d+$/.test(control)) {
      throw new Error(`The axis "${name}" is bound to "${control}", which is not "axis0" or the like, from PAD_AXIS.`);
    }
  }
  return Object.entries({ ...usual, ...chosen }).filter(([name, control]) => names.includes(name) && control);
}

export function checkPad(player = 0): void {
  if (Number.isInteger(player) && player >= 0 && player < MAX_PLAYERS) return;
  throw new RangeError(`Pads are numbered from 0 to ${MAX_PLAYERS - 1}, not ${player}.`);
}

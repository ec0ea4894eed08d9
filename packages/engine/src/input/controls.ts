// The names that devices really report. A binding to any other name could never be pressed.

import type { BindableDevice, Bindings } from './bindings';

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
  keyboard: new RegExp(`^(${KEY_CODES.join('|')})$`),
  pad: /^(button(0|[1-9]\d*)|axis(0|[1-9]\d*)[+-])$/,
};

const EXPECTED: Readonly<Record<BindableDevice, string>> = {
  keyboard: 'a KeyboardEvent.code, such as "KeyA", "Digit1", "ArrowLeft", "ShiftLeft" or "Space"',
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

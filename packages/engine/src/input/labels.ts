// Short names for controls, as a player finds them printed on the device.

import { type BindableDevice, PAD } from './bindings';

const KEY_NAMES: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Mouse0: 'LMB',
  Mouse1: 'MMB',
  Mouse2: 'RMB',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ShiftRight: 'R Shift',
  ControlLeft: 'Ctrl',
  ControlRight: 'R Ctrl',
  AltLeft: 'Alt',
  AltRight: 'R Alt',
  CapsLock: 'Caps',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
};

const PAD_NAMES: Readonly<Record<string, string>> = {
  [PAD.south]: 'A',
  [PAD.east]: 'B',
  [PAD.west]: 'X',
  [PAD.north]: 'Y',
  [PAD.leftBumper]: 'LB',
  [PAD.rightBumper]: 'RB',
  [PAD.leftTrigger]: 'LT',
  [PAD.rightTrigger]: 'RT',
  [PAD.select]: 'Select',
  [PAD.start]: 'Start',
  button10: 'L3',
  button11: 'R3',
  [PAD.up]: 'D-pad ↑',
  [PAD.down]: 'D-pad ↓',
  [PAD.left]: 'D-pad ←',
  [PAD.right]: 'D-pad →',
  [PAD.stickLeft]: 'Stick ←',
  [PAD.stickRight]: 'Stick →',
  [PAD.stickUp]: 'Stick ↑',
  [PAD.stickDown]: 'Stick ↓',
  'axis2-': 'R stick ←',
  'axis2+': 'R stick →',
  'axis3-': 'R stick ↑',
  'axis3+': 'R stick ↓',
};

/** Keys whose printing depends on the layout. Digits keep their numbers, which AZERTY prints in second place. */
const FOLLOWS_LAYOUT = /^(Key[A-Z]|Bracket|Intl|Backquote|Backslash|Minus|Equal|Semicolon|Quote|Comma|Period|Slash)/;

/** Only Latin letters and signs: boards in other scripts also carry the Latin letter, which every font has. */
const PRINTABLE = /^[!-~À-ÿ]$/;

interface LayoutSource {
  readonly keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, key: string]>> };
}

/** Names controls. It asks the browser for the keyboard's layout, and learns it from keys pressed where it cannot. */
export function createLabels(host: Window, signal: AbortSignal): (device: BindableDevice, control: string) => string {
  const layout = new Map<string, string>();

  function learn(code: string, key: string): void {
    if (FOLLOWS_LAYOUT.test(code) && PRINTABLE.test(key)) layout.set(code, key === 'ß' ? key : key.toUpperCase());
  }

  function learnFromPress(event: KeyboardEvent): void {
    if (!event.shiftKey && !event.altKey && !event.ctrlKey) learn(event.code, event.key);
  }

  async function askForLayout(): Promise<void> {
    const keys = await (host.navigator as LayoutSource).keyboard?.getLayoutMap();
    for (const [code, key] of keys ?? []) learn(code, key);
  }

  host.addEventListener('keydown', learnFromPress, { capture: true, signal });
  // An embedded page is refused the layout; the names of a US keyboard stand in.
  askForLayout().catch(() => undefined);

  return (device: BindableDevice, control: string): string => {
    const names = device === 'pad' ? PAD_NAMES : KEY_NAMES;
    const name = layout.get(control) ?? (Object.hasOwn(names, control) ? names[control] : undefined);
    if (name !== undefined) return name;
    if (device === 'pad') return control.replace('button', 'Button ').replace('axis', 'Axis ');
    return control.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ');
  };
}

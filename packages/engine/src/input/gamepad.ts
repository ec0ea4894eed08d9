// Pads have no events for their buttons, so they are polled and each reading is compared with the last. All pads act
// as one. A pad that the browser does not know keeps its own numbering, and the player rebinds it.

import { PAD } from './bindings';

/** How far a stick must lean to press a direction, and how far it must stay to hold it, out of 1. */
const PRESS_AT = 0.5;
const HOLD_AT = 0.35;

/** A hat switch is one axis: eight steps clockwise from up at -1 to 1, and a value beyond 1 at rest. */
const HAT_RESTS_ABOVE = 1.1;
const HAT_STEPS: readonly (readonly string[])[] = [
  [PAD.up],
  [PAD.up, PAD.right],
  [PAD.right],
  [PAD.right, PAD.down],
  [PAD.down],
  [PAD.down, PAD.left],
  [PAD.left],
  [PAD.left, PAD.up],
];

/** What has been learnt about the axes of a pad with an unknown layout. */
interface Quirks {
  readonly id: string;
  /** Triggers often rest at one end of an axis, which must not read as held. */
  readonly resting: readonly number[];
  readonly hats: Set<number>;
}

function connectedPads(host: Window): readonly (Gamepad | null)[] {
  try {
    return host.navigator.getGamepads();
  } catch {
    // Forbidden by the embedding page, or missing outside a secure context: the other devices still work.
    return [];
  }
}

/** Returns a function that reads the pads and reports each control that went down or up since its last call. */
export function createPadReader(
  host: Window,
  report: (control: string, down: boolean) => void,
  onUnplugged: () => void,
): () => void {
  let padCount = 0;
  const quirksBySlot = new Map<number, Quirks>();
  const held = new Set<string>();
  const reading = new Set<string>();

  function quirksOf(pad: Gamepad): Quirks | undefined {
    if (pad.mapping === 'standard') return undefined;
    let quirks = quirksBySlot.get(pad.index);
    if (quirks?.id !== pad.id) {
      // The first two axes are the main stick, which may be leaning when the pad wakes.
      const resting = pad.axes.map((value, axis) => (axis > 1 && Math.abs(value) > PRESS_AT ? Math.sign(value) : 0));
      quirks = { id: pad.id, resting, hats: new Set() };
      quirksBySlot.set(pad.index, quirks);
    }
    return quirks;
  }

  function readAxis(value: number, axis: number, quirks: Quirks | undefined): void {
    if (value > HAT_RESTS_ABOVE) quirks?.hats.add(axis);
    else if (quirks?.hats.has(axis)) {
      for (const control of HAT_STEPS[Math.round((value + 1) * 3.5)] ?? []) reading.add(control);
    } else if (Math.abs(value) > HOLD_AT && Math.sign(value) !== quirks?.resting[axis]) {
      const control = `axis${axis}${value < 0 ? '-' : '+'}`;
      if (Math.abs(value) > PRESS_AT || held.has(control)) reading.add(control);
    }
  }

  function readPad(pad: Gamepad): void {
    const quirks = quirksOf(pad);
    for (let index = 0; index < pad.buttons.length; index++) {
      if (pad.buttons[index]?.pressed) reading.add(`button${index}`);
    }
    for (let axis = 0; axis < pad.axes.length; axis++) readAxis(pad.axes[axis], axis, quirks);
  }

  return (): void => {
    if (reading.size > 0) reading.clear();
    const countBefore = padCount;
    padCount = 0;
    for (const pad of connectedPads(host)) {
      if (!pad || pad.connected === false) continue;
      padCount++;
      readPad(pad);
    }
    if (padCount < countBefore) onUnplugged();
    for (const control of held) {
      if (reading.has(control)) continue;
      held.delete(control);
      report(control, false);
    }
    for (const control of reading) {
      if (held.has(control)) continue;
      held.add(control);
      report(control, true);
    }
  };
}

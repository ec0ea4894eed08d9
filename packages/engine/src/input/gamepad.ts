// Pads have no events for their buttons, so they are polled and each reading is compared with the last. All pads act
// as one, unless a player has their own. A pad that the browser does not know keeps its own numbering, and the player rebinds it.

import { PAD } from './bindings';

/** How far a stick must lean to press a direction, and how far it must stay to hold it, out of 1. */
const PRESS_AT = 0.5;
const HOLD_AT = 0.35;

/** A stick this near its centre is at rest. Its tilt rises from 0 there to 1 at the rim. */
const DEAD_ZONE = 0.15;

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

/** For each page, the browser's index of each player's pad. It is shared, so that no two players get the same pad. */
const seatsByPage = /* @__PURE__ */ new WeakMap<Window, (number | undefined)[]>();

/** Reads a page's pads. */
export interface PadReader {
  /** Reports each control that went down or up since the last call. */
  poll(): void;
  /** The value of `axis0`, `button6` or the like at the last poll. Of several pads, the one furthest from rest counts. */
  analog(control: string): number;
}

function connectedPads(host: Window): Gamepad[] {
  try {
    return Array.from(host.navigator.getGamepads()).filter((pad): pad is Gamepad => !!pad && pad.connected !== false);
  } catch {
    // Forbidden by the embedding page, or missing outside a secure context: the other devices still work.
    return [];
  }
}

/** A player keeps their pad while it is connected, and a new pad goes to the first player without one. */
function padsOfPlayer(host: Window, player: number): Gamepad[] {
  const pads = connectedPads(host);
  const seats = (seatsByPage.get(host) ?? []).map((seat) => pads.find(({ index }) => index === seat)?.index);
  for (const { index } of pads) {
    if (!seats.includes(index)) seats[[...seats, undefined].indexOf(undefined)] = index;
  }
  seatsByPage.set(host, seats);
  return pads.filter(({ index }) => index === seats[player]);
}

/** With `player` undefined, it reads every pad. */
export function createPadReader(
  host: Window,
  player: number | undefined,
  report: (control: string, down: boolean) => void,
  onUnplugged: () => void,
): PadReader {
  let pads: Gamepad[] = [];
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

  function analogOf(pad: Gamepad, control: string): number {
    if (control.startsWith('button')) return pad.buttons[Number(control.slice('button'.length))]?.value ?? 0;
    const quirks = quirksOf(pad);
    const raw = (axis: number): number => (quirks?.hats.has(axis) || quirks?.resting[axis] ? 0 : (pad.axes[axis] ?? 0));
    const axis = Number(control.slice('axis'.length));
    // The dead zone is round, over both of the stick's axes, so that it does not bend the angle.
    const length = Math.hypot(raw(axis), raw(axis ^ 1));
    return length > DEAD_ZONE ? (raw(axis) / length) * Math.min((length - DEAD_ZONE) / (1 - DEAD_ZONE), 1) : 0;
  }

  function analog(control: string): number {
    const values = pads.map((pad) => analogOf(pad, control));
    return values.reduce((best, value) => (Math.abs(value) > Math.abs(best) ? value : best), 0);
  }

  function poll(): void {
    if (reading.size > 0) reading.clear();
    const countBefore = pads.length;
    pads = player === undefined ? connectedPads(host) : padsOfPlayer(host, player);
    for (const pad of pads) readPad(pad);
    if (pads.length < countBefore) onUnplugged();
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
  }

  return { poll, analog };
}

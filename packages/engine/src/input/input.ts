// Joins the devices to the actions. Each device reports controls going down and up; the bindings say which actions
// those hold; and the simulation takes one bit mask a tick.

import type { Actions } from '../core/actions';
import { Listeners } from '../core/listeners';
import { actionsOf, type BindableDevice, type Bindings, type Device } from './bindings';
import { Capture } from './capture';
import { checkControls } from './controls';
import { createPadReader } from './gamepad';
import { Holds } from './holds';
import { type KeySink, type KeyUse, watchKeyboard } from './keyboard';
import { createLabels } from './labels';
import { type Directions, directionsAt, TouchSurface } from './touch';
import type { ControlEvent, Input, InputOptions } from './types';

/**
 * Starts listening to keyboard, pads and touch. Bound actions that `actions` does not define, such as pause, stay
 * out of the mask and only reach `onPress`. Throws if a bound control's name is unknown.
 */
export function createInput<Simulated extends string, Action extends string>(
  actions: Actions<Simulated>,
  initialBindings: Bindings<Action>,
  options: InputOptions<NoInfer<Action>, NoInfer<Simulated>> = {},
): Input<Action> {
  checkControls(initialBindings);
  const { host = window, carryOver = [], cancel } = options;
  const listening = new AbortController();
  const { signal } = listening;
  const presses = new Listeners<Action>();
  const controls = new Listeners<ControlEvent<Action>>();
  const deviceChanges = new Listeners<Device>();
  const enabledChanges = new Listeners<boolean>();
  const bits = new Map(actions.names.map((name) => [name, actions.bit(name)]));
  const holds = new Holds(bits, carryOver, (action) => presses.emit(action), cancel ? actions.bit(cancel) : 0);
  const capture = new Capture();
  const surfaces = new Set<TouchSurface<Action>>();
  let bindings = initialBindings;
  let lastDevice: Device = host.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keyboard';

  function noteDevice(device: Device): void {
    if (device === lastDevice) return;
    lastDevice = device;
    deviceChanges.emit(device);
  }

  function controlDown(device: BindableDevice, control: string): KeyUse {
    noteDevice(device);
    if (capture.take(device, control)) return 'hidden';
    const bound = actionsOf(bindings, device, control);
    // Read first: if a menu enables the input on this press, the press is still the menu's.
    const inPlay = holds.enabled;
    controls.emit({ device, control, down: true, actions: bound });
    for (const action of bound) {
      if (inPlay) holds.press(control, action);
      else holds.carry(control, action);
    }
    return inPlay && bound.length > 0 ? 'used' : 'ignored';
  }

  function controlUp(device: BindableDevice, control: string): void {
    holds.release(control);
    controls.emit({ device, control, down: false, actions: actionsOf(bindings, device, control) });
  }

  const keys: KeySink = {
    isBound: (code) => actionsOf(bindings, 'keyboard', code).length > 0,
    down: (code) => controlDown('keyboard', code),
    up: (code) => controlUp('keyboard', code),
    repeat(code: string): KeyUse {
      if (!holds.enabled || !keys.isBound(code)) return 'ignored';
      for (const action of actionsOf(bindings, 'keyboard', code)) holds.carry(code, action);
      return 'used';
    },
  };
  const label = createLabels(host, signal);
  const releaseKeys = watchKeyboard(host, keys, signal);
  const readPads = createPadReader(
    host,
    (control, down) => (down ? controlDown : controlUp)('pad', control),
    () => holds.interrupt(),
  );
  /** The last context menu or drag. Whether the page prevented it is known only after every listener has run. */
  let takeover: Event | undefined;

  function poll(): void {
    if (takeover && !takeover.defaultPrevented) releaseEverything();
    takeover = undefined;
    if (!signal.aborted) readPads();
  }

  function releaseEverything(): void {
    releaseKeys();
    for (const surface of surfaces) surface.releaseAll();
    holds.releaseAll();
  }

  function bindSurface(element: HTMLElement, actionsAt: (box: DOMRect, point: PointerEvent) => Action[]): () => void {
    const surface = new TouchSurface(host, element, holds, actionsAt);
    surfaces.add(surface);
    return (): void => {
      surface.dispose();
      surfaces.delete(surface);
    };
  }

  const notePointer = (event: PointerEvent): void => noteDevice(event.pointerType === 'mouse' ? 'keyboard' : 'touch');
  host.addEventListener('pointerdown', notePointer, { capture: true, signal });
  // A page that is out of sight or out of focus is never told of releases.
  for (const type of ['blur', 'pagehide', 'visibilitychange'])
    host.addEventListener(type, releaseEverything, { signal });
  // Nor is one under the browser's context menu, or during a drag.
  function noteTakeover(event: Event): void {
    takeover = event;
  }
  for (const type of ['contextmenu', 'dragstart']) host.addEventListener(type, noteTakeover, { capture: true, signal });

  return {
    sample(): number {
      poll();
      return holds.sample();
    },
    poll,
    get enabled(): boolean {
      return holds.enabled;
    },
    setEnabled(enabled: boolean): void {
      if (enabled === holds.enabled) return;
      holds.setEnabled(enabled);
      enabledChanges.emit(enabled);
    },
    onEnabled: enabledChanges.add,
    reset: () => holds.reset(),
    onPress: (action, listener) => presses.add((pressed) => pressed === action && listener()),
    onControl: controls.add,
    get device(): Device {
      return lastDevice;
    },
    onDevice: deviceChanges.add,
    get bindings(): Bindings<Action> {
      return bindings;
    },
    setBindings(next: Bindings<Action>): void {
      checkControls(next);
      bindings = next;
      holds.releaseAll();
    },
    capture: (device, abort, choices) => capture.start(device, abort, choices),
    label,
    bindButton: (element, action) => bindSurface(element, () => [action]),
    bindDirections: (element: HTMLElement, directions: Directions<Action>) =>
      bindSurface(element, (box, point) => directionsAt(box, point, directions)),
    dispose(): void {
      listening.abort();
      capture.cancel();
      for (const surface of surfaces) surface.dispose();
      surfaces.clear();
      holds.releaseAll();
      for (const listeners of [presses, controls, deviceChanges, enabledChanges]) listeners.clear();
    },
  };
}

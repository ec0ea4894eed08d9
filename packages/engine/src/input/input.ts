// Joins the devices to the actions. Each device reports controls going down and up; the bindings say which actions
// those hold; and the simulation takes one player's input a tick.

import type { Actions, AnalogActions } from '../core/actions';
import { longForm, type PlayerInput, playersOf } from '../core/input-frame';
import { Listeners } from '../core/listeners';
import {
  actionsOf,
  type BindableDevice,
  type Bindings,
  completeBindings,
  type Device,
  MOUSE,
  type PartialBindings,
} from './bindings';
import { Capture } from './capture';
import { checkControls, checkPad, padAxesOf } from './controls';
import { createPadReader } from './gamepad';
import { Holds } from './holds';
import { type KeySink, type KeyUse, watchKeyboard } from './keyboard';
import { createLabels } from './labels';
import { Pointer, type PointerSink } from './pointer';
import { type Directions, directionsAt, TouchSurface } from './touch';
import { type StickOptions, TouchStick } from './touch-stick';
import type { ControlEvent, Input, InputOptions, PointerSpace } from './types';

/**
 * Starts listening to keyboard, mouse, pads and touch. Bound actions that `actions` does not define, such as pause, stay
 * out of the mask and only reach `onPress`. Throws if a bound control's name is unknown.
 */
export function createInput<Simulated extends string, Action extends string, Axis extends string>(
  actions: AnalogActions<Simulated, Axis>,
  bindings: PartialBindings<Action>,
  options?: InputOptions<NoInfer<Action>, NoInfer<Simulated>, NoInfer<Axis>>,
): Input<Action, PlayerInput, Axis>;
export function createInput<Simulated extends string, Action extends string>(
  actions: Actions<Simulated>,
  bindings: PartialBindings<Action>,
  options?: InputOptions<NoInfer<Action>, NoInfer<Simulated>>,
): Input<Action>;
export function createInput<Action extends string>(
  actions: Actions<string> | AnalogActions<string, string>,
  initialBindings: PartialBindings<Action>,
  options: InputOptions<Action> = {},
): Input<Action, PlayerInput> {
  const analog = 'frame' in actions ? actions : undefined;
  const padAxes = padAxesOf(analog?.axes ?? [], options.axes);
  let bindings = completeBindings(initialBindings);
  checkControls(bindings);
  checkPad(options.pad);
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
  const sticks = new Map<TouchSurface<Action>, TouchStick<Action>>();
  let lastDevice: Device = host.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keyboard';

  function noteDevice(device: Device): void {
    if (device === lastDevice) return;
    lastDevice = device;
    deviceChanges.emit(device);
  }

  function controlDown(device: BindableDevice, control: string): KeyUse {
    noteDevice(device);
    if (device === 'pad') pointer.hide();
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
  const buttons: PointerSink = {
    takesFingers: analog?.pointer === true,
    excludes: (target) => [...surfaces].some(({ element }) => element === target),
    down(control: string): number | undefined {
      const bound = actionsOf(bindings, 'keyboard', control);
      // Dragging a pointer needs no action, and a finger points only while it is down.
      const isUsed = bound.length > 0 || (control === MOUSE.left && analog?.pointer);
      if (!holds.enabled || !isUsed) return undefined;
      for (const action of bound) holds.press(control, action);
      return bound.reduce((mask, action) => mask | (bits.get(action) ?? 0), 0);
    },
    up: (control) => holds.release(control),
    interrupt: () => holds.interrupt(),
  };
  const pointer = new Pointer(host, options.area, buttons, signal);
  const label = createLabels(host, signal);
  const releaseKeys = watchKeyboard(host, keys, signal);
  const pads = createPadReader(
    host,
    options.pad,
    (control, down) => (down ? controlDown : controlUp)('pad', control),
    () => holds.interrupt(),
  );
  /** The last context menu or drag. Whether the page prevented it is known only after every listener has run. */
  let takeover: Event | undefined;

  function poll(): void {
    if (takeover && !takeover.defaultPrevented) releaseEverything();
    takeover = undefined;
    if (!signal.aborted) pads.poll();
  }

  function releaseEverything(): void {
    releaseKeys();
    pointer.releaseAll();
    for (const surface of surfaces) surface.releaseAll();
    holds.releaseAll();
  }

  function readAxes(mask: number): Record<string, number> {
    const axes = Object.fromEntries(padAxes.map(([name, control]) => [name, pads.analog(control)]));
    for (const [surface, stick] of sticks) Object.assign(axes, stick.sample(surface.isTouched, mask));
    return axes;
  }

  function sample(stage?: PointerSpace): PlayerInput {
    if (analog?.pointer && !stage) throw new Error('These actions have a pointer, so sample() needs the stage.');
    poll();
    const mask = holds.sample();
    const point = pointer.sample(mask);
    if (!analog || !holds.enabled) return mask;
    const place = analog.pointer && point ? stage?.toWorld(point.clientX, point.clientY) : undefined;
    // A canvas that is hidden has no size, and so no point under the pointer.
    const isPlaced = place && Number.isFinite(place.x + place.y);
    return analog.frame({ buttons: mask, axes: readAxes(mask), pointer: isPlaced ? place : undefined });
  }

  function bindStick(element: HTMLElement, choices: StickOptions<Action>): () => void {
    const unknown = [choices.x, choices.y].find((name) => !analog?.axes.includes(name));
    if (unknown !== undefined)
      throw new Error(`bindStick was given "${unknown}", which is not an axis of these actions.`);
    const stick = new TouchStick(choices, bits.get(choices.action ?? '') ?? 0);
    return bindSurface(element, stick.follow, stick);
  }

  function bindSurface(
    element: HTMLElement,
    actionsAt: (box: DOMRect, point: PointerEvent) => Action[],
    stick?: TouchStick<Action>,
  ): () => void {
    const surface = new TouchSurface(host, element, holds, actionsAt);
    if (stick) sticks.set(surface, stick);
    surfaces.add(surface);
    return (): void => {
      surface.dispose();
      surfaces.delete(surface);
      sticks.delete(surface);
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
    sample,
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
    takeOver: (last) => holds.takeOver(longForm(playersOf(last)[0]).buttons),
    onPress: (action, listener) => presses.add((pressed) => pressed === action && listener()),
    onControl: controls.add,
    get device(): Device {
      return lastDevice;
    },
    onDevice: deviceChanges.add,
    get bindings(): Bindings<Action> {
      return bindings;
    },
    setBindings(given: PartialBindings<Action>): void {
      const next = completeBindings(given);
      checkControls(next);
      bindings = next;
      holds.releaseAll();
    },
    capture: (device, abort, choices) => capture.start(device, abort, choices),
    label,
    bindButton: (element, action) => bindSurface(element, () => [action]),
    bindDirections: (element: HTMLElement, directions: Directions<Action>) =>
      bindSurface(element, (box, point) => directionsAt(box, point, directions)),
    bindStick,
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

import type { InputFrame, PlayerInput, PointerPosition } from '../core/input-frame';
import type { BindableDevice, Bindings, Device, PartialBindings } from './bindings';
import type { Directions } from './touch';
import type { StickOptions } from './touch-stick';

/** What finds the world point under a point of the page. A `Stage` is one. */
export interface PointerSpace {
  toWorld(clientX: number, clientY: number): PointerPosition;
}

/** Whatever gives a tick its input: an `Input`, several joined by `joinPlayers`, or a bot. */
export interface InputSource<Frame extends InputFrame = InputFrame> {
  sample(stage?: PointerSpace): Frame;
  setEnabled?(enabled: boolean): void;
  reset?(): void;
  takeOver?(last: InputFrame): void;
}

/** A key or a pad control going down or up. */
export interface ControlEvent<Action extends string = string> {
  readonly device: BindableDevice;
  readonly control: string;
  readonly down: boolean;
  /** The actions that it is bound to. */
  readonly actions: readonly Action[];
}

/** Choices for `createInput`. */
export interface InputOptions<
  Action extends string = string,
  Simulated extends string = string,
  Axis extends string = string,
> {
  /** Actions, such as running, that count even if their control went down in a menu or before a restart. */
  readonly carryOver?: readonly Action[];
  /**
   * A simulated action that is down for one tick when others end without the player letting go in play: on a pause,
   * a loss of focus, a cancelled touch or an unplugged pad. Rules that act on a release can then tell the two apart.
   */
  readonly cancel?: Simulated;
  /**
   * The pad control of each axis, from `PAD_AXIS`. By default `moveX` and `moveY` are the left stick, and `aimX` and
   * `aimY` the right one.
   */
  readonly axes?: { readonly [Name in Axis]?: string };
  /** Reads only this player's pad, from 0 to 3 in the order that pads appear. By default all pads act as one. */
  readonly pad?: number;
  /** Clicks and taps count only inside this element. By default they count anywhere but on the page's own controls. */
  readonly area?: HTMLElement;
  /** The window to listen to. Defaults to the page's. */
  readonly host?: Window;
}

/** Choices for `Input.capture`. */
export interface CaptureOptions {
  /** Escape is captured like any other key and does not cancel. For the action that it belongs on, such as pause. */
  readonly bindsEscape?: boolean;
}

/** Named actions from keyboard, mouse, pads and touch. Its functions can be passed around on their own. */
export interface Input<
  Action extends string = string,
  Frame extends PlayerInput = number,
  Axis extends string = string,
> {
  /**
   * The next tick's input: a bit mask, with axes and pointer if the actions have them. Each press shows in exactly one
   * tick, however brief it was. A pointer needs `stage`, to be placed in the world.
   */
  sample(stage?: PointerSpace): Frame;
  /** Reads the pads. `sample` does so too; call this every frame if pads must work while no tick runs. */
  poll(): void;
  /** While false, no action is down and keys are left to the page. */
  readonly enabled: boolean;
  /** Controls pressed while disabled stay ignored until they are let go, except for `carryOver` actions. */
  setEnabled(enabled: boolean): void;
  /** Hears `enabled` change. Like every `on…`, it returns the function that stops listening. */
  onEnabled(listener: (enabled: boolean) => void): () => void;
  /** Forgets waiting presses and held controls, except for `carryOver` actions. For the start of a run. */
  reset(): void;
  /** Goes on from a stored run whose last input was this. Its actions that are not held any more end as a cancel. */
  takeOver(last: InputFrame): void;
  /** Hears an action's presses at once, without waiting for a tick. It hears none while the input is disabled. */
  onPress(action: Action, listener: () => void): () => void;
  /** Hears every key and pad control, enabled or not, before any action does. For menus. */
  onControl(listener: (event: ControlEvent<Action>) => void): () => void;
  /** The device used last. A mouse counts as the keyboard. */
  readonly device: Device;
  /** Hears `device` change. */
  onDevice(listener: (device: Device) => void): () => void;
  /** The controls of each action. */
  readonly bindings: Bindings<Action>;
  /** Replaces the bindings, and lets go of every action. Throws if a control's name is unknown. */
  setBindings(bindings: PartialBindings<Action>): void;
  /**
   * Waits for the next control pressed on a device, and keeps that press from the game and its menus.
   * Gives `undefined` on Escape, on a pad press while waiting for a key, on abort, or when another capture starts.
   */
  capture(device: BindableDevice, signal?: AbortSignal, options?: CaptureOptions): Promise<string | undefined>;
  /** A control's short name, such as `Z`, `Space` or `LB`. Letters follow the player's keyboard layout. */
  label(device: BindableDevice, control: string): string;
  /** Holds an action while an element is touched, and names it in `data-held`. Returns the function that unbinds. */
  bindButton(element: HTMLElement, action: Action): () => void;
  /** Makes an element an eight-way pad that a finger can slide over. Otherwise like `bindButton`. */
  bindDirections(element: HTMLElement, directions: Directions<Action>): () => void;
  /** Makes an element a stick: a drag from where a finger lands on it tilts two axes. Otherwise like `bindButton`. */
  bindStick(element: HTMLElement, stick: StickOptions<Action, Axis>): () => void;
  /** Stops listening to the page. */
  dispose(): void;
}

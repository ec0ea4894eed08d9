// The context that widgets and screens share: one root element, one clock, and the route from a key or a pad
// button to the control that has the focus.

import { controlsIn, focusDefault, focusedIn, moveFocus } from '../focus/focus';
import type { Direction } from '../focus/neighbour';
import { type Clock, createClock } from '../time/clock';
import { type ButtonGroup, createButtonGroup } from './button-state';
import { element, refreshTree } from './element';
import { guardAgainstStrayTaps, watchForStrayKeys } from './stray-presses';

/** What a player can ask of a menu, from any device. */
export type Command = Direction | 'confirm' | 'back';

/** The moments at which a menu makes a sound. */
export type Cue = 'hover' | 'hit' | 'back' | 'change';

/** What a game supplies to its menus. */
export interface UiOptions {
  /** The positioned element that holds every screen and dialog. */
  readonly root: HTMLElement;
  /** Real time by default. */
  readonly clock?: Clock;
  readonly sound?: (cue: Cue) => void;
  /** While true, blinks are steady and transitions are fades. */
  readonly reducedMotion?: () => boolean;
}

/** A game's menus. */
export interface Ui {
  readonly root: HTMLElement;
  /** Stands still while the menus are paused. */
  readonly clock: Clock;
  readonly buttons: ButtonGroup;
  sound(cue: Cue): void;
  reducedMotion(): boolean;
  /** Gives a command to the focused control, or moves the focus. The keyboard is wired already; call this for a pad. */
  command(command: Command): void;
  /** Asks every live label and widget for its value again. */
  refresh(): void;
  /** Ignores commands until the returned function is called. */
  suspend(): () => void;
  /** Stops or restarts the clock, every animation and all input. */
  setPaused(paused: boolean): void;
  /** Removes the keyboard listener and empties the root. */
  dispose(): void;
}

/** By physical position, so that they are the same keys on every layout. */
export const KEYS: Readonly<Record<string, Command | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  Enter: 'confirm',
  NumpadEnter: 'confirm',
  Space: 'confirm',
  Escape: 'back',
};

const steering = new WeakMap<Element, (direction: Direction) => boolean>();

/** Lets a control use directions itself. `handler` answers false for those that should move the focus. */
export function steer(control: Element, handler: (direction: Direction) => boolean): void {
  steering.set(control, handler);
}

/** Makes `target` a control: it can be reached by the focus, and pointing at it focuses it. */
export function makeControl(ui: Ui, target: HTMLElement, isDefault = false): void {
  target.toggleAttribute('data-control', true);
  target.toggleAttribute('data-default', isDefault);
  target.tabIndex = 0;
  let pointedAt = false;
  // On movement, not on entry: a control that slides under a resting mouse must not take the focus from the keyboard.
  target.addEventListener('pointermove', (event): void => {
    const focused = target.ownerDocument.activeElement === target;
    if (event.pointerType === 'touch' || (focused && pointedAt)) return;
    pointedAt = true;
    target.focus({ preventScroll: true });
    ui.sound('hover');
  });
  target.addEventListener('pointerleave', (): void => {
    pointedAt = false;
  });
  target.addEventListener('keyup', (event): void => {
    if (event.code === 'Tab') ui.sound('hover');
  });
}

/** Sets up menus inside `options.root` and starts listening to the keyboard. */
export function createUi(options: UiOptions): Ui {
  const { root, sound = (): void => {}, reducedMotion = (): boolean => false } = options;
  const clock = createClock(options.clock);
  const buttons = createButtonGroup(clock, reducedMotion);
  const suspensions = new Set<symbol>();
  const page = root.ownerDocument;
  let frozen: Animation[] | undefined;
  root.classList.add('ui-root');
  root.append(element('div', 'ui-screens'));

  const listening = new AbortController();
  const isStray = watchForStrayKeys(root, clock, listening.signal);
  guardAgainstStrayTaps(root, clock, listening.signal);

  function command(given: Command): void {
    if (!isStray(given, clock.now()) || given !== 'confirm') obey(given);
  }

  function obey(given: Command): void {
    if (frozen || suspensions.size > 0 || buttons.busy) return;
    const focused = focusedIn(root);
    if (given === 'back') {
      const back = controlsIn(root).find((control) => control.hasAttribute('data-back'));
      back?.click();
    } else if (!focused) {
      focusDefault(root);
      if (given === 'confirm') focusedIn(root)?.click();
    } else if (given === 'confirm') focused.click();
    else if (!steering.get(focused)?.(given) && moveFocus(root, focused, given)) sound('hover');
  }

  function onKey(event: KeyboardEvent): void {
    const given = KEYS[event.code];
    // Timed from the press itself: making a screen can hold up the event.
    const pressedAt = clock.now() - Math.max(0, performance.now() - event.timeStamp);
    const stray = !event.repeat && isStray(event.code, pressedAt) && given === 'confirm';
    if (!given || event.altKey || event.ctrlKey || event.metaKey || controlsIn(root).length === 0) return;
    // The game has taken this key: the Esc that opens a pause menu must not also close it.
    if (event.defaultPrevented) return;
    if (event.target instanceof Element && event.target.matches('input, textarea, select')) return;
    event.preventDefault();
    // A held key may run along a list, but must not fall through one screen after another.
    if (!stray && (!event.repeat || (given !== 'confirm' && given !== 'back'))) obey(given);
  }

  /** A click on bare ground would otherwise drop the focus, leaving nothing highlighted. */
  function keepFocus(event: MouseEvent): void {
    const onControl = event.target instanceof Element && event.target.closest('[data-control], input, textarea');
    if (!onControl && page.hasFocus() && focusedIn(root)) event.preventDefault();
  }

  page.addEventListener('keydown', onKey, { signal: listening.signal });
  root.addEventListener('mousedown', keepFocus, { signal: listening.signal });

  return {
    root,
    clock,
    buttons,
    sound,
    reducedMotion,
    command,
    refresh: (): void => refreshTree(root),
    suspend(): () => void {
      const token = Symbol();
      suspensions.add(token);
      return (): void => void suspensions.delete(token);
    },
    setPaused(paused: boolean): void {
      clock.setPaused(paused);
      if (paused && !frozen) {
        // Not every DOM used in tests has animations.
        frozen = (root.getAnimations?.({ subtree: true }) ?? []).filter(({ playState }) => playState === 'running');
        for (const animation of frozen) animation.pause();
      } else if (!paused && frozen) {
        for (const animation of frozen) if (animation.playState === 'paused') animation.play();
        frozen = undefined;
      }
    },
    dispose(): void {
      clock.setPaused(true);
      listening.abort();
      root.replaceChildren();
    },
  };
}

// Screens stack, and only the top one takes input. A change asked for during another never waits and never overlaps
// it: the running one is finished on the spot, so every screen that was made is disposed exactly once.
import { setUnreachable } from '../core/element';
import { announceLayerChange } from '../core/layer-change';
import type { Ui } from '../core/ui';
import { focusDefault } from '../focus/focus';
import { closeDialogs } from '../widgets/dialog';
import { fadeIn, fadeOut } from './effects';
import type { Effect, Transition } from './transition';

/** One page of a game. */
export interface Screen {
  readonly name: string;
  readonly element: HTMLElement;
  /** It has become the top screen: newly made, or uncovered. */
  onShow?(): void;
  /** It has stopped being the top screen, and its exit begins. */
  onHide?(): void;
  /** It has left the page for good. */
  dispose?(): void;
}

/** The screens of a game. Each change's promise resolves when its transition is over. */
export interface ScreenStack<Shown extends Screen = Screen> {
  /** The screen that takes input; none during an exit. */
  readonly top: Shown | undefined;
  /** Replaces the whole stack. `make` is called when the exit is over. */
  go(make: () => Shown, transition?: Transition): Promise<void>;
  /** Lays a screen over the others, which stay as they are. */
  push(make: () => Shown, entrance?: Effect): Promise<void>;
  /** Takes the top screen off, unless it is the only one. */
  pop(exit?: Effect): Promise<void>;
}

interface Entry<Shown extends Screen = Screen> {
  readonly screen: Shown;
  /** What had the focus when it was covered. */
  focus?: Element | null;
}

const REDUCED_MS = 200;

/** With reduced motion, every part of a transition is a short fade, or nothing. */
function calm({ exit, entrance, farewell }: Transition): Transition {
  return {
    exit: exit && fadeOut(Math.min(exit.ms, REDUCED_MS)),
    entrance: entrance && fadeIn(Math.min(entrance.ms, REDUCED_MS)),
    farewell: farewell && { ms: Math.min(farewell.ms, REDUCED_MS), play: () => (): void => {} },
  };
}

/** Makes the screen stack of `ui`. `onChange` hears of each screen that becomes the top one. */
export function createScreenStack<Shown extends Screen = Screen>(
  ui: Ui,
  onChange?: (screen: Shown) => void,
): ScreenStack<Shown> {
  const stage = ui.root.querySelector('.ui-screens') ?? ui.root;
  const entries: Entry<Shown>[] = [];
  let top: Shown | undefined;
  /** Ends the running phase of a transition now. */
  let skip: (() => void) | undefined;

  /** Plays effects on their screens, clears them, then calls `next`. */
  function phase(parts: readonly (readonly [Effect | undefined, readonly Entry[]])[], next: () => void): void {
    const playing = parts.flatMap(([effect, on]) => (effect ? on.map((entry) => ({ effect, entry })) : []));
    if (playing.length === 0) {
      next();
      return;
    }
    const endings = playing.map(({ effect, entry }) => effect.play(entry.screen.element));
    function finish(): void {
      cancel();
      skip = undefined;
      for (const end of endings) end();
      next();
    }
    const cancel = ui.clock.after(Math.max(...playing.map(({ effect }) => effect.ms)), finish);
    skip = finish;
  }

  function settle(): void {
    while (skip) skip();
  }

  function hideTop(): void {
    closeDialogs(ui);
    const entry = entries.at(-1);
    top = undefined;
    if (!entry) return;
    entry.focus = ui.root.ownerDocument.activeElement;
    setUnreachable(entry.screen.element, true);
    entry.screen.onHide?.();
  }

  function showTop(): void {
    const entry = entries.at(-1);
    if (!entry) return;
    top = entry.screen;
    setUnreachable(top.element, false);
    focusDefault(ui.root, entry.focus);
    announceLayerChange(ui.root);
    onChange?.(entry.screen);
    entry.screen.onShow?.();
  }

  function remove(leaving: readonly Entry[]): void {
    for (const { screen } of [...leaving].reverse()) {
      screen.element.remove();
      screen.dispose?.();
    }
  }

  /** Every change: the top `count` screens leave, and one may come. */
  function change(count: number, make: (() => Shown) | undefined, asked: Transition): Promise<void> {
    const { exit, entrance, farewell } = ui.reducedMotion() ? calm(asked) : asked;
    hideTop();
    const leaving = entries.splice(entries.length - count);
    return new Promise((resolve) => {
      phase([[exit, leaving]], (): void => {
        if (!farewell) remove(leaving.splice(0));
        const coming = make ? [{ screen: make() }] : [];
        for (const entry of coming) {
          entry.screen.element.classList.add('ui-screen');
          stage.append(entry.screen.element);
          entries.push(entry);
        }
        phase(
          [
            [entrance, coming],
            [farewell, leaving],
          ],
          (): void => {
            remove(leaving);
            resolve();
          },
        );
        // Last, because a screen may ask for the next change as soon as it shows.
        showTop();
      });
    });
  }

  return {
    get top(): Shown | undefined {
      return top;
    },
    go(make: () => Shown, transition: Transition = {}): Promise<void> {
      settle();
      return change(entries.length, make, transition);
    },
    push(make: () => Shown, entrance?: Effect): Promise<void> {
      settle();
      return change(0, make, { entrance });
    },
    pop(exit?: Effect): Promise<void> {
      settle();
      return entries.length > 1 ? change(1, undefined, { exit }) : Promise.resolve();
    },
  };
}

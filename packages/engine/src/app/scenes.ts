// Scenes stack: the top one runs, and those under it are drawn as they were left. A switch asked for during a frame
// waits for the end of it, so no system ever finds its world gone. Whatever a scene makes, it hands to its scope.

import type { LoopTarget } from './loop';

/** One layer of the game, such as a level or a pause overlay. */
export interface Scene extends Partial<LoopTarget> {
  /** It has become the top scene. */
  resume?(): void;
  /** It is about to be covered or removed. */
  suspend?(): void;
  /** It has been removed. */
  dispose?(): void;
}

/** Frees what a scene has made when the scene goes. */
export interface SceneScope {
  /** Takes a function to call, or a thing to dispose, and returns it. They are freed last first. */
  own<Owned extends (() => void) | { dispose(): void }>(owned: Owned): Owned;
  /** Aborts when the scene goes. Pass it to `addEventListener` and `fetch`. */
  readonly signal: AbortSignal;
}

/** A stack of scenes, for a loop to drive. */
export interface Scenes extends LoopTarget {
  /** Covers the top scene with a new one. */
  push(make: (scope: SceneScope) => Scene): void;
  /** Frees the top scene, if there is one, and then makes a new one in its place. */
  replace(make: (scope: SceneScope) => Scene): void;
  /** Frees the top scene and resumes the one under it. */
  pop(): void;
  /** Frees every scene. */
  clear(): void;
  /** How many scenes there are, not counting switches that are waiting for the end of the frame. */
  readonly size: number;
}

interface Entry {
  readonly scene: Scene;
  readonly free: () => void;
  alpha: number;
}

/** Runs every step, last first, even if some throw, and then throws the first error. */
function runAllInReverse(steps: (() => void)[]): void {
  const errors: unknown[] = [];
  for (let step = steps.pop(); step; step = steps.pop()) {
    try {
      step();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

function makeEntry(make: (scope: SceneScope) => Scene): Entry {
  const lifetime = new AbortController();
  const disposers: (() => void)[] = [];
  const scope: SceneScope = {
    signal: lifetime.signal,
    own<Owned extends (() => void) | { dispose(): void }>(owned: Owned): Owned {
      const dispose = (): void => (typeof owned === 'function' ? owned() : owned.dispose());
      // Something that finishes loading after its scene has gone is freed at once.
      if (lifetime.signal.aborted) dispose();
      else disposers.push(dispose);
      return owned;
    },
  };
  function free(): void {
    lifetime.abort();
    runAllInReverse(disposers);
  }
  try {
    const scene = make(scope);
    scope.own(() => scene.dispose?.());
    return { scene, free, alpha: 1 };
  } catch (error) {
    free();
    throw error;
  }
}

/** Makes an empty scene stack. */
export function createScenes(): Scenes {
  const stack: Entry[] = [];
  const switches: (() => void)[] = [];
  let running: Scene | undefined;
  let busy = false;

  function applySwitches(): void {
    if (switches.length === 0) return;
    busy = true;
    try {
      running?.suspend?.();
      for (let next = switches.shift(); next; next = switches.shift()) next();
    } finally {
      switches.length = 0;
      busy = false;
      running = stack.at(-1)?.scene;
      running?.resume?.();
    }
  }

  function request(...steps: (() => void)[]): void {
    switches.push(...steps);
    if (!busy) applySwitches();
  }

  const add = (make: (scope: SceneScope) => Scene) => (): void => void stack.push(makeEntry(make));
  const remove = (): void => stack.pop()?.free();

  return {
    push: (make) => request(add(make)),
    replace: (make) => request(remove, add(make)),
    pop: () => request(remove),
    clear: () => request(() => runAllInReverse(stack.splice(0).map((entry) => entry.free))),
    get size(): number {
      return stack.length;
    },
    tick(): void {
      // A scene that has asked to go stops on that very tick, however many more the frame had room for.
      if (switches.length > 0) return;
      busy = true;
      try {
        running?.tick?.();
      } finally {
        busy = false;
      }
    },
    draw(alpha: number, seconds: number): void {
      busy = true;
      try {
        for (const entry of stack) {
          const isTop = entry.scene === running;
          if (isTop) entry.alpha = alpha;
          entry.scene.draw?.(entry.alpha, isTop ? seconds : 0);
        }
      } finally {
        busy = false;
      }
      applySwitches();
    },
  };
}

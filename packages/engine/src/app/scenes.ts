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

interface Layer {
  readonly scene: Scene;
  readonly free: () => void;
  alpha: number;
}

/** Runs every step, last first, even if some throw, and then throws the first error. */
function unwind(steps: (() => void)[]): void {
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

function makeLayer(make: (scope: SceneScope) => Scene): Layer {
  const life = new AbortController();
  const disposers: (() => void)[] = [];
  const scope: SceneScope = {
    signal: life.signal,
    own<Owned extends (() => void) | { dispose(): void }>(owned: Owned): Owned {
      const dispose = (): void => (typeof owned === 'function' ? owned() : owned.dispose());
      // Something that finishes loading after its scene has gone is freed at once.
      if (life.signal.aborted) dispose();
      else disposers.push(dispose);
      return owned;
    },
  };
  function free(): void {
    life.abort();
    unwind(disposers);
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
  const layers: Layer[] = [];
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
      running = layers.at(-1)?.scene;
      running?.resume?.();
    }
  }

  function request(...steps: (() => void)[]): void {
    switches.push(...steps);
    if (!busy) applySwitches();
  }

  const add = (make: (scope: SceneScope) => Scene) => (): void => void layers.push(makeLayer(make));
  const remove = (): void => layers.pop()?.free();

  return {
    push: (make) => request(add(make)),
    replace: (make) => request(remove, add(make)),
    pop: () => request(remove),
    clear: () => request(() => unwind(layers.splice(0).map((layer) => layer.free))),
    get size(): number {
      return layers.length;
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
        for (const layer of layers) {
          const isTop = layer.scene === running;
          if (isTop) layer.alpha = alpha;
          layer.scene.draw?.(layer.alpha, isTop ? seconds : 0);
        }
      } finally {
        busy = false;
      }
      applySwitches();
    },
  };
}

import type { View } from '../core/view';
import type { World } from '../core/world';
import type { InputSource, PointerSpace } from '../input/types';
import type { LoopTarget } from './loop';
import type { Scene } from './scenes';

/** What `worldScene` joins. */
export interface WorldSceneParts {
  readonly world: Pick<World, 'step'>;
  readonly view: Pick<View, 'frame' | 'dispose'>;
  /** An `Input`, or any other source of one input a tick, such as a replay. */
  readonly input: InputSource;
  /** Needed if the input has a pointer. */
  readonly stage?: PointerSpace;
}

/**
 * Makes a scene that steps a world with an input and draws it with a view. The input is enabled only while the scene
 * is on top, and the view goes with the scene. A game with one scene can give it straight to `createLoop`.
 */
export function worldScene({ world, view, input, stage }: WorldSceneParts): Scene & LoopTarget {
  input.reset?.();
  return {
    tick: () => world.step(input.sample(stage)),
    draw: (alpha, seconds) => view.frame(alpha, seconds),
    resume: () => input.setEnabled?.(true),
    suspend: () => input.setEnabled?.(false),
    dispose: () => view.dispose(),
  };
}

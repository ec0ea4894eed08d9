import type { View } from '../core/view';
import type { World } from '../core/world';
import type { LoopTarget } from './loop';
import type { Scene } from './scenes';

/** What `worldScene` joins. */
export interface WorldSceneParts {
  readonly world: Pick<World, 'step'>;
  readonly view: Pick<View, 'frame' | 'dispose'>;
  /** An `Input`, or any other source of one mask a tick, such as a replay. */
  readonly input: { sample(): number; setEnabled?(enabled: boolean): void; reset?(): void };
}

/**
 * Makes a scene that steps a world with an input and draws it with a view. The input is enabled only while the scene
 * is on top, and the view goes with the scene. A game with one scene can give it straight to `createLoop`.
 */
export function worldScene({ world, view, input }: WorldSceneParts): Scene & LoopTarget {
  input.reset?.();
  return {
    tick: () => world.step(input.sample()),
    draw: (alpha, seconds) => view.frame(alpha, seconds),
    resume: () => input.setEnabled?.(true),
    suspend: () => input.setEnabled?.(false),
    dispose: () => view.dispose(),
  };
}

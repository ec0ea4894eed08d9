// What a run tells the debug tools. Only types are here, so a game without the tools carries none of their code.
import type { AnyComponent, Resource, View, World } from '../core';
import type { Stage } from '../render';

/** How to make a run again from saved files. */
export interface Reload<Assets> {
  /** What the run was made from. */
  readonly assets: Assets;
  /** Fetches the files again. */
  load(): Promise<Assets>;
  /** Makes a world at its first tick. With the same assets and tuning it must make the same world. */
  create(assets: Assets): World;
  /** Makes a stage and gives an empty view all its systems. */
  present(view: View, assets: Assets): Stage;
  /** Entities with one of these stay where they are when their map object moves. `[Platformer]` by default. */
  readonly keep?: readonly AnyComponent[];
  /** Shared resources to take from the new world, besides `Terrain`. */
  readonly shared?: readonly Resource<object>[];
}

/** A run for the tools to work on. */
export interface DebugTarget<Assets = unknown> {
  readonly world: World;
  readonly view: View;
  /** Without it there is no overlay, and no picking with the pointer. */
  readonly stage?: Stage;
  /** Without it a saved level or sprite reloads the page. */
  readonly reload?: Reload<Assets>;
}

/** What the tools know of a run that they watch. */
export interface WatchedRun {
  /** True if the world's state comes after an edit or a hot reload, so that its inputs do not lead to it. */
  readonly edited: boolean;
}

/** The part of the debug tools that a session uses. */
export interface RunWatcher {
  /** Works on this run in place of the last, until its view is disposed. */
  watch<Assets>(target: DebugTarget<Assets>): WatchedRun;
}

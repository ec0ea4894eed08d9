// One run in a page: a world, its view, the inputs that have led to it, pausing, and the hook for the debug tools.
import type { InputFrame } from '../core/input-frame';
import type { Snapshot } from '../core/snapshot';
import { createView, type View } from '../core/view';
import type { Watcher, World } from '../core/world';
import type { InputSource } from '../input/types';
import type { Stage } from '../render';
import type { Reload, RunWatcher, WatchedRun } from './debug-hook';
import type { LoopTarget } from './loop';
import type { Scene } from './scenes';

/** A run at one tick, with how it got there. */
export interface RunSoFar<Frame extends InputFrame = number> {
  readonly snapshot: Snapshot;
  /** One input for each of the snapshot's ticks. */
  readonly inputs: readonly Frame[];
}

/** What `createSession` makes a run from. */
export interface SessionOptions<Assets, Frame extends InputFrame> {
  /** The level, the art and whatever else `create` and `present` need. */
  readonly assets?: Assets;
  /** Makes the world at its first tick. */
  create(assets: Assets): World;
  /** Makes a stage, and gives an empty view all its systems. The stage is disposed with the view. */
  present(view: View, assets: Assets): Stage;
  /** The player, or players. It is enabled only while the session runs. */
  readonly input?: InputSource<Frame>;
  /** Inputs that are played in place of the player's. The run ends with them. */
  readonly replay?: readonly Frame[];
  /** Takes a run up where it was left. It is given the new world, which `decodeSnapshot` needs. */
  from?(world: World): RunSoFar<Frame>;
  /** Whether the run is over. No tick runs while it is. */
  until?(world: World): boolean;
  /** Called after each tick. */
  onTick?(world: World): void;
  /** Called after the tick that ends the run. */
  onEnd?(world: World): void;
}

/** A run in play. It is a scene, and a game with one scene can give it straight to `createLoop`. */
export interface Session<Assets = unknown, Frame extends InputFrame = number> extends Scene, LoopTarget {
  readonly world: World;
  readonly view: View;
  /** A hot reload replaces it. */
  readonly stage: Stage;
  /** While true the world stands still and the input is disabled. The view is still drawn, and its time goes on. */
  paused: boolean;
  /** True once `until` holds or the replay has run out. */
  readonly ended: boolean;
  /** True while the debug tools have changed the world, so that `inputs()` does not lead to it. */
  readonly edited: boolean;
  /** One input for each tick so far, from the first. */
  inputs(): Frame[];
  /** Has the debug tools, if there are any, watch this run. With `reload` they bring saved files into it. */
  debug(tools: RunWatcher | undefined, reload?: Pick<Reload<Assets>, 'load' | 'keep' | 'shared'>): void;
  tick(): void;
  draw(alpha: number, seconds: number): void;
  /** Frees the view and its stage. The world and `inputs()` can still be read. */
  dispose(): void;
}

/** Restores the run, and returns its inputs. */
function takeUp<Frame extends InputFrame>(world: World, { snapshot, inputs }: RunSoFar<Frame>): Frame[] {
  if (inputs.length !== snapshot.tick) {
    throw new Error(
      `The run cannot go on: its snapshot is of tick ${snapshot.tick}, but it has ${inputs.length} inputs.`,
    );
  }
  world.restore(snapshot);
  return [...inputs];
}

/** Makes a world and its view, and joins them to an input. */
export function createSession<Assets = undefined, Frame extends InputFrame = number>(
  options: SessionOptions<Assets, Frame>,
): Session<Assets, Frame> {
  const { create, input, replay, from, until, onTick, onEnd } = options;
  const assets = options.assets as Assets;
  const world = create(assets);
  // `runReplay` goes by the world's tick, so any ticks that `create` has run keep their places.
  const log: InputFrame[] = from ? takeUp(world, from(world)) : Array(world.tick).fill(0);
  const recorder: Watcher = {
    beforeTick(frame: InputFrame): void {
      log[world.tick] = frame;
    },
    placed(): void {},
    emitted(): void {},
  };
  const view = createView(world);
  let stage: Stage;
  let watched: WatchedRun | undefined;
  let [paused, covered, disposed, endReported] = [false, false, false, false];
  let lastAlpha = 1;

  function present(emptyView: View, files: Assets): Stage {
    const made = options.present(emptyView, files);
    emptyView.onDispose(() => made.dispose());
    made.world ??= world;
    stage = made;
    return made;
  }

  const isEnded = (): boolean => world.tick >= (replay?.length ?? Infinity) || until?.(world) === true;

  function updateInput(): void {
    if (!disposed) input?.setEnabled?.(!paused && !covered);
  }

  function setCovered(now: boolean): void {
    covered = now;
    updateInput();
  }

  function tick(): void {
    if (paused || disposed) return;
    // Sampled in a replay too, since that is what reads the pads for Pause.
    const live = input?.sample(stage) ?? 0;
    // A press that was just read from a pad may have paused the session.
    if (paused || disposed) return;
    if (!isEnded()) {
      world.step(replay ? replay[world.tick] : live);
      endReported = false;
      onTick?.(world);
    }
    if (endReported || !isEnded()) return;
    endReported = true;
    onEnd?.(world);
  }

  try {
    present(view, assets);
  } catch (error) {
    view.dispose();
    throw error;
  }
  world.watchers.push(recorder);
  input?.reset?.();
  if (from) input?.takeOver?.(log.at(-1) ?? 0);
  updateInput();

  return {
    world,
    view,
    get stage(): Stage {
      return stage;
    },
    get paused(): boolean {
      return paused;
    },
    set paused(now: boolean) {
      paused = now;
      updateInput();
    },
    get ended(): boolean {
      return isEnded();
    },
    get edited(): boolean {
      return watched?.edited ?? false;
    },
    // The debug timeline can take the world back, leaving inputs that have not happened.
    inputs: () => log.slice(0, world.tick) as Frame[],
    debug(tools, reload): void {
      watched = tools?.watch({ world, view, stage, reload: reload && { ...reload, assets, create, present } });
    },
    tick,
    draw(alpha: number, seconds: number): void {
      // With no tick running, a changing alpha would swing the picture between the last two.
      if (!paused) lastAlpha = endReported ? 1 : alpha;
      view.frame(lastAlpha, seconds);
    },
    resume: () => setCovered(false),
    suspend: () => setCovered(true),
    dispose(): void {
      if (disposed) return;
      disposed = true;
      world.watchers.splice(world.watchers.indexOf(recorder), 1);
      view.dispose();
    },
  };
}

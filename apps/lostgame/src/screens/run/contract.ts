// What the shell and a level being played know of each other. Only types live here, so the shell can import it
// without pulling in the renderer or the simulation.

import type { Snapshot, WorldReader } from '@lostgame/engine';
import type { Scenes, Session } from '@lostgame/engine/app';
import type { Renderer } from '@lostgame/engine/render';
import type { LevelGoals } from '../../campaign/data/campaign';
import type { Outfit } from '../../campaign/items';
import type { LevelId } from '../../campaign/stages';
import type { Spot } from '../../platform/controls/give-way';
import type { Level, LevelDocument } from '../../rules/level/level';
import type { Assists, RunOutcome } from '../../rules/run/outcome';
import type { LevelWords, ViewServices } from '../../view/context/view-context';
import type { Setting } from '../../view/present';

export interface PlayServices extends ViewServices {
  /** The canvas goes in here and follows its size. */
  readonly container: HTMLElement;
  readonly scenes: Scenes;
  /** What Wren and Pip wear. */
  outfit(): Outfit;
  remarksIn(level: LevelId): LevelWords['remarkAt'];
}

/** A shipped level's id, or any level file. */
export type LevelSource = LevelId | LevelDocument;

export interface LevelRequest {
  readonly level: LevelSource;
  /** What its title card says. By default, a shipped level's translated name or the name in the file. */
  readonly name?: () => string;
  /** The place in the campaign that it is played as, which brings the story and counts as progress. */
  readonly campaign?: LevelId;
}

/** How a replay's run ended. */
export type ReplayResult = Pick<RunOutcome, 'won' | 'counted' | 'score' | 'ticks'>;

/** A run in mid-level, as text. */
export interface StoredRun {
  readonly replay: string;
  readonly snapshot: string;
}

/** A part of a run: from a snapshot of it, until a tick. */
export interface Excerpt {
  readonly from: Snapshot;
  readonly until: number;
}

export interface RunOptions {
  /** Goes on with this run. If it cannot, `start` throws a SnapshotError or a ReplayError. */
  readonly from?: StoredRun;
  /** The shell applies `speed` itself, as the loop's time scale. */
  readonly assists: Assists;
  /** A replay of this level to watch instead of playing. */
  readonly watch?: string;
  /** Shows the watched replay's track instead of running its inputs, which were made for other rules. */
  readonly asTrack?: boolean;
  /** The only part of the watched replay to show. */
  readonly excerpt?: Excerpt;
  /** It follows a run of the same level at once, and needs no title. */
  readonly isRetry?: boolean;
  /** A replay of this level whose hero runs alongside. */
  readonly ghost?: string;
  /**
   * Called on the tick that the hero enters the lift or dies, with a win's replay. It is not called for a run that is
   * watched, or that the debug tools have edited.
   */
  onResult(outcome: RunOutcome, replay: string | undefined): void;
  /** Called once, after the victory or death animation. */
  onEnd(outcome: RunOutcome, bestShot: Excerpt | undefined): void;
}

/** What a run is made and shown from. */
export interface RunAssets {
  readonly level: Level;
  readonly setting: Setting;
}

/** A level being played. It is the top scene: push another to pause it, and clear the scenes to end it. */
export interface LevelRun {
  readonly world: WorldReader;
  /** Which touch buttons the level needs. */
  readonly grants: {
    readonly dash: boolean;
    readonly skill: boolean;
    readonly switch: boolean;
    readonly retry: boolean;
  };
  /** Where the hero is on the page, in CSS pixels. */
  heroOnPage(): DOMPoint | undefined;
  /** What no touch control may hide. */
  keptInSight(): readonly Spot[];
  /** The run so far, as replay text. There is none once the debug tools have edited it. */
  replay(): string | undefined;
  /** The run at this tick, if it is the player's own and still undecided. */
  store(): StoredRun | undefined;
  readonly assets: RunAssets;
  /** Lets the debug tools inspect, edit and reload it. */
  readonly debug: Session<RunAssets>['debug'];
}

export interface LoadedLevel {
  readonly assets: RunAssets;
  readonly goals: LevelGoals;
  /** Draws the level as it stands before a run, at 640×360. */
  picture(): Promise<HTMLCanvasElement>;
  /** Clears the scenes and starts a new run, with the level's opening. Call it again to restart. */
  start(options: RunOptions): LevelRun;
}

/** What `createPlayer(services): Promise<Player>` in ./index gives. Make one for the page. */
export interface Player {
  /** Fetches the level and its stage's art. It rejects with an error naming the file, and may be called again. */
  load(request: LevelRequest): Promise<LoadedLevel>;
  /** The page's one renderer, whose canvas is in `services.container`. */
  renderer(): Promise<Renderer>;
  readonly services: PlayServices;
}

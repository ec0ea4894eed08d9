// One watched run: its timeline, profilers and overlay, and every way in which the tools may change it.
import type { DebugTarget, Reload } from '../../app/debug-hook';
import type { View, World } from '../../core';
import { Platformer } from '../../physics/platformer-fields';
import type { Stage } from '../../render';
import { blueprintOf } from '../reload/blueprint';
import { type MergeReport, Merger } from '../reload/merger';
import { addOverlay, type OverlayChoices } from './overlay';
import { Profiler } from './profiler';
import { Timeline } from './timeline';

/** Seconds that the view is told have passed in a jump, so that its camera arrives and its particles end. */
const SETTLE_SECONDS = 1;

export class DebugRun {
  readonly world: World;
  readonly view: View;
  readonly timeline: Timeline;
  readonly profilers = { tick: new Profiler(), frame: new Profiler() };
  stage: Stage | undefined;
  ended = false;
  private assets: unknown;
  private merger: Merger | undefined;
  private restaging = false;
  private profiling = false;

  constructor(
    readonly target: DebugTarget,
    private readonly choices: OverlayChoices,
  ) {
    this.world = target.world;
    this.view = target.view;
    this.assets = target.reload?.assets;
    this.timeline = new Timeline(target.world);
    this.adopt(target.stage);
  }

  /** Profiling slows the game, so it is on only while its tab shows. */
  profile(on: boolean): void {
    this.profiling = on;
    this.world.profile(on ? this.profilers.tick.probe : undefined);
    this.view.profile(on ? this.profilers.frame.probe : undefined);
  }

  redraw(): void {
    this.view.frame(1, 0);
  }

  seek(tick: number): void {
    const far = Math.abs(tick - this.world.tick) > 1;
    this.world.profile(undefined);
    this.timeline.seek(tick);
    this.profile(this.profiling);
    this.view.frame(1, far ? SETTLE_SECONDS : 0);
  }

  /** Changes the world between ticks. A change that the view cannot draw is undone, and its error thrown. */
  edit(change: () => void): void {
    const before = this.world.snapshot();
    try {
      change();
      this.redraw();
    } catch (error) {
      this.world.restore(before);
      this.redraw();
      throw error;
    }
    this.timeline.noteEdit();
  }

  /** Notes the first tick as the present tuning makes it. Call it before the tuning changes. */
  prepare(): void {
    const { reload } = this.target;
    if (reload)
      this.merger ??= new Merger(
        this.world,
        blueprintOf(() => reload.create(this.assets)),
      );
  }

  /** Brings the run up to date with the tuning and, if `fetch` is set, the files. On an error it stays as it was. */
  async reload(fetch: boolean): Promise<MergeReport | undefined> {
    const { reload } = this.target;
    if (!reload) return undefined;
    this.prepare();
    const assets = fetch ? await reload.load() : this.assets;
    if (this.ended) return undefined;
    const { keep = [Platformer], shared = [] } = reload;
    const next = blueprintOf(() => reload.create(assets));
    let restaged = false;
    try {
      const report = this.merger?.merge(next, { keep, shared, respawnMoved: fetch }, (): void => {
        restaged = fetch;
        if (fetch) this.restage(reload, assets);
        else this.redraw();
      });
      this.assets = assets;
      if (report?.changed) this.timeline.restart(true);
      return report;
    } catch (error) {
      if (restaged) this.restage(reload, this.assets);
      throw error;
    }
  }

  end(): void {
    if (this.ended) return;
    this.ended = true;
    this.profile(false);
    this.timeline.dispose();
  }

  private restage(reload: Reload<unknown>, assets: unknown): void {
    this.restaging = true;
    try {
      this.view.restart();
      this.stage?.dispose();
      const stage = reload.present(this.view, assets);
      this.view.onDispose(() => stage.dispose());
      this.adopt(stage);
    } finally {
      this.restaging = false;
    }
    this.view.frame(1, SETTLE_SECONDS);
  }

  private adopt(stage: Stage | undefined): void {
    this.stage = stage;
    this.view.onDispose(() => this.restaging || this.end());
    if (stage) addOverlay(this.view, stage, () => (this.ended ? undefined : this.choices));
  }
}

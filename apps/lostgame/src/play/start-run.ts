import { createView, type View, type World } from '@lostgame/engine';
import { worldScene } from '@lostgame/engine/app';
import type { WatchedRun } from '@lostgame/engine/debug';
import type { Stage } from '@lostgame/engine/render';
import { ghostView } from '../features/ghost/view';
import { replayOf } from '../features/replay/recording';
import { readRunReplay, writeRunReplay } from '../features/replay/run-replay';
import { createTracker } from '../features/replay/track';
import { watchingView } from '../features/replay/view';
import { createRun } from '../features/run/create-run';
import { outcomeOf } from '../features/run/outcome-of';
import { isOver, PLAIN_SET_UP } from '../features/run/rules';
import type { Level } from '../level/level';
import type { LevelRun, RunInsides, RunOptions } from './contract';
import { heroOnPage } from './hero-on-page';
import { present, type Setting } from './present';
import type { FeatureView } from './theatre';

/** Makes a new run of the level the only scene. Its input is recorded, whether a player or a replay gives it. */
export function startRun(level: Level, setting: Setting, { assists, watch, ghost, onEnd }: RunOptions): LevelRun {
  const { scenes, input } = setting.services;
  const watched = watch === undefined ? undefined : readRunReplay(watch, level.id);
  const track = ghost === undefined ? undefined : readRunReplay(ghost, level.id).notes.track;
  const setUp = watched?.setUp ?? { ...PLAIN_SET_UP, invincible: assists.invincible, longAim: assists.longAim };
  const create = (from: Level): World => createRun(from, setUp);
  const world = create(level);
  const tracker = createTracker(world);
  const inputs: number[] = [];
  const extraViews: FeatureView[] = [];
  if (track) extraViews.push((theatre) => ghostView(theatre, track));
  if (watched) extraViews.push((theatre) => watchingView(theatre, watched.inputs.length));
  const show = (view: View, within: Setting): Stage => present(view, within, extraViews);

  let debugged: WatchedRun | undefined;
  function replay(): string | undefined {
    // The debug timeline can take the world back, leaving inputs that have not happened.
    return debugged?.edited ? undefined : writeRunReplay(replayOf(world, inputs.slice(0, world.tick), tracker.track));
  }

  let ended = false;
  function step(live: number): void {
    if (ended) return;
    const held = watched ? (watched.inputs[world.tick] ?? 0) : live;
    inputs[world.tick] = held;
    tracker.record();
    world.step(held);
    ended = isOver(world) || (watched !== undefined && world.tick >= watched.inputs.length);
    if (ended) onEnd(outcomeOf(world, assists.speed < 1), replay());
  }

  const view = createView(world);
  let stage: Stage | undefined;
  function openTo(debug: (insides: RunInsides) => WatchedRun): void {
    debugged = debug({ world, view, stage, level, setting, create, show });
  }

  scenes.clear();
  scenes.push((scope) => {
    stage = show(scope.own(view), setting);
    return worldScene({ world: { step }, view, input });
  });
  const grants = { dash: level.canDash, skill: level.skills.length > 0, switch: level.skills.length > 1 };
  return {
    level: level.id,
    world,
    grants,
    heroOnPage: () => stage && heroOnPage(world, stage, setting.renderer.canvas),
    replay,
    openTo,
  };
}

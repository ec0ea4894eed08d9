import { createView, type View, type World } from '@lostgame/engine';
import { worldScene } from '@lostgame/engine/app';
import type { WatchedRun } from '@lostgame/engine/debug';
import type { Stage } from '@lostgame/engine/render';
import type { Level } from '../../rules/level/level';
import { createRun } from '../../rules/run/create-run';
import { outcomeOf } from '../../rules/run/outcome-of';
import { replayOf } from '../../rules/run/recording';
import { readRunReplay, writeRunReplay } from '../../rules/run/run-replay';
import { createTracker } from '../../rules/run/track';
import { isOver, PLAIN_SET_UP } from '../../rules/state/run';
import type { ViewPlugin } from '../../view/context/view-context';
import { present, type Setting } from '../../view/present';
import { ghostView } from '../../view/replay/ghost';
import { watchingView } from '../../view/replay/watching';
import type { LevelRun, RunInsides, RunOptions } from './contract';
import { heroOnPage } from './hero-on-page';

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
  const extraViews: ViewPlugin[] = [];
  if (track) extraViews.push((context) => ghostView(context, track));
  if (watched) extraViews.push((context) => watchingView(context, watched.inputs.length));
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

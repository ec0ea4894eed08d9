import { createView, MAX_REPLAY_TICKS, type View, type World } from '@lostgame/engine';
import { worldScene } from '@lostgame/engine/app';
import type { WatchedRun } from '@lostgame/engine/debug';
import type { Stage } from '@lostgame/engine/render';
import type { Level } from '../../rules/level/level';
import { createRun } from '../../rules/run/create-run';
import { outcomeOf } from '../../rules/run/outcome-of';
import { finishWin, replayOf } from '../../rules/run/recording';
import { readRunReplay, writeRunReplay } from '../../rules/run/run-replay';
import { createTracker } from '../../rules/run/track';
import { isOver, PLAIN_SET_UP, Run } from '../../rules/state/run';
import type { ViewPlugin } from '../../view/context/view-context';
import { present, type Setting } from '../../view/present';
import { ghostView } from '../../view/replay/ghost';
import { watchingView } from '../../view/replay/watching';
import type { LevelRun, PlayServices, RunInsides, RunOptions } from './contract';
import { heroOnPage } from './hero-on-page';

/** Makes a new run of the level the only scene. Its input is recorded, whether a player or a replay gives it. */
export function startRun(level: Level, setting: Setting & { services: PlayServices }, options: RunOptions): LevelRun {
  const { assists, watch, asTrack, ghost, onResult, onEnd } = options;
  const { scenes, input } = setting.services;
  const watched = watch === undefined ? undefined : readRunReplay(watch, level.id);
  const track = ghost === undefined ? undefined : readRunReplay(ghost, level.id).notes.track;
  const setUp = watched?.setUp ?? { ...PLAIN_SET_UP, invincible: assists.invincible, longAim: assists.longAim };
  const shownTrack = asTrack ? watched?.notes.track : undefined;
  // Behind a track the level runs on its own, while its unseen hero stands at the start.
  const create = (from: Level): World => createRun(from, shownTrack ? { ...setUp, invincible: true } : setUp);
  const world = create(level);
  const tracker = createTracker(world);
  const inputs: number[] = [];
  const extraViews: ViewPlugin[] = [];
  if (track) extraViews.push((context) => ghostView(context, track));
  if (watched) extraViews.push((context) => watchingView(context, watched.inputs.length));
  const show = (view: View, within: Setting): Stage => present(view, within, extraViews, shownTrack);

  let debugged: WatchedRun | undefined;
  function replay(): string | undefined {
    if (world.tick > MAX_REPLAY_TICKS) return undefined;
    // The debug timeline can take the world back, leaving inputs that have not happened.
    return debugged?.edited ? undefined : writeRunReplay(replayOf(world, inputs.slice(0, world.tick), tracker.track));
  }

  function reportResult(): void {
    if (watched || debugged?.edited) return;
    if (world.resource(Run).phase === 'cleared') {
      const won = finishWin(world, inputs, tracker);
      onResult(won.outcome, won.outcome.ticks > MAX_REPLAY_TICKS ? undefined : writeRunReplay(won.replay));
    } else onResult(outcomeOf(world), undefined);
  }

  let decided = false;
  let ended = false;
  function step(live: number): void {
    if (ended) return;
    const recorded = shownTrack ? undefined : watched?.inputs[world.tick];
    const held = watched ? (recorded ?? 0) : live;
    inputs[world.tick] = held;
    tracker.record();
    world.step(held);
    // Once only, even if the debug timeline takes the world back.
    if (!decided && world.resource(Run).phase !== 'playing') {
      decided = true;
      reportResult();
    }
    ended = isOver(world) || (watched !== undefined && world.tick >= watched.inputs.length);
    if (ended) onEnd(outcomeOf(world));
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

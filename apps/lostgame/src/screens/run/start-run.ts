import { MAX_REPLAY_TICKS } from '@lostgame/engine';
import { createSession } from '@lostgame/engine/app';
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
import type { LevelRun, PlayServices, RunAssets, RunOptions } from './contract';
import { heroOnPage } from './hero-on-page';

/** Makes a new run of the level the only scene. Its input is recorded, whether a player or a replay gives it. */
export function startRun(level: Level, setting: Setting & { services: PlayServices }, options: RunOptions): LevelRun {
  const { assists, watch, asTrack, ghost, onResult, onEnd } = options;
  const { scenes, input } = setting.services;
  const watched = watch === undefined ? undefined : readRunReplay(watch, level.id);
  const track = ghost === undefined ? undefined : readRunReplay(ghost, level.id).notes.track;
  const setUp = watched?.setUp ?? { ...PLAIN_SET_UP, invincible: assists.invincible, longAim: assists.longAim };
  const shownTrack = asTrack ? watched?.notes.track : undefined;
  const extraViews: ViewPlugin[] = [];
  if (track) extraViews.push((context) => ghostView(context, track));
  if (watched) extraViews.push((context) => watchingView(context, watched.inputs.length));

  const assets: RunAssets = { level, setting };
  scenes.clear();
  const session = createSession({
    assets,
    // Behind a track the level runs on its own, while its unseen hero stands at the start.
    create: (from) => createRun(from.level, shownTrack ? { ...setUp, invincible: true } : setUp),
    present: (view, from) => present(view, from.setting, extraViews, shownTrack),
    input,
    replay: shownTrack ? watched?.inputs.map(() => 0) : watched?.inputs,
    until: isOver,
    onTick: afterTick,
    onEnd: (ended) => onEnd(outcomeOf(ended)),
  });
  scenes.push(() => session);
  const { world } = session;
  const tracker = createTracker(world);
  tracker.record();
  let decided = false;

  function afterTick(): void {
    tracker.record();
    // Once only, even if the debug timeline takes the world back.
    if (decided || world.resource(Run).phase === 'playing') return;
    decided = true;
    if (!watched && !session.edited) reportResult();
  }

  function reportResult(): void {
    if (world.resource(Run).phase === 'cleared') {
      const won = finishWin(world, session.inputs(), tracker);
      onResult(won.outcome, won.outcome.ticks > MAX_REPLAY_TICKS ? undefined : writeRunReplay(won.replay));
    } else onResult(outcomeOf(world), undefined);
  }

  function replay(): string | undefined {
    if (session.edited || world.tick > MAX_REPLAY_TICKS) return undefined;
    return writeRunReplay(replayOf(world, session.inputs(), tracker.track));
  }

  const grants = { dash: level.canDash, skill: level.skills.length > 0, switch: level.skills.length > 1 };
  return {
    level: level.id,
    world,
    grants,
    heroOnPage: () => heroOnPage(world, session.stage, setting.renderer.canvas),
    replay,
    assets,
    debug: session.debug,
  };
}

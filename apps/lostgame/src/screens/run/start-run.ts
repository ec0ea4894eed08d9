import type { PlayerInput } from '@lostgame/engine';
import { decodeSnapshot, encodeSnapshot, MAX_REPLAY_TICKS, SnapshotError, type World } from '@lostgame/engine';
import { createSession, type RunSoFar } from '@lostgame/engine/app';
import { PROOF_HASHES } from '../../campaign/data/shipped';
import type { Level } from '../../rules/level/level';
import { createRun } from '../../rules/run/create-run';
import { outcomeOf } from '../../rules/run/outcome-of';
import { finishWin, replayOf } from '../../rules/run/recording';
import { type RunReplay, readRunReplay, writeRunReplay } from '../../rules/run/run-replay';
import { createTracker } from '../../rules/run/track';
import { isOver, PLAIN_SET_UP, Run } from '../../rules/state/run';
import type { ViewPlugin } from '../../view/context/view-context';
import { present, type Setting } from '../../view/present';
import { ghostView } from '../../view/replay/ghost';
import { watchingView } from '../../view/replay/watching';
import { watchBestShot } from './best-shot';
import type { LevelRun, PlayServices, RunAssets, RunOptions, StoredRun } from './contract';
import { heroOnPage, keptInSight } from './on-page';

function runSoFar(world: World, text: string, { inputs }: RunReplay): RunSoFar<PlayerInput> {
  const snapshot = decodeSnapshot(text, world);
  if (snapshot.tick !== inputs.length) throw new SnapshotError('damaged', 'The stored run and its inputs disagree.');
  return { snapshot, inputs };
}

/** Makes a new run of the level the only scene. Its input is recorded, whether a player or a replay gives it. */
export function startRun(level: Level, setting: Setting & { services: PlayServices }, options: RunOptions): LevelRun {
  const { from: stored, assists, watch, asTrack, excerpt, ghost, onResult, onEnd } = options;
  const { scenes, input } = setting.services;
  const watched = watch === undefined ? undefined : readRunReplay(watch, level.id);
  const track = ghost === undefined ? undefined : readRunReplay(ghost, level.id).notes.track;
  const soFar = stored && readRunReplay(stored.replay, level.id);
  const setUp = (watched ?? soFar)?.setUp ?? {
    ...PLAIN_SET_UP,
    invincible: assists.invincible,
    longAim: assists.longAim,
  };
  const shownTrack = asTrack ? watched?.notes.track : undefined;
  const extraViews: ViewPlugin[] = [];
  if (track) extraViews.push((context) => ghostView(context, track));
  if (watched)
    extraViews.push((context) => watchingView(context, excerpt?.until ?? watched.inputs.length, excerpt?.from.tick));

  const occasion = excerpt ? 'excerpt' : options.isRetry ? 'retry' : 'play';
  const rules = `Lost Stars ${PROOF_HASHES[level.id]}`;
  const assets: RunAssets = { level, setting };
  scenes.clear();
  const session = createSession({
    assets,
    // Behind a track the level runs on its own, while its unseen hero stands at the start.
    create: (from) => createRun(from.level, shownTrack ? { ...setUp, invincible: true } : setUp, rules),
    from: takeUp(),
    present: (view, from) => present(view, { ...from.setting, occasion }, extraViews, shownTrack),
    input,
    replay: shownTrack ? watched?.inputs.map(() => 0) : watched?.inputs.slice(0, excerpt?.until),
    until: isOver,
    onTick: afterTick,
    onEnd: (ended) => onEnd(outcomeOf(ended), bestShot.excerpt()),
  });
  scenes.push(() => session);
  const { world } = session;
  const tracker = createTracker(world, soFar?.notes.track);
  tracker.record();
  const bestShot = watchBestShot(world);
  let decided = false;

  function takeUp(): ((world: World) => RunSoFar<PlayerInput>) | undefined {
    if (excerpt && watched)
      return () => ({ snapshot: excerpt.from, inputs: watched.inputs.slice(0, excerpt.from.tick) });
    return stored && soFar && ((fresh) => runSoFar(fresh, stored.snapshot, soFar));
  }

  function afterTick(): void {
    tracker.record();
    if (watched) return;
    bestShot.record();
    // Once only, even if the debug timeline takes the world back.
    if (decided || world.resource(Run).phase === 'playing') return;
    decided = true;
    if (!session.edited) reportResult();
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

  function store(): StoredRun | undefined {
    const text = watched || decided ? undefined : replay();
    return text === undefined ? undefined : { replay: text, snapshot: encodeSnapshot(world.snapshot()) };
  }

  const grants = {
    dash: level.canDash,
    skill: level.skills.length > 0,
    switch: level.skills.length > 1,
    retry: level.kind === 'chamber',
  };
  return {
    world,
    grants,
    heroOnPage: () => heroOnPage(world, session.stage, setting.renderer.canvas),
    keptInSight: () => keptInSight(world, session.stage, setting.renderer.canvas),
    replay,
    store,
    assets,
    debug: session.debug,
  };
}

import { worldScene } from '@lostgame/engine/app';
import { ghostView } from '../features/ghost/view';
import { replayOf } from '../features/replay/recording';
import { readRunReplay, writeRunReplay } from '../features/replay/run-replay';
import { createTracker } from '../features/replay/track';
import { watchingView } from '../features/replay/view';
import { createRun } from '../features/run/create-run';
import { outcomeOf } from '../features/run/outcome-of';
import { isOver, PLAIN_SET_UP } from '../features/run/rules';
import type { Level } from '../level/level';
import type { LevelRun, RunOptions } from './contract';
import { present, type Setting } from './present';
import type { FeatureView } from './theatre';

/** Makes a new run of the level the only scene. Its input is recorded, whether a player or a replay gives it. */
export function startRun(level: Level, setting: Setting, { assists, watch, ghost, onEnd }: RunOptions): LevelRun {
  const { scenes, input } = setting.services;
  const watched = watch === undefined ? undefined : readRunReplay(watch, level.id);
  const track = ghost === undefined ? undefined : readRunReplay(ghost, level.id).notes.track;
  const world = createRun(
    level,
    watched?.setUp ?? { ...PLAIN_SET_UP, invincible: assists.invincible, longAim: assists.longAim },
  );
  const tracker = createTracker(world);
  const inputs: number[] = [];
  const replay = (): string => writeRunReplay(replayOf(world, inputs, tracker.track));
  const extraViews: FeatureView[] = [];
  if (track) extraViews.push((theatre) => ghostView(theatre, track));
  if (watched) extraViews.push((theatre) => watchingView(theatre, watched.inputs.length));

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

  scenes.clear();
  scenes.push(() => worldScene({ world: { step }, view: present(world, setting, extraViews), input }));
  const grants = { dash: level.canDash, skill: level.skills.length > 0, switch: level.skills.length > 1 };
  return { level: level.id, world, grants, replay };
}

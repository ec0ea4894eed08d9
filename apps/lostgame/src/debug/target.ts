import type { DebugTarget } from '@lostgame/engine/debug';
import { CurrentLevel } from '../rules/state/run';
import type { RunInsides } from '../screens/run/contract';
import { fetchLevel } from '../screens/run/level-sources';
import { dressingOf } from '../view/scenery/dressing-of';

type Assets = Pick<RunInsides, 'level' | 'setting'>;

/** A run as the engine's tools want it, with the way to make it again from saved files. */
export function targetOf({ world, view, stage, level, setting, create, show }: RunInsides): DebugTarget<Assets> {
  async function load(): Promise<Assets> {
    const { loadArt } = await import('../screens/run');
    const saved = await fetchLevel(level.id);
    const art = await loadArt(saved.theme, saved.things);
    return { level: saved, setting: { ...setting, ...art, dressing: dressingOf(saved) } };
  }

  return {
    world,
    view,
    stage,
    reload: {
      assets: { level, setting },
      load,
      create: (assets) => create(assets.level),
      present: (emptied, assets) => show(emptied, assets.setting),
      shared: [CurrentLevel],
    },
  };
}

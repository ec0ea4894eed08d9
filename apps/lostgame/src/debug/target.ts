import type { DebugTarget } from '@lostgame/engine/debug';
import { CurrentLevel } from '../features/run/rules';
import { dressingOf } from '../features/scenery/dressing-of';
import { fetchLevelSource } from '../level/catalogue';
import { compileLevel } from '../level/level';
import type { RunInsides } from '../play/contract';

type Assets = Pick<RunInsides, 'level' | 'setting'>;

/** A run as the engine's tools want it, with the way to make it again from saved files. */
export function targetOf({ world, view, stage, level, setting, create, show }: RunInsides): DebugTarget<Assets> {
  async function load(): Promise<Assets> {
    const { loadArt } = await import('../play');
    const [source, art] = await Promise.all([fetchLevelSource(level.id), loadArt(level.stage)]);
    const saved = compileLevel(level.id, source);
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

import type { RunAssets } from '../screens/run/contract';
import { fetchLevel } from '../screens/run/level-sources';
import { dressingOf } from '../view/scenery/dressing-of';

/** Fetches a run's level and art again, for a hot reload. */
export async function reloadAssets({ level, setting }: RunAssets): Promise<RunAssets> {
  const { loadLevelArt } = await import('../screens/run');
  const saved = level.document ? level : await fetchLevel(level.id);
  const art = await loadLevelArt(saved);
  return { level: saved, setting: { ...setting, ...art, dressing: dressingOf(saved) } };
}

import type { MergeReport } from './reload/merger';
import type { Save } from './reload/save-event';
import { assignTuning } from './reload/tuning';
import type { DebugRun } from './run/debug-run';

const MAX_NAMED = 3;

function list(names: readonly string[]): string {
  const more = names.length - MAX_NAMED;
  return names.slice(0, MAX_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function countsOf(report: MergeReport | undefined): string {
  const counts = (['added', 'removed', 'updated'] as const).flatMap((verb) =>
    report?.[verb] ? `${report[verb]} ${verb}` : [],
  );
  return counts.length > 0 ? ` (entities: ${counts.join(', ')})` : '';
}

export function hasData({ files, tuningUrls }: Save): boolean {
  return files.length > tuningUrls.length;
}

/** Applies a save to the tuning and to the run, if there is one. Resolves with words for what happened. */
export async function applySave(save: Save, run: DebugRun | undefined): Promise<string> {
  if (save.tunings.length > 0) run?.prepare();
  const reports = save.tunings.map(([live, next]) => assignTuning(live, next));
  const changed = reports.flatMap((report) => report.changed);
  const stuck = reports.flatMap((report) => report.stuck);
  if (changed.length > 0) run?.timeline.restart(true);
  if (save.error !== undefined) throw new Error(save.error);
  const report = await run?.reload(hasData(save));
  if (stuck.length > 0) {
    throw new Error(`${list(save.files)}: ${list(stuck)} can change only with a page reload. Keep tuning in objects.`);
  }
  return `Reloaded ${list(changed.length > 0 ? changed : save.files)}${countsOf(report)}`;
}

// Tells the player what storage did with their data, and never more than that.
import { SAVE_FILE_NAME } from '../../campaign/save';
import { exportFile } from './files';
import type { Menus } from './menus';

/** Returns a function that says what is wrong with the save: once the logo has gone, and again whenever that changes. */
export function createSaveProblemNotifier({ save, notify, t }: Menus): () => void {
  let told: typeof save.problem;
  let toldReplays = save.unstoredReplays;
  return (): void => {
    const { problem, unstoredReplays } = save;
    if (document.documentElement.dataset.screen === 'logo') return;
    if (problem && problem !== told) notify(() => t(`problem.${problem}`));
    told = problem;
    // While nothing at all is stored, the player has been told so.
    if (!save.isStoring) return;
    if ([...unstoredReplays].some(([name, text]) => toldReplays.get(name) !== text)) notify(() => t('problem.replays'));
    toldReplays = unstoredReplays;
  };
}

/** Announces a change as `done` if storage took it, and otherwise says how long it lasts and why. */
export function notifyOfChange({ save, notify, t }: Menus, isStored: boolean, done: () => string): void {
  const { problem = 'blocked' } = save;
  if (!isStored) notify(() => `${t('save.unstored')} ${t(`problem.${problem}`)}`);
  // The change may have taken the room of replays, and this notice takes the place of the one that said so.
  else if (save.unstoredReplays.size > 0) notify(() => `${done()} ${t('problem.replays')}`);
  else notify(done);
}

export function exportSave(menus: Menus): void {
  const { save, t } = menus;
  const text = save.exportText();
  const isOtherVersion = save.problem === 'newer' || save.problem === 'unmigrated';
  exportFile(menus, SAVE_FILE_NAME, text, () => t(isOtherVersion ? 'save.exportedOther' : 'save.exported'));
}

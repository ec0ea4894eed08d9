// The dialog of the player's levels. She opens, copies, deletes, imports and exports them here, or starts a new one.
import { type Child, type DialogAction, element, openDialog, tabs } from '@lostgame/ui';
import { levelName } from '../../../campaign/names';
import type { Draft } from '../../../campaign/save';
import { LEVEL_IDS, LEVELS, type LevelId } from '../../../campaign/stages';
import { loadWithRetry } from '../../../platform/offline/load-with-retry';
import { readLevelFile } from '../../../rules/level/schema';
import { writeLevelFile } from '../../../rules/level/write-level';
import { showLoadFailure } from '../../parts/load-failure';
import { fetchLevelSource } from '../../run/level-sources';
import { exportFile, filePicker } from '../../shell/files';
import type { Menus } from '../../shell/menus';
import { chamberCard, type Entry, type EntryActions, entryRow } from './cards';
import { asStartingPoint, fileNameOf, freeName, importedText, levelIn } from './level-texts';
import './shelf.css';
import { loadShelfText } from './text';

const CHAMBERS = LEVEL_IDS.filter((id) => LEVELS[id].kind === 'chamber');

/** Gives the level to edit next, or undefined to stay on `current`. `starter` is the text of a new level. */
export async function openShelf(menus: Menus, current: Draft, starter: string): Promise<Draft | undefined> {
  const { ui, save, audio } = menus;
  const text = await loadShelfText(menus);
  const { t } = text;
  let finish: (chosen: Draft | undefined) => void = () => undefined;
  let close = (): void => undefined;

  function entries(): Entry[] {
    return save.drafts.list().map((draft) => {
      const level = levelIn(draft.text);
      return { draft, level, name: level?.name ?? t('untitled') };
    });
  }

  function unusedName(name: string): string {
    return freeName(
      name,
      entries().map((entry) => entry.name),
    );
  }

  function choose(draft: Draft): void {
    close();
    finish(draft.id === current.id && draft.text === current.text ? undefined : draft);
  }

  function refuse(...body: Child[]): void {
    audio.play('ui-denied');
    openDialog(ui, { title: t('notOpened'), body, actions: [{ label: menus.t('button.ok'), isBack: true }] });
  }

  function add(levelText: string): void {
    if (save.drafts.hasRoomFor(levelText)) choose(save.drafts.create(levelText));
    else refuse(t('full'));
  }

  function newText(): string {
    return writeLevelFile({ ...readLevelFile(starter, ''), name: unusedName(t('newName')) });
  }

  function leave(): void {
    if (save.drafts.get(current.id)) finish(undefined);
    else finish(entries().find(({ level }) => level)?.draft ?? save.drafts.create(newText()));
  }

  async function addChamber(id: LevelId): Promise<void> {
    try {
      const source = await loadWithRetry(`Map ${LEVELS[id].map}`, () => fetchLevelSource(id));
      // The dialog may have been left while the file was on its way.
      if (picker.isConnected) add(asStartingPoint(readLevelFile(source, id), unusedName(levelName(menus, id))));
    } catch (error) {
      showLoadFailure(menus, error, () => void addChamber(id), { label: menus.t('button.back'), isBack: true });
    }
  }

  async function addFile(file: File): Promise<void> {
    try {
      add(await importedText(file));
    } catch (error) {
      refuse(t('notALevel', { file: file.name }), element('p', 'detail', error instanceof Error && error.message));
    }
  }

  const actions: EntryActions = {
    open: ({ draft, level }) => (level ? choose(save.drafts.get(draft.id) ?? draft) : refuse(t('mendOutside'))),
    copy: ({ level, name }) =>
      level ? add(writeLevelFile({ ...level, name: unusedName(name) })) : refuse(t('mendOutside')),
    export: ({ draft, name }) => exportFile(menus, fileNameOf(name), draft.text),
    delete({ draft, name }: Entry): void {
      const remove = (): void => {
        save.drafts.remove(draft.id);
        close();
        show();
      };
      const cancel: DialogAction = { label: menus.t('button.cancel'), isBack: true, isDefault: true };
      const body = [t('deleteQuestion', { name })];
      openDialog(ui, { title: t('delete'), body, actions: [cancel, { label: t('delete'), onPress: remove }] });
    },
  };
  const picker = filePicker((file) => void addFile(file));

  function show(): void {
    const own = entries().map((entry) => entryRow(menus, text, entry, entry.draft.id === current.id, actions));
    const shipped = CHAMBERS.map((id) => chamberCard(menus, id, () => void addChamber(id)));
    const pages = tabs(ui, [
      { label: t('own'), content: own.length > 0 ? own : [element('p', 'detail shelf-none', t('none'))] },
      { label: t('shipped'), content: [element('div', 'shelf-grid', ...shipped)] },
    ]);
    close = openDialog(ui, {
      className: 'shelf',
      title: t('title'),
      body: [pages, picker],
      actions: [
        { label: menus.t('button.back'), isBack: true, onPress: leave },
        { label: menus.t('replay.import'), staysOpen: true, onPress: () => picker.click() },
        { label: t('new'), staysOpen: true, onPress: () => add(newText()) },
      ],
    });
  }

  return await new Promise((resolve) => {
    finish = resolve;
    show();
  });
}

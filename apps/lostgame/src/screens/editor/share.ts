// Sharing a level that has been won, with the author's run if she likes.
import { openDialog } from '@lostgame/ui';
import { isOwn, type Win } from '../../editor/open-level';
import type { LinkRun } from '../../links';
import { runInWorker } from '../../worker';
import type { Sharing } from '../links/sharing';
import { nameOf } from './context/actions';
import type { Editor } from './context/editor';

/** A replay does not hold the game's speed, so for a run from the save the setting stands in. */
function runOf({ menus }: Editor, { replay: { setUp, inputs }, outcome }: Win): LinkRun {
  const isSlowed = outcome
    ? outcome.assisted && !setUp.invincible && !setUp.longAim
    : menus.save.settings.assists.speed < 1;
  return { setUp, inputs, slowed: isSlowed };
}

function askAboutRun(editor: Editor, whole: LinkRun, send: (run?: LinkRun) => void): void {
  const { level, menus, text } = editor;
  const answered = new AbortController();
  let run = whole;
  // A run with fewer moves of the mouse makes a shorter link. Nobody waits for it.
  runInWorker('shorten', { level: level.document, run }, { signal: answered.signal }).then(
    (shorter) => {
      run = shorter;
    },
    () => {},
  );
  const answer = (act?: () => void) => (): void => {
    answered.abort();
    act?.();
  };
  openDialog(menus.ui, {
    title: () => text.t('share'),
    body: [() => text.t('share.question')],
    actions: [
      { label: () => menus.t('button.cancel'), isBack: true, onPress: answer() },
      { label: () => text.t('share.alone'), onPress: answer(send) },
      { label: () => text.t('share.withRun'), isDefault: true, onPress: answer(() => send(run)) },
    ],
  });
}

export function shareLevel(editor: Editor, sharing: Sharing): void {
  const { level, menus, text } = editor;
  const { win, document } = level;
  const send = (run?: LinkRun): void =>
    void sharing.shareLink({ link: { level: document, run }, text: text.t('share.text', { name: nameOf(editor) }) });
  if (!win) {
    menus.audio.play('ui-denied');
    menus.notify(() => text.t('state.unwon'));
  } else if (isOwn(win)) askAboutRun(editor, runOf(editor, win), send);
  else send();
}

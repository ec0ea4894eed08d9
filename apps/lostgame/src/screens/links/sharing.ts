// Getting a link out of the game, and a code into it.
import { element, type Label, openDialog } from '@lostgame/ui';
import { type Link, LinkError, type LinkRun, readLink, writeLink } from '../../links';
import { readRunReplay } from '../../rules/run/run-replay';
import { copyText } from '../shell/files';
import type { Menus } from '../shell/menus';
import type { Play, Win } from '../shell/routes';
import { describeFault, orFault } from './fault';
import { shortenRun } from './run-jobs';
import { type LinkText, loadLinkText } from './text';
import './links.css';

export interface Share {
  readonly link: Link;
  /** The words that go with it in the share sheet. */
  readonly text: string;
  /** Copies the words too. Without them, what is copied can be pasted into an address bar. */
  readonly copiesText?: boolean;
}

export interface Sharing {
  /** Call it in the press itself: browsers share and copy only just after one. It reports its own failures. */
  shareLink(share: Share): Promise<void>;
  /** Returns what shares a won run, for a friend to beat. Until `signal` aborts, the worker shortens its link. */
  prepareChallenge(play: Play, win: Win & { readonly replay: string }, signal: AbortSignal): () => Promise<void>;
  /** Takes a pasted code or link, and opens it. */
  askForCode(): void;
}

/** The page's address without its query. There is none in a frame or a folder, where no friend could follow it. */
function ownAddress(): string | undefined {
  const isOurs = window.parent === window && /^https?:$/.test(location.protocol);
  return isOurs ? `${location.origin}${location.pathname}` : undefined;
}

/** The menus leave a text field's keys alone, so it passes on those that it has no use for. */
function textField({ ui }: Menus, name: Label, value: string, onEnter?: () => void): HTMLTextAreaElement {
  const field = element('textarea', {
    class: 'field code-field',
    'aria-label': name,
    'data-control': true,
    readonly: !onEnter,
    spellcheck: 'false',
    autocapitalize: 'off',
    enterkeyhint: 'go',
  });
  const keys: Readonly<Record<string, (() => void) | undefined>> = {
    Escape: () => ui.command('back'),
    ArrowDown: () => ui.command('down'),
    Enter: onEnter,
  };
  field.value = value;
  field.addEventListener('focus', () => field.select());
  field.addEventListener('keydown', (event): void => {
    const act = keys[event.key];
    if (!act || event.isComposing) return;
    event.preventDefault();
    act();
  });
  return field;
}

function showToCopy(menus: Menus, words: LinkText, kind: 'link' | 'code', text: string): void {
  const { ui, notify, t } = menus;
  const title = (): string => words.t(`share.${kind}`);
  function copy(): void {
    const isCopied = copyText(text);
    if (!isCopied) showToCopy(menus, words, kind, text);
    notify(() => t(isCopied ? 'export.copied' : 'export.notCopied'));
  }
  openDialog(ui, {
    className: 'code-dialog',
    title,
    body: [() => words.t(`share.${kind}Advice`, { button: t('button.code') }), textField(menus, title, text)],
    actions: [
      { label: () => t('button.back'), isBack: true },
      { label: () => t('export.copy'), onPress: copy },
    ],
  });
}

/** Whether the system's sheet took it. Closing the sheet unused counts, and so does one that is open already. */
async function sendToSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof Error && ['AbortError', 'InvalidStateError'].includes(error.name);
  }
}

async function shareLink(menus: Menus, words: LinkText, { link, text, copiesText }: Share): Promise<void> {
  const code = orFault(() => writeLink(link));
  if (code instanceof LinkError) {
    openDialog(menus.ui, {
      title: () => words.t('share.failed'),
      body: [() => describeFault(words, code)],
      actions: [{ label: () => menus.t('button.ok'), isBack: true }],
    });
    return;
  }
  const address = ownAddress();
  const url = address ? `${address}#${code}` : code;
  const copied = copiesText ? `${text}\n${url}` : url;
  if (!address) return showToCopy(menus, words, 'code', copied);
  if ('share' in navigator && (await sendToSheet({ text, url }))) return;
  try {
    await navigator.clipboard.writeText(copied);
    menus.notify(() => words.t('share.copied'));
  } catch {
    showToCopy(menus, words, 'link', copied);
  }
}

function askForCode(menus: Menus, words: LinkText, refused?: { text: string; fault: LinkError }): void {
  const { ui, flow, audio, t } = menus;
  function open(): void {
    close();
    const text = field.value;
    const link = orFault(() => readLink(text));
    if (link instanceof LinkError) {
      audio.play('ui-denied');
      askForCode(menus, words, { text, fault: link });
    } else void flow.go({ screen: 'link', text });
  }
  const field = textField(menus, () => words.t('code.field'), refused?.text ?? '', open);
  const close = openDialog(ui, {
    className: 'code-dialog',
    title: () => t('button.code'),
    body: [
      refused
        ? element('p', { class: 'link-fault', role: 'alert' }, () => describeFault(words, refused.fault))
        : (): string => words.t('code.advice'),
      field,
    ],
    actions: [
      { label: () => t('button.back'), isBack: true },
      { label: () => t('button.open'), onPress: open },
    ],
  });
}

/** Load it before the press that shares, so that the press has nothing to wait for. */
export async function loadSharing(menus: Menus): Promise<Sharing> {
  const words = await loadLinkText(menus);
  return {
    shareLink: (share) => shareLink(menus, words, share),
    prepareChallenge({ level, daily }, { outcome, replay, slowed, name }, signal): () => Promise<void> {
      const { setUp, inputs } = readRunReplay(replay, 'run');
      let run: LinkRun = { setUp, inputs, slowed };
      // A press cannot wait for the shorter run, so until it comes the whole run is shared.
      shortenRun(level, run, signal).then(
        (shorter): void => {
          run = shorter;
        },
        () => undefined,
      );
      return (): Promise<void> => {
        const text = words.t('challenge.invitation', { level: name(), count: outcome.strokes });
        return shareLink(menus, words, { link: { ...(daily ? { daily } : { level }), run }, text });
      };
    },
    askForCode: () => askForCode(menus, words),
  };
}

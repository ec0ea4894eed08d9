// The Workshop. What is open in it lasts as long as the page, so a test of the level loses nothing.
import { element } from '@lostgame/ui';
import type { Draft } from '../../campaign/save';
import { OpenLevel } from '../../editor/open-level';
import { STARTER } from '../../editor/starter';
import { loadSharing } from '../links/sharing';
import { loadLinkText } from '../links/text';
import { showLoadFailure } from '../parts/load-failure';
import type { LevelHost } from '../shell/level-host';
import type { GameScreen, Menus } from '../shell/menus';
import { type EditorArt, loadEditorArt } from './context/art';
import type { Editor } from './context/editor';
import { loadEditorText } from './context/text';
import { editorPage } from './screen';
import { openShelf } from './shelf';

function tryToOpen({ save }: Menus, draft: Draft): OpenLevel | undefined {
  try {
    return new OpenLevel(save.drafts, draft);
  } catch {
    return undefined;
  }
}

/** The level that was changed last, or a new one. */
function openLatest(menus: Menus): OpenLevel {
  const { drafts } = menus.save;
  for (const draft of drafts.list()) {
    const level = tryToOpen(menus, draft);
    if (level) return level;
  }
  return new OpenLevel(drafts, drafts.create(STARTER));
}

/** Fetches what the screen needs, once, and gives the function that makes it. */
export async function loadEditor(menus: Menus, host: LevelHost): Promise<() => GameScreen> {
  const first = openLatest(menus);
  const [text, linkText, sharing, firstArt] = await Promise.all([
    loadEditorText(menus),
    loadLinkText(menus),
    loadSharing(menus),
    loadEditorArt(first.bench.survey().level),
    host.player().then((player) => player.renderer()),
  ]);
  const editorOf = (level: OpenLevel, art: EditorArt): Editor => ({
    menus,
    text,
    level,
    bench: level.bench,
    art,
    panel: 'palette',
    scroll: {},
  });
  let editor = editorOf(first, firstArt);

  return (): GameScreen => {
    const screen = element('div', 'editor-screen');
    let showing = new AbortController();
    const back = (): void => void menus.flow.go({ screen: 'title', focus: 'workshop' });
    const fail = (error: unknown, retry: () => void, onPress?: () => void): void => {
      if (!showing.signal.aborted)
        showLoadFailure(menus, error, retry, { label: menus.t('button.back'), isBack: true, onPress });
    };

    function show(): void {
      showing.abort();
      showing = new AbortController();
      const { page, start } = editorPage(editor, { host, sharing, linkText, signal: showing.signal, back, levels });
      screen.replaceChildren(page);
      page.querySelector<HTMLElement>('[data-default]')?.focus({ preventScroll: true });
      start().catch((error) => fail(error, show, back));
    }

    async function open(draft: Draft | undefined): Promise<void> {
      const level = draft && tryToOpen(menus, draft);
      if (draft && !level) menus.notify(() => text.t('unreadable'));
      if (!level) return;
      const art = await loadEditorArt(level.bench.survey().level);
      // What was copied can be pasted into another level.
      level.bench.clip = editor.bench.clip;
      editor = editorOf(level, art);
      if (!showing.signal.aborted) show();
    }

    function levels(): void {
      openShelf(menus, editor.level.draft, STARTER)
        .then(open)
        .catch((error) => fail(error, levels));
    }

    return { name: 'editor', element: screen, music: 'title', onShow: show, dispose: () => showing.abort() };
  };
}

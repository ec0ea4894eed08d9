// The editor's screen for one open level. It puts the parts together, and saves and redraws as the level changes.
import { element } from '@lostgame/ui';
import { nearestCell } from '../../editor/cells';
import type { Problem } from '../../editor/survey';
import { centreOf } from '../../editor/things';
import { checkSharedLevel, LinkError } from '../../links';
import { describeFault, orFault } from '../links/fault';
import type { Sharing } from '../links/sharing';
import type { LinkText } from '../links/text';
import { showLoadFailure } from '../parts/load-failure';
import type { LevelHost } from '../shell/level-host';
import { type Commands, statusBar, toolBar, topBar } from './bars';
import { cancelCheck, checkLevel, playLevel } from './context/actions';
import { loadEditorArt } from './context/art';
import { currentCheck, type Editor } from './context/editor';
import './editor.css';
import { listenToKeys } from './keys';
import { createMap, type EditorMap } from './map';
import { sidePanel } from './panels';
import { shareLevel } from './share';

interface Surroundings extends Pick<Commands, 'back' | 'levels'> {
  readonly host: LevelHost;
  readonly sharing: Sharing;
  readonly linkText: LinkText;
  /** Aborts when the level leaves the screen. */
  readonly signal: AbortSignal;
}

/** Presses on the map and on tiles leave the focus with the map, so that its keys go on working. */
function keepKeysOnMap(page: HTMLElement, holder: HTMLElement): void {
  const isTyping = (): boolean => document.activeElement?.matches('input, select') === true;
  const focus = (): void => holder.focus({ preventScroll: true });
  // Captured, so that a field gives up its value before the press changes what is selected.
  holder.addEventListener('pointerdown', focus, true);
  holder.addEventListener('pointermove', () => isTyping() || focus());
  // A button takes the focus when the mouse crosses it, and the rest of a name would then be shortcuts.
  page
    .querySelector('.editor-top')
    ?.addEventListener('pointermove', (event) => isTyping() && event.stopPropagation(), true);
  page.addEventListener('mousedown', (event): void => {
    if (!(event.target instanceof Element && event.target.closest('.editor-tile'))) return;
    event.preventDefault();
    focus();
  });
}

/** `start` is to be called once the page is in the document. */
export function editorPage(
  editor: Editor,
  { host, sharing, linkText, signal, ...ways }: Surroundings,
): { page: HTMLElement; start(): Promise<void> } {
  const { bench, level, menus, text } = editor;
  let map: EditorMap | undefined;
  let wantedTheme = editor.art.theme;

  /** Does `action` if the level can be played, and otherwise says why not. A link's limits keep play from hanging. */
  function ifPlayable(action: () => void): void {
    const [problem] = bench.survey().problems;
    const fault = problem ? undefined : orFault(() => checkSharedLevel(level.document));
    if (problem?.reason === 'limit') menus.notify(() => describeFault(linkText, problem.error));
    else if (problem) pointAt(problem);
    else if (fault instanceof LinkError) menus.notify(() => describeFault(linkText, fault));
    else action();
  }

  /** Selects the thing at fault, takes the missing one in hand, or shows the setting to change. */
  function pointAt(problem: Problem): void {
    menus.audio.play('ui-denied');
    editor.tip = undefined;
    editor.panel = 'thing' in problem ? 'selection' : problem.reason === 'missing' ? 'palette' : 'level';
    if ('thing' in problem) {
      bench.apply({ plan: bench.plan, selection: { things: [bench.plan.things.indexOf(problem.thing)] } });
      map?.reveal(nearestCell(bench.plan.rows, centreOf(problem.thing)));
    } else if (problem.reason === 'missing') {
      if (problem.kind === 'edge') bench.takeTerrain('~');
      else bench.takeThing(problem.kind);
      page.querySelector('.editor-page [aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
    } else {
      menus.ui.refresh();
      page.querySelector('.editor-page [data-wanted]')?.scrollIntoView({ block: 'nearest' });
    }
  }

  async function followTheme(): Promise<void> {
    if (wantedTheme === bench.plan.file.theme && wantedTheme === editor.art.theme) return;
    wantedTheme = bench.plan.file.theme;
    try {
      const art = await loadEditorArt(bench.survey().level);
      if (art.theme !== bench.plan.file.theme) return;
      editor.art = art;
      redraw();
    } catch (error) {
      if (!signal.aborted)
        showLoadFailure(menus, error, () => void followTheme(), { label: menus.t('button.back'), isBack: true });
    }
  }

  function redraw(): void {
    if (map) map.isDirty = true;
    menus.ui.refresh();
  }

  function onChange(): void {
    level.save();
    if (!currentCheck(editor)) {
      cancelCheck(editor);
      if (editor.panel === 'check') editor.panel = 'palette';
    }
    if (wantedTheme !== bench.plan.file.theme) void followTheme();
    redraw();
  }

  const commands: Commands = {
    ...ways,
    play: () => ifPlayable(() => playLevel(editor)),
    check: () => ifPlayable(() => void checkLevel(editor).then(redraw)),
    share: () => ifPlayable(() => shareLevel(editor, sharing)),
  };
  const holder = element(
    'div',
    {
      class: 'editor-map',
      role: 'application',
      'aria-label': () => text.t('map'),
      tabindex: 0,
      'data-control': true,
      'data-default': true,
      'data-tool': () => bench.tool,
    },
    host.container,
  );
  const page = element(
    'div',
    { class: 'editor', lang: () => text.language },
    topBar(editor, commands),
    toolBar(editor),
    holder,
    sidePanel(editor),
    statusBar(editor, linkText),
  );
  keepKeysOnMap(page, holder);

  async function start(): Promise<void> {
    const player = await host.player();
    const renderer = await player.renderer();
    if (signal.aborted) return;
    const shown = createMap(editor, renderer, player.services, signal);
    map = shown;
    bench.onChange = onChange;
    listenToKeys(editor, shown, holder, commands, signal);
    const stops = [
      host.loop.onFrame((seconds): void => {
        const isStill = host.loop.frozen || page.closest('[inert]') !== null;
        if (shown.isDirty || !isStill) shown.draw(seconds);
      }),
      menus.save.onChange((): void => {
        level.followSave();
        menus.ui.refresh();
      }),
      (): void => cancelCheck(editor),
    ];
    signal.addEventListener('abort', (): void => {
      for (const stop of stops) stop();
      editor.tip = undefined;
    });
    level.followSave();
    void followTheme();
    redraw();
    shown.draw(0);
  }

  return { page, start };
}

// The editor's frame: the buttons along the top, the tools at the side, and the line that says how the level stands.
import { button, element, live } from '@lostgame/ui';
import { TOOLS } from '../../editor/workbench';
import type { LinkText } from '../links/text';
import { nameOf } from './context/actions';
import type { Editor } from './context/editor';
import { describe, terrainName, terrainTip, thingTip } from './context/text';
import { showShortcuts, TOOL_KEYS } from './keys';
import { type GlyphName, glyph } from './panels/glyphs';
import { tile } from './panels/widgets';

export type Commands = Readonly<Record<'back' | 'levels' | 'check' | 'share' | 'play', () => void>>;

export function topBar(editor: Editor, commands: Commands): HTMLElement {
  const { menus, text, level } = editor;
  const { ui, save } = menus;
  const share = button(ui, { label: () => text.t('share'), onPress: commands.share });
  live(share, () => share.setAttribute('aria-disabled', String(!level.win)));
  return element(
    'div',
    'editor-top',
    button(ui, { label: () => menus.t('button.back'), isBack: true, onPress: commands.back }),
    button(ui, { label: () => text.t('levels'), onPress: commands.levels }),
    element(
      'div',
      'editor-title',
      element('h1', {}, () => nameOf(editor)),
      element('p', { role: 'status', class: () => (save.isStoring ? 'detail' : 'editor-bad') }, () =>
        text.t(save.isStoring ? 'state.saved' : 'state.unsaved'),
      ),
    ),
    button(ui, { label: () => text.t('check'), onPress: commands.check }),
    share,
    button(ui, {
      label: [glyph('play'), () => menus.t('button.play')],
      className: 'editor-play',
      onPress: commands.play,
    }),
  );
}

export function toolBar(editor: Editor): HTMLElement {
  const { bench, text } = editor;
  const key = (name: GlyphName, options: Parameters<typeof tile>[1]): HTMLElement =>
    tile(editor, { ...options, className: 'editor-key' }, glyph(name));
  const tools = TOOLS.map((tool) =>
    key(tool, {
      name: () => text.t(`tool.${tool}`),
      key: TOOL_KEYS[tool],
      isOn: () => bench.tool === tool,
      onPress(): void {
        if (TOOLS.indexOf(tool) <= TOOLS.indexOf('fill')) editor.panel = 'palette';
        bench.takeTool(tool);
      },
    }),
  );
  return element(
    'div',
    { class: 'editor-tools', role: 'group', 'aria-label': () => text.t('tools') },
    ...tools,
    key('undo', {
      name: () => text.t('undo'),
      key: 'Ctrl+Z',
      isDisabled: () => !bench.canUndo,
      onPress: () => bench.undo(),
    }),
    key('redo', {
      name: () => text.t('redo'),
      key: 'Ctrl+Y',
      isDisabled: () => !bench.canRedo,
      onPress: () => bench.redo(),
    }),
    key('paste', {
      name: () => text.t('paste'),
      key: 'Ctrl+V',
      isDisabled: () => !bench.clip,
      onPress: () => bench.paste(),
    }),
    key('keys', { name: () => text.t('keys.title'), key: '?', onPress: () => showShortcuts(editor) }),
  );
}

export function statusBar(editor: Editor, linkText: LinkText): HTMLElement {
  const { bench, level, text } = editor;
  const mood = (): string =>
    bench.survey().problems.length > 0 ? 'editor-bad' : level.win ? 'editor-good' : 'editor-plain';
  function state(): string {
    const [problem, ...others] = bench.survey().problems;
    if (!problem) return text.t(level.win ? 'state.won' : 'state.unwon');
    return describe(text, linkText, problem) + (others.length > 0 ? ` (+${others.length})` : '');
  }
  function advice(): string {
    const { tool, thing, terrain } = bench;
    if (tool !== 'brush') return text.t(`use.${tool}`, { item: terrainName(text, terrain) });
    return thing ? thingTip(text, thing) : terrainTip(text, terrain);
  }
  return element(
    'div',
    { class: 'editor-status', 'data-tip': () => editor.tip !== undefined },
    element('p', { role: 'status', class: mood }, state),
    element('p', 'detail', () => (editor.tip ?? advice)()),
  );
}

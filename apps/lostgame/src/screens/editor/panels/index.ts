// The column beside the map, which shows one panel at a time.
import { element, live } from '@lostgame/ui';
import type { Editor, PanelName } from '../context/editor';
import { checkPanel } from './check';
import { glyph } from './glyphs';
import { levelPanel } from './level';
import { palettePanel } from './palette';
import { selectionPanel } from './selection';
import { swapping, tile } from './widgets';

const PANELS: Readonly<Record<PanelName, (editor: Editor) => HTMLElement[]>> = {
  palette: palettePanel,
  selection: selectionPanel,
  level: levelPanel,
  check: checkPanel,
};

export function sidePanel(editor: Editor): HTMLElement {
  const tabs = (['palette', 'selection', 'level'] as const).map((panel) =>
    tile(
      editor,
      {
        name: () => editor.text.t(`panel.${panel}`),
        className: 'editor-key',
        isOn: () => editor.panel === panel,
        onPress: () => Object.assign(editor, { panel }),
      },
      glyph(panel),
    ),
  );
  const page = swapping(
    'editor-page ui-scroll',
    () => editor.panel,
    () => PANELS[editor.panel](editor),
  );
  let scrolled: PanelName | undefined;
  let selected: number | undefined;
  live(page, (): void => {
    // Each thing's fields are shown from their top.
    const index = editor.panel === 'selection' ? editor.bench.selected?.index : undefined;
    if (!page.isConnected || (scrolled === editor.panel && selected === index)) return;
    [scrolled, selected] = [editor.panel, index];
    page.scrollTop = editor.scroll[scrolled] ?? 0;
  });
  page.addEventListener('scroll', (): void => {
    if (scrolled && scrolled !== 'selection') editor.scroll[scrolled] = page.scrollTop;
  });
  return element('div', 'editor-side', element('div', 'editor-row', ...tabs), page);
}

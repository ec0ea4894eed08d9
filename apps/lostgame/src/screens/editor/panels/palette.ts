// Every terrain and every kind of thing, to take in hand.
import { element } from '@lostgame/ui';
import { KINDS, TERRAINS } from '../../../editor/palette';
import { iconOf } from '../context/art';
import type { Editor } from '../context/editor';
import { terrainName, terrainTip, thingTip, wordFor } from '../context/text';
import { picture, terrainFrames } from './pictures';
import { tile } from './widgets';

const PAINTING = ['brush', 'rectangle', 'fill'];
/** Pixels. The cave's one tile fills its picture, and rock's is cut to the stones that overhang a cell. */
const PICTURE_SIDES: Readonly<Record<string, number | undefined>> = {
  '.': 16,
  '#': 22,
  '%': 22,
  '/': 22,
  '\\': 22,
  I: 22,
};

export function palettePanel(editor: Editor): HTMLElement[] {
  const { bench, text } = editor;
  const isMissing = (kind: string): boolean =>
    bench.survey().problems.some((problem) => problem.reason === 'missing' && problem.kind === kind);
  const terrains = TERRAINS.map((character) =>
    tile(
      editor,
      {
        name: () => terrainName(text, character),
        about: () => terrainTip(text, character),
        isOn: () => PAINTING.includes(bench.tool) && !bench.thing && bench.terrain === character,
        isWanted: () => character === '~' && isMissing('edge'),
        onPress: () => bench.takeTerrain(character),
      },
      picture(editor, (art) => terrainFrames(art, character), PICTURE_SIDES[character]),
    ),
  );
  const things = KINDS.map((kind) =>
    tile(
      editor,
      {
        name: () => wordFor(text, 'thing', kind),
        about: () => thingTip(text, kind),
        isOn: () => bench.tool === 'brush' && bench.thing === kind,
        isWanted: () => isMissing(kind),
        onPress: () => bench.takeThing(kind),
      },
      picture(editor, (art) => [iconOf(art, kind)]),
    ),
  );
  return [element('div', 'editor-tiles editor-terrains', ...terrains), element('div', 'editor-tiles', ...things)];
}

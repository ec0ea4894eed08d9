// Every terrain and every kind of thing, to take in hand.
import { element } from '@lostgame/ui';
import { KINDS, TERRAINS } from '../../../editor/palette';
import { iconOf } from '../art';
import type { Editor } from '../editor';
import { terrainName, wordFor } from '../text';
import { picture, terrainFrames } from './pictures';
import { tile } from './widgets';

const PAINTING = ['brush', 'rectangle', 'fill'];
/** Pixels: a cell, and the stones that overhang it. */
const TERRAIN_PICTURE = 22;

export function palettePanel(editor: Editor): HTMLElement[] {
  const { bench, text } = editor;
  const isMissing = (kind: string): boolean =>
    bench.survey().problems.some((problem) => problem.reason === 'missing' && problem.kind === kind);
  const terrains = TERRAINS.map((character) =>
    tile(
      editor,
      {
        name: () => terrainName(text, character),
        isOn: () => PAINTING.includes(bench.tool) && !bench.thing && bench.terrain === character,
        isWanted: () => character === '~' && isMissing('edge'),
        onPress: () => bench.takeTerrain(character),
      },
      picture(editor, (art) => terrainFrames(art, character), character === ' ' ? undefined : TERRAIN_PICTURE),
    ),
  );
  const things = KINDS.map((kind) =>
    tile(
      editor,
      {
        name: () => wordFor(text, 'thing', kind),
        isOn: () => bench.tool === 'brush' && bench.thing === kind,
        isWanted: () => isMissing(kind),
        onPress: () => bench.takeThing(kind),
      },
      picture(editor, (art) => [iconOf(art, kind)]),
    ),
  );
  return [element('div', 'editor-tiles', ...terrains), element('div', 'editor-tiles', ...things)];
}

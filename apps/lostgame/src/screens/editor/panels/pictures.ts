// The palette's pictures, cut from the game's own art in the level's look.
import { cropFrame, type Frame } from '@lostgame/engine/render';
import { element, live } from '@lostgame/ui';
import type { TerrainCharacter } from '../../../editor/palette';
import { themeNumber } from '../../../rules/level/level';
import { imageFile } from '../../../view/scenery/theme-files';
import {
  GROUPS,
  type GroupName,
  SHEET_COLUMNS,
  SHEETS,
  Slope,
  Strip,
  themeTilesets,
  tileAt,
} from '../../../view/scenery/tile-sheets';
import type { EditorArt } from '../context/art';
import type { Editor } from '../context/editor';

/** Pixels. Of anything wider, such as a see-saw, the middle is shown. */
const MAX_WIDTH = 40;
const ALL_SIDES = 15;
const BOTH_ENDS = Strip.leftEnd | Strip.rightEnd;

/** The tiles that show each terrain by itself, back to front. The sky and the edge have other pictures. */
const TILES: Readonly<Record<Exclude<TerrainCharacter, ' ' | '~'>, readonly (readonly [GroupName, number])[]>> = {
  '#': [
    ['backing', ALL_SIDES],
    ['crust', ALL_SIDES],
    ['rim', BOTH_ENDS],
  ],
  '.': [['wall', 0]],
  I: [['ice', ALL_SIDES]],
  '/': [
    ['backing', Slope.rising],
    ['crust', Slope.rising],
    ['rim', Strip.rising],
  ],
  '\\': [
    ['backing', Slope.falling],
    ['crust', Slope.falling],
    ['rim', Strip.falling],
  ],
  '=': [['platform', BOTH_ENDS]],
  '^': [['spikes', 0]],
  '%': [
    ['backing', 0],
    ['crust', 0],
    ['crack', 0],
  ],
};

export function terrainFrames({ art, scenery, theme }: EditorArt, character: TerrainCharacter): Frame[] {
  const number = themeNumber(theme);
  const cut = (file: Parameters<typeof imageFile>[1], x: number, y: number, size: number): Frame[] => {
    const image = scenery.images.get(imageFile(number, file));
    return image ? [cropFrame(image, x, y, size, size)] : [];
  };
  if (character === ' ') return cut('sky', 240, 100, 160);
  if (character === '~') return [art.hud.frame('symbol/edge')];
  return TILES[character].flatMap(([group, shape]) => {
    const { sheet } = GROUPS[group];
    const index =
      tileAt(group, shape, 3, 0) - (themeTilesets(number).find(({ name }) => name === sheet)?.firstGid ?? 0);
    const size = SHEETS[sheet];
    return cut(sheet, (index % SHEET_COLUMNS) * size, Math.floor(index / SHEET_COLUMNS) * size, size);
  });
}

/** Frames laid over one another about their middles. It is `side` pixels square, or large enough for them. */
export function picture(editor: Editor, framesOf: (art: EditorArt) => readonly Frame[], side?: number): HTMLElement {
  const canvas = element('canvas', 'editor-picture');
  let drawn: EditorArt | undefined;
  live(canvas, (): void => {
    if (drawn === editor.art) return;
    drawn = editor.art;
    const frames = framesOf(drawn);
    const size = side ?? Math.max(22, ...frames.flatMap(({ width, height }) => [Math.min(width, MAX_WIDTH), height]));
    canvas.width = canvas.height = size;
    for (const { image, x, y, width, height } of frames) {
      const [left, top] = [(size - width) >> 1, (size - height) >> 1];
      canvas.getContext('2d')?.drawImage(image.pixels, x, y, width, height, left, top, width, height);
    }
  });
  return canvas;
}

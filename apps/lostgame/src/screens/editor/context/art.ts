// All that the editor may have to draw in one look: every enemy and every boss's icon, besides the level's own art.
import type { Sheet } from '@lostgame/engine';
import type { Frame } from '@lostgame/engine/render';
import { definitionOf } from '../../../editor/things';
import { BOSSES } from '../../../rules/bosses/all/list';
import type { Level, Theme } from '../../../rules/level/level';
import { CAST, loadAtlas, loadLevelArt } from '../../../view/load-art';
import type { Setting } from '../../../view/present';

export interface EditorArt extends Pick<Setting, 'art' | 'scenery' | 'landmark'> {
  readonly theme: Theme;
  readonly bosses: readonly Sheet<Frame>[];
}

export async function loadEditorArt(level: Level): Promise<EditorArt> {
  const [{ art, scenery, landmark }, cast, bosses] = await Promise.all([
    loadLevelArt({ ...level, things: [] }),
    Promise.all(CAST.map(loadAtlas)),
    Promise.all(BOSSES.map(({ kind }) => loadAtlas(`boss-${kind}`))),
  ]);
  return { art: { ...art, cast }, scenery, landmark, bosses, theme: level.theme };
}

/** A kind that the game does not know has a cross. */
export function iconOf({ art, bosses }: EditorArt, kind: string): Frame {
  const name = definitionOf(kind)?.icon ?? '';
  return [...art.cast, art.props, ...bosses].find((sheet) => sheet.has(name))?.frame(name) ?? art.hud.frame('pip/lost');
}
